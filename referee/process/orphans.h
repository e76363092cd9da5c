#pragma once

// A bot's descendant can leave its process group, and so escape the kill that ends the game. The referee asks the
// kernel to make it the parent of every orphan, and ends them here.

#include <sys/types.h>

#include <functional>

namespace petri {

// Calls `start`, and notes that the child it returns is in use.
pid_t start_supervised(const std::function<pid_t()>& start);

// Notes that `child` is gone, and kills every orphan that cannot belong to a child still in use.
void end_supervised(pid_t child);

}  // namespace petri
