#pragma once

// What /proc tells of a process together with its descendants.

#include <sys/types.h>

#include <set>

namespace petri {

// Whether it has started up, and now only waits for its stdin.
bool awaits_input(pid_t root);

bool is_under_debugger(pid_t root);

std::set<pid_t> process_groups_under(pid_t root);

}  // namespace petri
