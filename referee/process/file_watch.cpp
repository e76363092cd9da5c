#include "referee/process/file_watch.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <climits>

#include "referee/support/descriptor.h"

namespace petri {
namespace {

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

// Empty if the process is gone, or does not let itself be read.
std::filesystem::path path_in(const HeldCall& held, const FileCall& call) {
    const std::string process = fmt::format("/proc/{}/", held.thread);
    const Descriptor memory(open((process + "mem").c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, PATH_MAX + 1> text{};
    if (pread(memory.get(), text.data(), PATH_MAX, static_cast<off_t>(held.arguments[call.path])) <= 0) return {};
    std::filesystem::path path = text.data();
    if (path.is_absolute()) return path;
    const int folder = call.folder == kNoArgument ? AT_FDCWD : static_cast<int>(held.arguments[call.folder]);
    std::error_code gone;
    const auto start =
        std::filesystem::read_symlink(process + (folder == AT_FDCWD ? "cwd" : fmt::format("fd/{}", folder)), gone);
    return gone || path.empty() ? start : start / path;
}

FileUse use_in(const HeldCall& held, const FileCall& call) {
    if (call.flags == kNoArgument) return call.use;
    const auto flags = held.arguments[call.flags];
    if ((flags & O_ACCMODE) == O_WRONLY || (flags & O_TRUNC) != 0) return FileUse::Write;
    if ((flags & O_CREAT) != 0) return FileUse::ReadOrWrite;
    return (flags & O_ACCMODE) == O_RDONLY ? FileUse::Read : FileUse::ReadOrChange;
}

}  // namespace

bool can_watch_files() { return can_notify() || can_trace(); }

pid_t FileWatch::start(const Spawn& spawn) {
    if (!listener_ || !can_watch_files()) return spawn();
    std::array<int, kFileCalls.size()> numbers{};
    std::ranges::transform(kFileCalls, numbers.begin(), &FileCall::number);
    const auto report = [this](const HeldCall& held) {
        const auto* call = std::ranges::find(kFileCalls, held.number, &FileCall::number);
        if (call == kFileCalls.end()) return;  // a filter of the bot's own has chosen it
        if (const auto path = path_in(held, *call); path.is_absolute())
            listener_(path, use_in(held, *call), held.thread);
    };
    const bool traces = !can_notify() || (prefers_tracing_ && can_trace());
    holder_ = traces ? make_tracer(numbers, report) : make_notifier(numbers, report);
    return holder_->start(spawn);
}

}  // namespace petri
