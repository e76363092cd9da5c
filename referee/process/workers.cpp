#include "referee/process/workers.h"

#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <vector>

namespace petri {
namespace {

// A game holds up to 20 descriptors, and 24 while it starts; the usual soft limit of 1024 is short for a large machine.
void allow_open_files(int jobs) {
    rlimit limit{};
    const rlim_t needed = 64 + 26 * static_cast<rlim_t>(jobs);
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed) return;
    limit.rlim_cur = std::min(needed, limit.rlim_max);
    setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

void work_in_parallel(int jobs, const std::function<bool()>& work, const std::function<void()>& tick) {
    allow_open_files(jobs);
    std::atomic<bool> failed = false;
    const auto stopping_all_on_failure = [&failed](const auto& action) {
        try {
            action();
        } catch (...) {
            failed = true;
            throw;
        }
    };
    const auto keep_working = [&] {
        while (!failed && work()) {
        }
    };

    std::vector<std::future<void>> workers;  // each waits for its thread when it is destroyed
    stopping_all_on_failure([&] {
        for (int job = 0; job < jobs; ++job)
            workers.push_back(std::async(std::launch::async, stopping_all_on_failure, keep_working));
        for (std::future<void>& worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout) tick();
            worker.get();
        }
    });
}

void in_parallel(int jobs, int items, const std::function<void(int)>& work, const std::function<void()>& tick) {
    std::atomic<int> next = 0;
    const auto take_an_item = [&] {
        const int item = next++;
        if (item < items) work(item);
        return item < items;
    };
    work_in_parallel(std::min(jobs, items), take_an_item, tick);
}

}  // namespace petri
