#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/utsname.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <future>
#include <optional>
#include <thread>

#include "referee/process/call_filter.h"
#include "referee/support/error.h"

namespace petri {
namespace {

// The kernel numbers the calls that it holds, so one that a signal has taken away leaves a gap. For a gap at the very
// end to show, the thread that spawned the child stays under the filter, and makes the last call itself.
class Notifier : public CallHolder {
public:
    Notifier(std::span<const int> calls, CallListener listener)
        : filter_(calls), any_call_(calls[0]), listener_(std::move(listener)) {}

    ~Notifier() override {
        notices_.close();  // this fails any call of the spawner's, so that it can be joined
        if (!has_ended_) end_.set_value();
    }

    // No call of the spawner's own may be held up unawares: free() can open a file, with a lock held, and also does so
    // as a thread ends.
    pid_t start(const Spawn& spawn) override {
        spawner_ = std::jthread([this, spawn, end = end_.get_future()] {
            block_all_signals();
            spawner_id_ = gettid();
            Descriptor notices = filter_.notify();
            const bool is_filtered = notices.is_open() && spawned_.is_open();
            filtered_.set_value(std::move(notices));
            if (is_filtered) child_ = spawn();
            eventfd_write(spawned_.get(), 1);
            end.wait();
            syscall(any_call_, -1, nullptr, 0, 0);
            filter_.apply(SECCOMP_RET_ERRNO | EPERM);  // this overrides holding them up
        });
        notices_ = filtered_.get_future().get();
        if (!notices_.is_open() || !spawned_.is_open()) throw Error(kCannotHoldCalls);
        serve_until_readable(*this, spawned_);
        return child_;
    }

    int descriptor() const override { return notices_.get(); }

    void serve() override {
        const std::optional<seccomp_notif> notice = receive(0);
        if (!notice) return;
        HeldCall call{static_cast<pid_t>(notice->pid), notice->data.nr};
        std::ranges::copy(notice->data.args, call.arguments.begin());
        listener_(call);
        let_go_on(*notice);
    }

    // The child's calls that are still waiting are left to wait.
    bool has_hindered() override {
        has_ended_ = true;
        end_.set_value();
        std::optional<seccomp_notif> notice;
        while (!has_lost_a_call_ && !(notice && static_cast<pid_t>(notice->pid) == spawner_id_)) notice = receive(-1);
        if (!has_lost_a_call_ && notice) let_go_on(*notice);
        return has_lost_a_call_;
    }

private:
    std::optional<seccomp_notif> receive(int patience_ms) {
        pollfd waiting{descriptor(), POLLIN};
        seccomp_notif notice{};
        if (poll(&waiting, 1, patience_ms) <= 0 || (waiting.revents & POLLIN) == 0) return std::nullopt;
        if (ioctl(descriptor(), SECCOMP_IOCTL_NOTIF_RECV, &notice) != 0) return std::nullopt;
        has_lost_a_call_ |= notice.id != next_id_.value_or(notice.id);
        next_id_ = notice.id + 1;
        return notice;
    }

    void let_go_on(const seccomp_notif& notice) {
        seccomp_notif_resp reply{.id = notice.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
        while (ioctl(descriptor(), SECCOMP_IOCTL_NOTIF_SEND, &reply) != 0 && !has_lost_a_call_)
            has_lost_a_call_ = errno != EINTR;
    }

    CallFilter filter_;
    int any_call_;
    CallListener listener_;
    Descriptor notices_;
    std::optional<std::uint64_t> next_id_;
    bool has_lost_a_call_ = false;
    std::promise<Descriptor> filtered_;
    Descriptor spawned_{eventfd(0, EFD_CLOEXEC)};
    std::atomic<pid_t> child_ = 0;
    std::promise<void> end_;
    bool has_ended_ = false;
    pid_t spawner_id_ = 0;
    std::jthread spawner_;  // last, so that it is joined first
};

}  // namespace

bool can_notify() {
    static const bool can = [] {
        utsname system{};
        uname(&system);
        const auto has_notices = [] { return CallFilter(kHarmlessCall).notify().is_open(); };
        const bool lets_calls_go_on = strverscmp(system.release, "5.5") >= 0;
        return lets_calls_go_on && std::async(std::launch::async, has_notices).get();
    }();
    return can;
}

std::unique_ptr<CallHolder> make_notifier(std::span<const int> calls, CallListener listener) {
    return std::make_unique<Notifier>(calls, std::move(listener));
}

}  // namespace petri
