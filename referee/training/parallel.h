#pragma once

#include <atomic>

#include "referee/runs/workers.h"

namespace petri {

// Calls `work(item)` for each item below `items`, on so many threads. An exception stops all, and is passed on.
template <typename Work>
void in_parallel(int threads, int items, Work work) {
    std::atomic<int> next = 0;
    const auto take_an_item = [&] {
        const int item = next++;
        if (item < items) work(item);
        return item < items;
    };
    work_in_parallel(threads, take_an_item, [] {});
}

}  // namespace petri
