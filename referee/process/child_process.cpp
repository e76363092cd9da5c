#include "referee/process/child_process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "referee/process/orphans.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

struct Pipe {
    Descriptor read_end;
    Descriptor write_end;
};

Pipe make_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw errno_error("cannot make a pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor non_blocking(Descriptor end) {
    fcntl(end.get(), F_SETFL, O_NONBLOCK);
    return end;
}

std::vector<char*> as_c_list(const std::vector<std::string>& texts) {
    std::vector<char*> list;
    list.reserve(texts.size() + 1);
    for (const std::string& text : texts) list.push_back(const_cast<char*>(text.c_str()));
    list.push_back(nullptr);
    return list;
}

std::vector<std::string> environment_for(const LaunchOptions& options) {
    const std::string turns = "PETRI_TURNS_PLAYED=";
    std::vector<std::string> variables;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        const std::string_view text = *variable;
        if (!text.starts_with(turns) && !(options.speaks_english && text.starts_with("LANGUAGE=")))
            variables.emplace_back(text);
    }
    if (options.speaks_english) variables.emplace_back("LANGUAGE=C");
    if (options.turns_played > 0) variables.push_back(turns + std::to_string(options.turns_played));
    return variables;
}

// The child gets `descriptors` as 0, 1, 2 and 3, and its signals as a shell would leave them.
// It gets no other: libraries open files without O_CLOEXEC, and a program cannot be run while a child holds it open
// because another thread was writing it.
pid_t spawn(const std::vector<std::string>& arguments, const LaunchOptions& options, std::array<int, 4> descriptors,
            FileWatch& files) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (!options.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, options.folder.c_str());
    for (int i = 0; i < 4; ++i) posix_spawn_file_actions_adddup2(&actions, descriptors[i], i);
    posix_spawn_file_actions_addclosefrom_np(&actions, 4);
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    // A Ctrl-Z that comes before the child has its own group would stop it there, where `fg` does not reach.
    sigset_t held_back;
    sigemptyset(&held_back);
    sigaddset(&held_back, SIGTSTP);
    posix_spawnattr_setsigmask(&attributes, &held_back);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    const char* program = options.program.empty() ? arguments[0].c_str() : options.program.c_str();
    const std::vector<std::string> environment = environment_for(options);
    const std::vector<char*> argv = as_c_list(arguments);
    const std::vector<char*> envp = as_c_list(environment);
    const pid_t pid = files.start([&] {
        pid_t child = 0;
        const int failure = posix_spawn(&child, program, &actions, &attributes, argv.data(), envp.data());
        return failure == 0 ? child : -failure;
    });
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (pid > 0) {
        kill(pid, SIGCONT);  // this discards it
        return pid;
    }
    const int failure = -pid;
    if (failure == ENOEXEC) throw Error(fmt::format("cannot run {}: a script needs a #! line", arguments[0]));
    if (failure == ENOENT && access(program, F_OK) == 0) {
        throw Error(fmt::format("cannot run {}: the program on its #! line is missing, or that line ends in CRLF",
                                arguments[0]));
    }
    errno = failure;
    throw errno_error("cannot run " + arguments[0]);
}

// The child holds one end of a pipe that is never written to. If the referee dies, even by kill -9, the other end
// closes, and the kernel tells the child's whole group so with the signal chosen here.
void kill_group_when_closed(const Descriptor& read_end, pid_t group) {
    fcntl(read_end.get(), F_SETOWN, -group);
    fcntl(read_end.get(), F_SETSIG, SIGKILL);
    fcntl(read_end.get(), F_SETFL, O_ASYNC);
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& arguments, const LaunchOptions& options)
    : files_(options.on_file, options.prefers_tracing) {
    Pipe in = make_pipe();
    Pipe out = make_pipe();
    Pipe err = make_pipe();
    Pipe life = make_pipe();
    const std::array descriptors{in.read_end.get(), out.write_end.get(), err.write_end.get(), life.read_end.get()};
    pid_ = start_supervised([&] { return spawn(arguments, options, descriptors, files_); });
    kill_group_when_closed(life.read_end, pid_);
    lifeline_ = std::move(life.write_end);
    input_ = non_blocking(std::move(in.write_end));
    output_ = non_blocking(std::move(out.read_end));
    errors_ = non_blocking(std::move(err.read_end));
}

std::string ChildProcess::Exit::in_words() const {
    if (!by_signal) return fmt::format("exited with code {}", number);
    const char* name = sigabbrev_np(number);
    return fmt::format("was killed by signal {} (SIG{})", number, name != nullptr ? name : "RT");
}

std::optional<ChildProcess::Exit> ChildProcess::exit() const {
    // The child is not reaped yet, so that its number cannot pass to another group before stop() kills this one.
    siginfo_t info{};
    if (waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) return std::nullopt;
    if (info.si_code == CLD_TRAPPED) return std::nullopt;  // it is only paused
    return Exit{info.si_code != CLD_EXITED, info.si_status};
}

std::int64_t ChildProcess::stop() {
    if (pid_ == 0) return peak_memory_;
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);  // it may have joined another group, and a tracer waits for its end
    files_.end();
    rusage usage{};
    while (true) {
        if (wait4(-pid_, nullptr, 0, &usage) > 0) {
            peak_memory_ += usage.ru_maxrss * std::int64_t{kKilobyte};
        } else if (errno != EINTR) {
            break;
        }
    }
    end_supervised(std::exchange(pid_, 0));
    return peak_memory_;
}

bool read_available(Descriptor& pipe, std::string& into) {
    if (!pipe.is_open()) return false;
    std::array<char, 64 * kKilobyte> block;
    const ssize_t count = read(pipe.get(), block.data(), block.size());
    if (count == 0) pipe.close();
    if (count > 0) into.append(block.data(), count);
    return count > 0;
}

Completed run_to_end(const std::vector<std::string>& arguments, LaunchOptions options) {
    options.speaks_english = true;
    ChildProcess child(arguments, options);
    child.input().close();
    std::string output;
    while (true) {
        throw_if_interrupted();
        const auto exit = child.exit();
        const bool more = read_available(child.output(), output) || read_available(child.errors(), output);
        output.resize(std::min(output.size(), 16 * kKilobyte));
        if (exit && !more) return {*exit, output};
        std::array<pollfd, 2> pipes{{{child.output().get(), POLLIN}, {child.errors().get(), POLLIN}}};
        poll(pipes.data(), pipes.size(), 2);
    }
}

}  // namespace petri
