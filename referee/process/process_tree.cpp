#include "referee/process/process_tree.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <string>
#include <vector>

#include "referee/support/descriptor.h"

namespace petri {
namespace {

// How event loops wait.
constexpr std::array kPollingCalls{
    SYS_ppoll, SYS_pselect6, SYS_epoll_pwait,
#ifdef __x86_64__
    SYS_poll,  SYS_select,   SYS_epoll_wait,
#endif
};

struct Task {
    pid_t process = 0;
    pid_t thread = 0;

    // Empty once the thread is gone.
    std::string text_of(const char* entry) const {
        const Descriptor file(
            open(fmt::format("/proc/{}/task/{}/{}", process, thread, entry).c_str(), O_RDONLY | O_CLOEXEC));
        std::array<char, 4096> text;
        return {text.data(),
                static_cast<std::size_t>(std::max<ssize_t>(0, read(file.get(), text.data(), text.size())))};
    }
};

void add_tasks_of(pid_t process, std::vector<Task>& tasks) {
    DIR* threads = opendir(fmt::format("/proc/{}/task", process).c_str());
    if (threads == nullptr) return;
    while (const dirent* entry = readdir(threads)) {
        if (entry->d_name[0] != '.') tasks.push_back({process, std::stoi(entry->d_name)});
    }
    closedir(threads);
}

std::vector<Task> tasks_under(pid_t root) {
    std::vector<Task> tasks;
    add_tasks_of(root, tasks);
    for (std::size_t i = 0; i < tasks.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows meanwhile
        std::istringstream children(tasks[i].text_of("children"));
        for (pid_t child = 0; children >> child;) add_tasks_of(child, tasks);
    }
    return tasks;
}

bool is_asleep(const Task& task) {
    const std::string stat = task.text_of("stat");  // "PID (NAME) STATE ..."
    return stat.substr(stat.rfind(')') + 1).starts_with(" S");
}

}  // namespace

// A read of stdin is proof, even while other threads compile or collect. An event loop does not show what it waits
// for, so it counts only if all else is quiet.
bool awaits_input(pid_t root) {
    bool polls = false;
    for (const Task& task : tasks_under(root)) {
        const std::string text = task.text_of("syscall");  // "running", or "NUMBER 0xFIRST_ARGUMENT ..."
        long call = 0;
        std::string argument;
        if (text.empty()) polls = polls || is_asleep(task);  // some systems keep the call to themselves
        if (!(std::istringstream(text) >> call >> argument)) continue;
        // Under an emulator the numbers are another processor's.
        const auto reads = [&] {
            return call == SYS_read || call == SYS_readv || task.text_of("wchan").ends_with("pipe_read");
        };
        if (argument == "0x0" && reads()) return true;
        polls =
            polls || (task.thread == task.process && argument != "0x0" && std::ranges::count(kPollingCalls, call) > 0);
    }
    return polls && std::ranges::all_of(tasks_under(root), is_asleep);
}

bool is_under_debugger(pid_t root) {
    return std::ranges::any_of(tasks_under(root), [](const Task& task) {
        const std::string status = task.text_of("status");
        return !status.empty() && status.find("TracerPid:\t0\n") == std::string::npos;
    });
}

std::set<pid_t> process_groups_under(pid_t root) {
    std::set<pid_t> groups{root};
    for (const Task& task : tasks_under(root)) {
        const pid_t group = task.thread == task.process ? getpgid(task.process) : root;
        if (group > 1 && group != getpgrp()) groups.insert(group);
    }
    return groups;
}

}  // namespace petri
