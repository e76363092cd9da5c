#pragma once

// Holds up chosen system calls of a process and its descendants, shows each to the referee, and lets it go on
// unchanged. A seccomp filter picks the calls. Linux has two ways to hand them over, and neither suits every bot:
//
// - A notifier touches nothing but those calls. But a signal can fail a call that it holds, with EINTR, and a process
//   can have only one, which WSL2 with mirrored networking has already taken.
// - A tracer holds calls through ptrace, where no signal reaches them. But every signal and every new thread must
//   then pass through it too, and it leaves no room for a debugger.

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

namespace petri {

struct HeldCall {
    pid_t thread = 0;
    int number = -1;
    std::array<std::uint64_t, 6> arguments{};
};

using CallListener = std::function<void(const HeldCall&)>;

// Starts a child and returns its id, or else minus errno. It may be called in another process, so its result is all
// that it can hand back. It must not use the heap, whose lock the thread that serves it may need.
using Spawn = std::function<pid_t()>;

// The listener is called only from start() and serve(). Kill the child before this is destroyed, and reap it after.
class CallHolder {
public:
    virtual ~CallHolder() = default;

    // The child must close the referee's descriptors before it runs its program, or it would wait for a dead referee.
    virtual pid_t start(const Spawn& spawn) = 0;

    // Readable when a thread is waiting to be served.
    virtual int descriptor() const = 0;
    virtual void serve() = 0;

    // Whether anything may have gone otherwise than with no calls held. Ask once, just before the child is killed.
    virtual bool has_hindered() = 0;

    // The referee's thread that traces the child, or 0. While there is one, a thread that the referee sends SIGSTOP
    // never gets it, but waits to be served.
    virtual pid_t tracer() const { return 0; }
};

// False before Linux 5.5, under emulators, in some sandboxes, and where there is a notifier already.
bool can_notify();
std::unique_ptr<CallHolder> make_notifier(std::span<const int> calls, CallListener listener);

// False before Linux 5.3, under emulators, and where ptrace is forbidden.
bool can_trace();
std::unique_ptr<CallHolder> make_tracer(std::span<const int> calls, CallListener listener);

}  // namespace petri
