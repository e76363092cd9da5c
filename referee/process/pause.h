#pragma once

// Keeps a bot from computing outside its own turn. SIGSTOP would show: it fails a waiting epoll_wait, and a debugger or
// a shell with job control takes it for the user's. So each thread that is found running is stopped by itself, through
// ptrace, of which neither it nor its parent hears. A bot that only waits for its input is never touched.
//
// Where the watch on a bot's files traces it already, that tracer is sent the thread by a SIGSTOP, which it keeps from
// the bot. It lets the thread go when the bot is next served.

#include <sys/types.h>

#include <chrono>
#include <map>
#include <vector>

#include "referee/process/process_tree.h"

namespace petri {

// For a thread in a ptrace stop. It can enter epoll_wait just as it is stopped, and the kernel begins most calls again
// by itself, but not that one.
void restart_interrupted_call(pid_t thread);

// For one thread of the referee: only the one that stopped a thread can let it go.
class Pause {
public:
    // Call it again and again, since a thread that sleeps now may wake. One that a debugger has is left to that.
    void stop_running_threads(ProcessTree& tree);

    bool has_stopped_any() const { return has_stopped_any_; }

    // False if a thread has yet to come to its stop; call it again soon.
    bool end(pid_t root);

    // Kills the processes of the stopped threads, which could not be waited for otherwise. `root` is left to reap.
    void end_by_killing(pid_t root);

private:
    std::vector<Thread> stopped_;  // but not by a tracer
    bool has_stopped_any_ = false;
    std::map<pid_t, std::chrono::nanoseconds> computing_;  // of each process, when it was last looked at
};

}  // namespace petri
