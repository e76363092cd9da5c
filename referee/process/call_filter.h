#pragma once

// What the two ways of holding a bot's system calls share.

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "referee/process/call_holder.h"
#include "referee/support/descriptor.h"

namespace petri {

#ifdef __x86_64__
constexpr std::uint32_t kOwnArchitecture = AUDIT_ARCH_X86_64;
#else
constexpr std::uint32_t kOwnArchitecture = AUDIT_ARCH_AARCH64;
#endif

constexpr const char* kCannotHoldCalls = "cannot watch a bot's files: is the machine out of memory or descriptors?";

// libseccomp allows one notifier to a process, and each bot needs its own.
class CallFilter {
public:
    explicit CallFilter(std::span<const int> calls) {
        auto left = static_cast<std::uint8_t>(calls.size());
        const auto to_allow = static_cast<std::uint8_t>(left + 1);
        steps_.push_back(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)));
        steps_.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, kOwnArchitecture, 0, to_allow));
        steps_.push_back(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)));
        for (const int call : calls)
            steps_.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(call), left--, 0));
        steps_.insert(steps_.end(), 2, BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));  // the last becomes the action
    }

    // It binds only the calling thread, and what that starts from then on. Negative on failure.
    int apply(std::uint32_t action, unsigned flags = 0) {
        steps_.back().k = action;
        const sock_fprog program{static_cast<unsigned short>(steps_.size()), steps_.data()};
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        // Without SPEC_ALLOW, some kernels would slow the bot down as they do a sandbox.
        return static_cast<int>(
            syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program));
    }

    // Each call waits for an answer on this descriptor, and fails once it is closed.
    Descriptor notify() {
        constexpr unsigned kNoSignalOnceReceived = 1U << 5;  // WAIT_KILLABLE_RECV, since Linux 5.19
        const int notices = apply(SECCOMP_RET_USER_NOTIF, SECCOMP_FILTER_FLAG_NEW_LISTENER | kNoSignalOnceReceived);
        return Descriptor(notices >= 0 ? notices : apply(SECCOMP_RET_USER_NOTIF, SECCOMP_FILTER_FLAG_NEW_LISTENER));
    }

private:
    std::vector<sock_filter> steps_;
};

inline void block_all_signals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
}

// Spawning lasts until the child's first call, to run its program, has been served. So another thread spawns.
inline void serve_until_readable(CallHolder& holder, const Descriptor& spawned) {
    std::array<pollfd, 2> events{{{spawned.get(), POLLIN}, {holder.descriptor(), POLLIN}}};
    while (events[0].revents == 0) {
        if (poll(events.data(), events.size(), -1) > 0 && events[1].revents != 0) holder.serve();
    }
}

// To try whether this system lets calls be held.
constexpr std::array kHarmlessCall{int{SYS_getsid}};

}  // namespace petri
