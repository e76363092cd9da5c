#include "referee/process/file_watch.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/utsname.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstring>
#include <future>
#include <thread>

#include "referee/support/error.h"

namespace petri {
namespace {

#ifdef __x86_64__
constexpr std::uint32_t kOwnArchitecture = AUDIT_ARCH_X86_64;
#else
constexpr std::uint32_t kOwnArchitecture = AUDIT_ARCH_AARCH64;
#endif

constexpr int kNoArgument = -1;

// A system call, and which of its arguments hold what.
struct FileCall {
    int number;
    FileUse use;
    int folder;  // a descriptor that a relative path starts from
    int path;
    int flags = kNoArgument;  // these can make a Read a Write
};

constexpr std::array kFileCalls{
    FileCall{SYS_openat, FileUse::Read, 0, 1, 2},         FileCall{SYS_execve, FileUse::Run, kNoArgument, 0},
    FileCall{SYS_execveat, FileUse::Run, 0, 1},           FileCall{SYS_renameat, FileUse::Write, 2, 3},
    FileCall{SYS_renameat2, FileUse::Write, 2, 3},        FileCall{SYS_linkat, FileUse::Write, 2, 3},
    FileCall{SYS_unlinkat, FileUse::Write, 0, 1},         FileCall{SYS_truncate, FileUse::Write, kNoArgument, 0},
#ifdef __x86_64__
    FileCall{SYS_open, FileUse::Read, kNoArgument, 0, 1}, FileCall{SYS_creat, FileUse::Write, kNoArgument, 0},
    FileCall{SYS_rename, FileUse::Write, kNoArgument, 1}, FileCall{SYS_link, FileUse::Write, kNoArgument, 1},
    FileCall{SYS_unlink, FileUse::Write, kNoArgument, 0},
#endif
};

// The filter binds only the calling thread, and what that starts from then on. libseccomp allows one listener to a
// process, and each bot needs its own.
int filter_this_thread(std::uint32_t action, unsigned flags) {
    constexpr auto kCalls = static_cast<std::uint8_t>(kFileCalls.size());
    std::array<sock_filter, 3 + kCalls + 2> steps{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
                                                   BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, kOwnArchitecture, 0, kCalls + 1),
                                                   BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))}};
    std::size_t next = 3;
    std::uint8_t steps_to_action = kCalls;
    for (const FileCall& call : kFileCalls)
        steps[next++] =
            BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(call.number), steps_to_action--, 0);
    steps[next++] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    steps[next] = BPF_STMT(BPF_RET | BPF_K, action);
    const sock_fprog program{static_cast<unsigned short>(steps.size()), steps.data()};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    // Without SPEC_ALLOW, some kernels would slow the bot down as they do a sandbox.
    return static_cast<int>(
        syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program));
}

// Each call waits for an answer on this descriptor, and fails once it is closed.
Descriptor hold_up_file_calls() {
    return Descriptor(filter_this_thread(SECCOMP_RET_USER_NOTIF, SECCOMP_FILTER_FLAG_NEW_LISTENER));
}

// This overrides holding them up.
void refuse_file_calls() { filter_this_thread(SECCOMP_RET_ERRNO | EPERM, 0); }

// Empty if the process is gone, or does not let itself be read.
std::filesystem::path path_in(const seccomp_notif& notice, const FileCall& call) {
    const std::string process = fmt::format("/proc/{}/", notice.pid);
    const Descriptor memory(open((process + "mem").c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, PATH_MAX + 1> text{};
    if (pread(memory.get(), text.data(), PATH_MAX, static_cast<off_t>(notice.data.args[call.path])) <= 0) return {};
    std::filesystem::path path = text.data();
    if (path.is_absolute()) return path;
    const int folder = call.folder == kNoArgument ? AT_FDCWD : static_cast<int>(notice.data.args[call.folder]);
    std::error_code gone;
    const auto start =
        std::filesystem::read_symlink(process + (folder == AT_FDCWD ? "cwd" : fmt::format("fd/{}", folder)), gone);
    return gone || path.empty() ? start : start / path;
}

FileUse use_in(const seccomp_notif& notice, const FileCall& call) {
    if (call.flags == kNoArgument) return call.use;
    const auto flags = notice.data.args[call.flags];
    if ((flags & O_ACCMODE) == O_WRONLY || (flags & O_TRUNC) != 0) return FileUse::Write;
    if ((flags & O_CREAT) != 0) return FileUse::ReadOrWrite;
    return (flags & O_ACCMODE) == O_RDONLY ? FileUse::Read : FileUse::ReadOrChange;
}

}  // namespace

bool can_watch_files() {
    static const bool can = [] {
        utsname system{};
        uname(&system);
        const bool lets_calls_go_on = strverscmp(system.release, "5.5") >= 0;
        return lets_calls_go_on && std::async(std::launch::async, [] { return hold_up_file_calls().is_open(); }).get();
    }();
    return can;
}

// The spawning thread stays held up until the child's first call, to run its program, has been served by this one.
// No call of its own may be held up: free() can open a file, with a lock held, and also does so as a thread ends.
int FileWatch::start(const std::function<int()>& spawn) {
    if (!listener_ || !can_watch_files()) return spawn();
    const Descriptor spawned(eventfd(0, EFD_CLOEXEC));
    std::promise<Descriptor> filter;
    std::future<Descriptor> filtered = filter.get_future();
    std::packaged_task<int()> spawning(spawn);
    std::future<int> result = spawning.get_future();
    const std::jthread spawner([&] {
        Descriptor notices = hold_up_file_calls();
        const bool is_filtered = notices.is_open();
        filter.set_value(std::move(notices));
        if (is_filtered) spawning();
        refuse_file_calls();
        eventfd_write(spawned.get(), 1);
    });
    notices_ = filtered.get();
    if (!notices_.is_open()) throw Error("cannot watch a bot's files: is the machine out of memory or descriptors?");
    std::array<pollfd, 2> events{{{spawned.get(), POLLIN}, {descriptor(), POLLIN}}};
    try {
        while (events[0].revents == 0) {
            poll(events.data(), events.size(), -1);
            if ((events[1].revents & POLLIN) != 0) serve();
        }
    } catch (...) {
        notices_.close();  // this fails the call that is held up, so that the thread can be joined
        throw;
    }
    return result.get();
}

void FileWatch::serve() {
    pollfd waiting{descriptor(), POLLIN};
    poll(&waiting, 1, 0);
    if ((waiting.revents & POLLHUP) != 0) notices_.close();
    seccomp_notif notice{};
    if ((waiting.revents & POLLIN) == 0 || ioctl(descriptor(), SECCOMP_IOCTL_NOTIF_RECV, &notice) != 0) return;
    const FileCall& call = *std::ranges::find(kFileCalls, notice.data.nr, &FileCall::number);
    if (const auto path = path_in(notice, call); path.is_absolute()) listener_(path, use_in(notice, call));
    seccomp_notif_resp reply{.id = notice.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    ioctl(descriptor(), SECCOMP_IOCTL_NOTIF_SEND, &reply);
}

}  // namespace petri
