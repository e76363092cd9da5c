#pragma once

#include <atomic>
#include <future>
#include <vector>

namespace petri {

// Calls `work(item)` for each item below `items`, on so many threads. An exception stops all, and is passed on.
template <typename Work>
void in_parallel(int threads, int items, Work work) {
    std::atomic<int> next = 0;
    const auto take_items = [&] {
        try {
            for (int item = next++; item < items; item = next++) work(item);
        } catch (...) {
            next = items;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread) others.push_back(std::async(std::launch::async, take_items));
    take_items();
    for (std::future<void>& other : others) other.get();
}

}  // namespace petri
