#include "referee/process/pause.h"

#include <sys/ptrace.h>
#include <sys/user.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <utility>

namespace petri {
namespace {

// Returns whether the referee is rid of it.
bool let_go(const Thread& thread, pid_t root) {
    siginfo_t news{};
    if (waitid(P_PID, thread.id, &news, WEXITED | WNOHANG | WNOWAIT | __WALL) != 0) return true;
    if (news.si_pid == 0) return false;
    if (news.si_code != CLD_TRAPPED) {
        if (thread.id != root) waitpid(thread.id, nullptr, __WALL);  // only now does its parent hear of its end
        return true;
    }
    restart_interrupted_call(thread.id);
    const long signal_on_its_way = news.si_status >> 8 == PTRACE_EVENT_STOP ? 0 : news.si_status;
    return ptrace(PTRACE_DETACH, thread.id, nullptr, signal_on_its_way) == 0;
}

}  // namespace

void restart_interrupted_call([[maybe_unused]] pid_t thread) {
#ifdef __x86_64__
    constexpr long kRestartUnlessHandled = -514;  // the kernel's ERESTARTNOHAND
    user_regs_struct registers{};
    ptrace(PTRACE_GETREGS, thread, nullptr, &registers);
    if (static_cast<long>(registers.orig_rax) >= 0 && static_cast<long>(registers.rax) == -EINTR)
        ptrace(PTRACE_POKEUSER, thread, offsetof(user_regs_struct, rax), kRestartUnlessHandled);
#endif
}

void Pause::stop_running_threads(ProcessTree& tree) {
    tree.update();
    bool has_computed = false;  // one call tells it of all the threads of a process
    for (const Thread& thread : tree.threads()) {
        if (thread.id == thread.process) {
            const std::chrono::nanoseconds computing = computing_of(thread.process);
            has_computed = std::exchange(computing_[thread.process], computing) != computing;
        }
        if (!has_computed || std::ranges::count(stopped_, thread) > 0 || thread.state() != 'R') continue;
        if (thread.id == tree.tracer()) continue;
        if (tree.tracer() != 0) {
            has_stopped_any_ |= tgkill(thread.process, thread.id, SIGSTOP) == 0;
        } else if (ptrace(PTRACE_SEIZE, thread.id, nullptr, nullptr) == 0) {
            ptrace(PTRACE_INTERRUPT, thread.id, nullptr, nullptr);
            stopped_.push_back(thread);
            has_stopped_any_ = true;
        }
    }
}

// A main thread that has ended before the others will never stop, and cannot be reaped yet.
bool Pause::end(pid_t root) {
    computing_.clear();
    has_stopped_any_ = false;
    std::erase_if(stopped_, [&](const Thread& thread) { return let_go(thread, root); });
    return std::ranges::all_of(stopped_, [](const Thread& thread) { return thread.state() == 'Z'; });
}

// A main thread can be reaped only after the others.
void Pause::end_by_killing(pid_t root) {
    std::ranges::partition(stopped_, [](const Thread& thread) { return thread.id != thread.process; });
    for (const Thread& thread : stopped_) kill(thread.process, SIGKILL);
    for (const Thread& thread : std::exchange(stopped_, {})) {
        siginfo_t news{};
        // A stop from before the kill may be reported first.
        while (thread.id != root && waitid(P_PID, thread.id, &news, WEXITED | __WALL) == 0 &&
               news.si_code == CLD_TRAPPED) {
        }
    }
}

}  // namespace petri
