#pragma once

#include <functional>

namespace petri {

// Calls `work` again and again on each of `jobs` threads, until it returns false there. Meanwhile this thread calls
// `tick` five times a second. After an exception no more work is begun, and it is thrown again here.
void work_in_parallel(int jobs, const std::function<bool()>& work, const std::function<void()>& tick);

// The same, with one call of `work(item)` for each item below `items`.
void in_parallel(int jobs, int items, const std::function<void(int)>& work, const std::function<void()>& tick = [] {});

}  // namespace petri
