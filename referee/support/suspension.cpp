#include "referee/support/suspension.h"

#include <csignal>
#include <mutex>

namespace petri {
namespace {

sigset_t continue_signal() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCONT);
    return signals;
}

}  // namespace

// A handler would run in one thread while the others were already reading their clocks. A blocked signal is pending
// before any of them wakes.
void notice_suspensions() {
    const sigset_t signals = continue_signal();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

std::int64_t suspensions_so_far() {
    static std::mutex mutex;
    static std::int64_t count = 0;
    const sigset_t signals = continue_signal();
    const timespec at_once{};
    const std::scoped_lock lock(mutex);
    if (sigtimedwait(&signals, nullptr, &at_once) == SIGCONT) ++count;
    return count;
}

}  // namespace petri
