#pragma once

#include <atomic>
#include <future>
#include <vector>

namespace petri {

// Calls `work(thread, item)` for each item below `items`, on so many threads. An exception is passed on.
template <typename Work>
void in_parallel(int threads, int items, Work work) {
    std::atomic<int> next = 0;
    const auto take_items = [&](int thread) {
        for (int item = next++; item < items; item = next++) work(thread, item);
    };
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, take_items, thread));
    take_items(0);
    for (std::future<void>& other : others) other.get();
}

}  // namespace petri
