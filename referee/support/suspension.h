#pragma once

// Ctrl-Z stops the referee but not its clock. A process cannot see itself stopped, only that it was continued.

#include <cstdint>

namespace petri {

// Call it before any thread is started.
void notice_suspensions();

// Changes whenever this process has been continued after a stop. For any thread.
std::int64_t suspensions_so_far();

}  // namespace petri
