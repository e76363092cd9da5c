#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "referee/bots/bot_program.h"
#include "referee/bots/versions/held_executable.h"
#include "referee/support/temporary_folder.h"

namespace petri {

// A bot as it was when a run began, as far as Petri can hold it: all of a version, and a command's executable.
// For the rest there is BotFiles.
class HeldBot {
public:
    explicit HeldBot(BotProgram bot);

    const BotProgram& program() const { return bot_; }

    // Of its words and its own file. It does not depend on where they are.
    const std::string& fingerprint() const { return fingerprint_; }

    const std::vector<std::string>& arguments() const { return arguments_; }
    std::string file_to_run() const;

    // Where its files are, roughly: beside its own file, or else where the user is.
    const std::filesystem::path& home() const { return home_; }

    // A command's script or executable, as it was.
    struct OwnFile {
        std::filesystem::path path;
        std::string digest;
    };
    const std::optional<OwnFile>& own_file() const { return own_file_; }

    bool holds_executable() const { return executable_.has_value(); }
    bool is_held_here(const std::filesystem::path& path) const;

    // A program that names its files after itself cannot run as a copy. If `path` shows this to be one, it runs where
    // it is from now on, and the result is true.
    bool lets_go_for(const std::filesystem::path& path);

    std::atomic<bool> prefers_tracing = false;  // see LaunchOptions

private:
    void hold_version(const std::filesystem::path& original);
    void hold_command();

    BotProgram bot_;
    std::string fingerprint_;
    std::vector<std::string> arguments_;
    std::filesystem::path home_ = bot_.folder;
    std::optional<OwnFile> own_file_;
    std::optional<TemporaryFolder> folder_;
    std::optional<HeldExecutable> executable_;
    std::atomic<bool> has_let_go_ = false;
};

}  // namespace petri
