#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <future>
#include <thread>

#include "referee/process/call_filter.h"
#include "referee/process/pause.h"
#include "referee/support/error.h"

namespace petri {
namespace {

// Carries plain values both ways between threads or processes.
struct Channel {
    Descriptor near;
    Descriptor far;

    Channel() {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) throw Error(kCannotHoldCalls);
        near = Descriptor(ends[0]);
        far = Descriptor(ends[1]);
    }

    void hang_up() const { shutdown(near.get(), SHUT_RDWR); }

    static void put(const Descriptor& end, const auto& value) { send(end.get(), &value, sizeof value, MSG_NOSIGNAL); }

    // False once it has been hung up.
    static bool take(const Descriptor& end, auto& value) {
        return TEMP_FAILURE_RETRY(recv(end.get(), &value, sizeof value, 0)) > 0;
    }
};

// No descriptor tells of a ptrace stop, so a thread of its own waits for them. It passes each call to the thread that
// serves, and lets the rest go on at once.
class Tracer : public CallHolder {
public:
    Tracer(std::span<const int> calls, CallListener listener)
        : filter_(with_ptrace(calls)), listener_(std::move(listener)) {}

    // Until the kernel has let go of the child's threads, each would be reaped as if it were a process.
    ~Tracer() override {
        is_ending_ = true;
        calls_.hang_up();
        if (!tracer_.joinable()) return;
        tracer_.join();
        while (tgkill(getpid(), tracer_id_, 0) == 0) std::this_thread::yield();
    }

    // The child must be traced from its birth, and no process can trace its own threads. So a parent is made for it,
    // which is traced, spawns it and ends. The referee adopts the child, as it does every orphan.
    pid_t start(const Spawn& spawn) override {
        spawner_ = std::jthread([this, spawn] { spawn_through_a_parent(spawn); });
        pid_t parent = 0;
        Channel::take(starting_.near, parent);
        if (parent < 0) return parent;
        std::promise<bool> seized;
        std::future<bool> is_seized = seized.get_future();
        try {
            tracer_ = std::jthread(&Tracer::trace, this, parent, std::move(seized));
        } catch (...) {
            starting_.hang_up();
            throw;
        }
        Channel::put(starting_.near, is_seized.get());
        serve_until_readable(*this, starting_.near);
        pid_t child = -ECHILD;
        Channel::take(starting_.near, child);
        // The parent may need the tracer in order to end, and the tracer may be waiting with a call of the child's.
        serve_until_readable(*this, starting_.near);
        spawner_.join();
        return child;
    }

    int descriptor() const override { return calls_.near.get(); }

    void serve() override {
        HeldCall call;
        if (recv(descriptor(), &call, sizeof call, MSG_DONTWAIT) <= 0) return;
        if (call.number == SYS_ptrace) {
            // A leak checker attaches only as its program ends.
            has_met_a_debugger_ |= call.arguments[0] == PTRACE_TRACEME || call.arguments[0] == PTRACE_SEIZE;
        } else if (call.number >= 0) {
            listener_(call);
        }
        Channel::put(calls_.near, true);
    }

    bool has_hindered() override {
        is_ending_ = true;
        return has_met_a_debugger_;
    }

    pid_t tracer() const override { return tracer_id_; }

private:
    static std::vector<int> with_ptrace(std::span<const int> calls) {
        std::vector<int> all(calls.begin(), calls.end());
        all.push_back(SYS_ptrace);
        return all;
    }

    // fork would copy the referee's page tables for every game.
    void spawn_through_a_parent(const Spawn& spawn) {
        block_all_signals();
        const pid_t referee = getpid();
        const pid_t parent = vfork();                // NOLINT(*vfork)
        if (parent == 0) be_parent(spawn, referee);  // NOLINT(*Vfork): this thread has nothing else to do
        if (parent < 0) Channel::put(starting_.far, -errno);
        for (siginfo_t news{}; parent > 0 && waitid(P_PID, parent, &news, WEXITED | WNOWAIT) == 0;) {
            if (news.si_code != CLD_TRAPPED) waitpid(parent, nullptr, 0);
        }
        starting_.hang_up();
    }

    [[noreturn]] void be_parent(const Spawn& spawn, pid_t referee) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        Channel::put(starting_.far, getpid());
        bool is_seized = false;
        if (getppid() == referee) Channel::take(starting_.far, is_seized);
        Channel::put(starting_.far, is_seized && filter_.apply(SECCOMP_RET_TRACE) == 0 ? spawn() : -EPERM);
        _exit(0);
    }

    // It ends with the child, which is left for its owner to reap. The kernel then lets go of all the rest.
    void trace(pid_t parent, std::promise<bool> seized) {
        constexpr long kOptions =
            PTRACE_O_TRACESECCOMP | PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK;
        block_all_signals();
        tracer_id_ = gettid();
        seized.set_value(ptrace(PTRACE_SEIZE, parent, nullptr, kOptions) == 0);
        pid_t child = 0;
        for (siginfo_t news{}; waitid(P_ALL, 0, &news, WEXITED | WNOWAIT | __WALL | __WNOTHREAD) == 0;) {
            if (child == 0 && news.si_pid != parent) child = news.si_pid;
            if (news.si_code == CLD_TRAPPED) {
                attend(news.si_pid, news.si_status >> 8, news.si_status & 0xff);
            } else if (news.si_pid == child || is_ending_) {
                return;
            } else {
                waitpid(news.si_pid, nullptr, __WALL);  // only now does its parent hear of its end
            }
        }
    }

    void attend(pid_t thread, int event, long signal) {
        if (event == PTRACE_EVENT_STOP && signal != SIGTRAP) {
            ptrace(PTRACE_LISTEN, thread, nullptr, nullptr);  // the bot's own job control has stopped it
            return;
        }
        // A traced thread is woken even by a signal that it ignores.
        if (event == 0 || event == PTRACE_EVENT_STOP) restart_interrupted_call(thread);
        const bool is_paused = event == 0 && signal == SIGSTOP && has_signal_from_referee(thread);
        if (is_paused) await_service({thread});
        if (event == PTRACE_EVENT_SECCOMP) await_service(call_of(thread));
        ptrace(PTRACE_CONT, thread, nullptr, event == 0 && !is_paused ? signal : 0);
    }

    // Once nobody serves, no call may go on unseen.
    void await_service(const HeldCall& call) const {
        Channel::put(calls_.far, call);
        if (bool served = false; !Channel::take(calls_.far, served)) kill(call.thread, SIGKILL);
    }

    static bool has_signal_from_referee(pid_t thread) {
        siginfo_t signal{};
        return ptrace(PTRACE_GETSIGINFO, thread, nullptr, &signal) == 0 && signal.si_pid == getpid();
    }

    static HeldCall call_of(pid_t thread) {
        __ptrace_syscall_info info{};
        if (ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof info, &info) <= 0) return {thread};
        HeldCall call{thread, static_cast<int>(info.seccomp.nr)};
        std::ranges::copy(info.seccomp.args, call.arguments.begin());
        return call;
    }

    CallFilter filter_;
    CallListener listener_;
    Channel starting_;  // with the child's parent
    Channel calls_;     // with the tracer
    bool has_met_a_debugger_ = false;
    std::atomic<bool> is_ending_ = false;
    pid_t tracer_id_ = 0;
    std::jthread spawner_;
    std::jthread tracer_;
};

}  // namespace

bool can_trace() {
    static const bool can = [] {
        bool was_seen = false;
        Tracer(kHarmlessCall, [&](const HeldCall&) { was_seen = true; }).start([] { return getsid(0); });
        return was_seen;
    }();
    return can;
}

std::unique_ptr<CallHolder> make_tracer(std::span<const int> calls, CallListener listener) {
    return std::make_unique<Tracer>(calls, std::move(listener));
}

}  // namespace petri
