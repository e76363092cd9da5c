#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "referee/process/file_watch.h"
#include "referee/support/descriptor.h"

namespace petri {

struct LaunchOptions {
    std::string program;          // the file to run, if it is not the first argument
    std::string folder;           // to run it in, if not this one
    int turns_played = 0;         // before a bot's first input; it finds them in PETRI_TURNS_PLAYED
    bool speaks_english = false;  // whatever the user's language, since we read its messages
    FileListener on_file;         // the owner must then serve ChildProcess::files()

    // A bot calls this as it is stopped if the watch on its files may have changed how it played. That game must not
    // count, whatever its result. Play it again with `prefers_tracing` the other way, and keep that for later games.
    std::function<void()> on_hindrance;
    bool prefers_tracing = false;

    // Rewrites the cause of a crash to name the user's own files.
    std::function<std::string(std::string_view)> in_users_terms;
};

// A program in a process group of its own, with pipes that never block this side.
// Nothing that it starts outlives this object, or the referee if that is killed.
class ChildProcess {
public:
    // `arguments[0]` is a path. Throws Error if it cannot be run.
    explicit ChildProcess(const std::vector<std::string>& arguments, const LaunchOptions& options = {});
    ChildProcess(const ChildProcess&) = delete;
    ~ChildProcess() { stop(); }

    Descriptor& input() { return input_; }
    Descriptor& output() { return output_; }
    Descriptor& errors() { return errors_; }
    FileWatch& files() { return files_; }
    pid_t pid() const { return pid_; }

    struct Exit {
        bool by_signal = false;
        int number = 0;

        bool is_success() const { return !by_signal && number == 0; }
        std::string in_words() const;  // "exited with code 3"
    };

    std::optional<Exit> exit() const;  // none while it runs

    // Kills the group, and returns the sum of its members' peak memory in bytes.
    std::int64_t stop();

private:
    pid_t pid_ = 0;
    std::int64_t peak_memory_ = 0;
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
    Descriptor lifeline_;
    FileWatch files_;
};

// Appends what `pipe` holds now, up to 64 KB, and closes it at its end. Returns whether there was anything.
bool read_available(Descriptor& pipe, std::string& into);

struct Completed {
    ChildProcess::Exit exit;
    std::string output;  // the start of stdout and stderr together
};

// Runs a tool such as a compiler to its end, with no input.
Completed run_to_end(const std::vector<std::string>& arguments, LaunchOptions options = {});

}  // namespace petri
