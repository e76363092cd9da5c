#include "referee/support/interrupt.h"

#include <sys/eventfd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

namespace petri {
namespace {

std::atomic<bool> interrupt_flag = false;
std::atomic<int> interrupt_event = -1;

void on_interrupt(int /*signal*/) {
    const int saved = errno;
    interrupt_flag = true;
    eventfd_write(interrupt_event, 1);
    errno = saved;
}

}  // namespace

void catch_interrupts(bool leaves_ignored) {
    interrupt_event = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    struct sigaction action{};
    action.sa_handler = on_interrupt;
    for (const int number : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) {
        struct sigaction inherited{};
        sigaction(number, nullptr, &inherited);
        const bool stays_ignored = inherited.sa_handler == SIG_IGN && (leaves_ignored || number == SIGHUP);
        if (!stays_ignored) sigaction(number, &action, nullptr);
    }

    action.sa_handler = SIG_IGN;
    for (const int number : {SIGPIPE, SIGXFSZ}) sigaction(number, &action, nullptr);
}

bool interrupted() { return interrupt_flag; }

void throw_if_interrupted() {
    if (interrupted()) throw Interrupted();
}

void forget_interrupt() {
    eventfd_t count = 0;
    eventfd_read(interrupt_event, &count);
    interrupt_flag = false;
}

int interrupt_descriptor() { return interrupt_event; }

}  // namespace petri
