#include "referee/process/orphans.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <sstream>
#include <vector>

#include "referee/support/text.h"

namespace petri {
namespace {

std::vector<pid_t> children_of_this_process() {
    std::vector<pid_t> children;
    siginfo_t info{};
    if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0) return children;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
        const auto pid = parse_integer(entry.path().filename().string());
        std::string stat;  // "PID (NAME) STATE PARENT ..."
        if (!pid || !std::getline(std::ifstream(entry.path() / "stat"), stat, '\0')) continue;
        char state = 0;
        pid_t parent = 0;
        std::istringstream(stat.substr(stat.rfind(')') + 1)) >> state >> parent;
        if (parent == getpid()) children.push_back(static_cast<pid_t>(*pid));
    }
    return children;
}

class Supervisor {
public:
    // Children from before, such as a shell's `exec petri > >(tee out)`, are not ours to end.
    Supervisor() : inherited_(children_of_this_process()) { prctl(PR_SET_CHILD_SUBREAPER, 1); }

    pid_t start(const std::function<pid_t()>& start_child) {
        const std::scoped_lock lock(mutex_);
        const pid_t child = start_child();
        in_use_[child] = ++started_;
        return child;
    }

    void end(pid_t child) {
        const std::scoped_lock lock(mutex_);
        in_use_.erase(child);
        // Reading /proc takes longer than a quick game, so while others are being played it is done only now and then.
        const auto now = std::chrono::steady_clock::now();
        if (!in_use_.empty() && now < next_sweep_) return;
        if (!in_use_.empty()) next_sweep_ = now + std::chrono::seconds(1);
        while (sweep()) {
        }  // an orphan's death orphans its own children
    }

private:
    // Returns whether it killed any.
    bool sweep() {
        bool killed = false;
        for (const pid_t child : children_of_this_process()) {
            if (in_use_.contains(child) || std::ranges::count(inherited_, child) > 0) continue;
            const long seen_at = orphans_.try_emplace(child, started_).first->second;
            if (std::ranges::any_of(in_use_, [&](const auto& other) { return other.second <= seen_at; })) continue;
            if (kill(child, SIGKILL) != 0) continue;
            waitpid(child, nullptr, 0);
            orphans_.erase(child);
            killed = true;
        }
        std::erase_if(orphans_, [](const auto& orphan) { return kill(orphan.first, 0) != 0; });
        return killed;
    }

    std::mutex mutex_;
    std::vector<pid_t> inherited_;
    long started_ = 0;
    std::map<pid_t, long> in_use_;   // with the value of started_ at its start
    std::map<pid_t, long> orphans_;  // with the value of started_ when it was first seen
    std::chrono::steady_clock::time_point next_sweep_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
};

Supervisor& supervisor() {
    static Supervisor instance;
    return instance;
}

}  // namespace

pid_t start_supervised(const std::function<pid_t()>& start) { return supervisor().start(start); }

void end_supervised(pid_t child) { supervisor().end(child); }

}  // namespace petri
