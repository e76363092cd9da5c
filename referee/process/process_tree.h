#pragma once

// What /proc tells of a process together with its descendants.

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "referee/support/descriptor.h"

namespace petri {

// A thread's time since its birth, by the kernel's count. A wait is counted only once it is over.
struct ThreadTimes {
    std::chrono::nanoseconds computing{};
    std::chrono::nanoseconds waiting{};  // ready to run, with no processor to run on
};

// Of the thread that calls this. All 0 on a system that does not count them.
ThreadTimes own_thread_times();

// Of all the threads that a process has had, the ended ones too. 0 once it is gone.
std::chrono::nanoseconds computing_of(pid_t process);

// How long the host of this virtual machine has kept its cores waiting, in all, rounded down to a kStolenTimeStep.
std::chrono::milliseconds stolen_time();
constexpr std::chrono::milliseconds kStolenTimeStep{10};

struct Thread {
    pid_t process = 0;
    pid_t id = 0;

    // 'R' if it is running or ready to, 'S' if it sleeps, and so on, as ps shows. 0 once it is gone.
    char state() const;

    bool operator==(const Thread&) const = default;
};

class ProcessTree {
public:
    // The root leads a process group. A thread of the referee's that traces it counts among its own, since it waits
    // whenever that one does.
    explicit ProcessTree(pid_t root, pid_t tracer = 0) : root_(root), tracer_(tracer), threads_{{root, root}} {
        add_tracer();
    }

    pid_t tracer() const { return tracer_; }

    // As of the last update. A parent comes before its children.
    const std::vector<Thread>& threads() const { return threads_; }

    // Returns whether any thread has been born on the machine since the last time. It costs little if none has.
    bool update();

    // Whether the machine had more threads ready to run than cores, at the last update.
    bool is_crowded() const { return is_crowded_; }

    // None once the thread is gone.
    std::optional<ThreadTimes> times_of(const Thread& thread);

    // Whether it has started up, and now only waits for its stdin.
    bool awaits_input();

private:
    void add_threads_of(pid_t process);
    void add_tracer();

    pid_t root_;
    pid_t tracer_;
    std::vector<Thread> threads_;
    pid_t newest_on_machine_ = 0;
    bool is_crowded_ = false;
    Descriptor roots_times_;  // kept open, since most bots have no other thread and it is read on every turn
};

}  // namespace petri
