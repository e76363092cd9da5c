#include "referee/process/process_tree.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <sstream>
#include <utility>

#include "referee/process/cores.h"

namespace petri {
namespace {

// How event loops wait.
constexpr std::array kPollingCalls{
    SYS_ppoll, SYS_pselect6, SYS_epoll_pwait,
#ifdef __x86_64__
    SYS_poll,  SYS_select,   SYS_epoll_wait,
#endif
};

Descriptor opened(const std::string& path) { return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)); }

Descriptor entry_of(const Thread& thread, const char* entry) {
    return opened(fmt::format("/proc/{}/task/{}/{}", thread.process, thread.id, entry));
}

// Empty once the thread that it tells of is gone.
std::string text_in(const Descriptor& file) {
    std::array<char, 4096> text;
    const ssize_t size = pread(file.get(), text.data(), text.size(), 0);
    return {text.data(), static_cast<std::size_t>(std::max<ssize_t>(0, size))};
}

std::optional<ThreadTimes> times_in(const Descriptor& schedstat) {
    const std::string text = text_in(schedstat);  // "COMPUTING WAITING TIMESLICES"
    if (text.empty()) return std::nullopt;
    char* rest = nullptr;
    const std::chrono::nanoseconds computing(std::strtoll(text.c_str(), &rest, 10));
    return ThreadTimes{computing, std::chrono::nanoseconds(std::strtoll(rest, nullptr, 10))};
}

std::vector<pid_t> children_of(const Thread& thread) {
    const std::string text = text_in(entry_of(thread, "children"));
    std::vector<pid_t> children;
    std::istringstream numbers(text);
    for (pid_t child = 0; numbers >> child;) children.push_back(child);
    return children;
}

}  // namespace

ThreadTimes own_thread_times() {
    thread_local const Descriptor schedstat = opened("/proc/thread-self/schedstat");
    return times_in(schedstat).value_or(ThreadTimes());
}

std::chrono::nanoseconds computing_of(pid_t process) {
    clockid_t clock = 0;
    timespec time{};
    if (clock_getcpuclockid(process, &clock) == 0) clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

std::chrono::milliseconds stolen_time() {
    thread_local const Descriptor stat = opened("/proc/stat");
    std::int64_t steps = 0;
    std::istringstream counts(text_in(stat));  // "cpu", seven other counts, and then this one
    counts.ignore(3);
    for (int column = 0; column < 8; ++column) counts >> steps;
    return steps * kStolenTimeStep;
}

char Thread::state() const {
    const std::string stat = text_in(entry_of(*this, "stat"));  // "PID (NAME) STATE ..."
    return stat.empty() ? '\0' : stat.at(stat.rfind(')') + 2);
}

bool ProcessTree::update() {
    thread_local const Descriptor loadavg = opened("/proc/loadavg");
    int ready = 0;
    pid_t newest = 0;
    const bool is_known = std::sscanf(text_in(loadavg).c_str(), "%*s %*s %*s %d/%*d %d", &ready, &newest) == 2;
    is_crowded_ = ready - 1 > usable_cores();  // one of them is this thread
    if (is_known && newest != 0 && std::exchange(newest_on_machine_, newest) == newest) return false;

    threads_.clear();
    add_threads_of(root_);
    // A descendant whose parent has ended becomes the referee's child.
    for (const pid_t orphan : children_of({getpid(), getpid()})) {
        if (orphan != root_ && getpgid(orphan) == root_) add_threads_of(orphan);
    }
    for (std::size_t i = 0; i < threads_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows meanwhile
        for (const pid_t child : children_of(threads_[i])) add_threads_of(child);
    }
    add_tracer();
    return true;
}

void ProcessTree::add_tracer() {
    if (tracer_ != 0) threads_.push_back({getpid(), tracer_});
}

void ProcessTree::add_threads_of(pid_t process) {
    DIR* folder = opendir(fmt::format("/proc/{}/task", process).c_str());
    if (folder == nullptr) return;
    while (const dirent* entry = readdir(folder)) {
        if (entry->d_name[0] != '.') threads_.push_back({process, std::stoi(entry->d_name)});
    }
    closedir(folder);
}

std::optional<ThreadTimes> ProcessTree::times_of(const Thread& thread) {
    if (thread.id != root_) return times_in(entry_of(thread, "schedstat"));
    if (!roots_times_.is_open()) roots_times_ = entry_of(thread, "schedstat");
    return times_in(roots_times_);
}

// A read of stdin is proof, even while other threads compile or collect. An event loop does not show what it waits
// for, so it counts only if all else is quiet.
bool ProcessTree::awaits_input() {
    const auto is_asleep = [](const Thread& thread) { return thread.state() == 'S'; };
    bool polls = false;
    update();
    for (const Thread& thread : threads_) {
        const std::string text = text_in(entry_of(thread, "syscall"));  // "running", or "NUMBER 0xFIRST_ARGUMENT ..."
        long call = 0;
        std::string argument;
        if (text.empty()) polls = polls || is_asleep(thread);  // some systems keep the call to themselves
        if (!(std::istringstream(text) >> call >> argument)) continue;
        // Under an emulator the numbers are another processor's.
        const auto reads = [&] {
            return call == SYS_read || call == SYS_readv || text_in(entry_of(thread, "wchan")).ends_with("pipe_read");
        };
        if (argument == "0x0" && reads()) return true;
        polls =
            polls || (thread.id == thread.process && argument != "0x0" && std::ranges::count(kPollingCalls, call) > 0);
    }
    if (!polls) return false;
    update();
    return std::ranges::all_of(threads_, is_asleep);
}

}  // namespace petri
