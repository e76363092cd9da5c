#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>

#include "referee/bots/bot_program.h"
#include "referee/process/launch.h"
#include "referee/support/descriptor.h"
#include "referee/support/temporary_folder.h"

namespace petri {

// As much of a bot as Petri can copy, so that the user may edit and rebuild it during a run. Of a command that is only
// its executable. That copy is hidden beside it, where it finds the same neighbours.
class PrivateCopy {
public:
    explicit PrivateCopy(BotProgram bot);
    PrivateCopy(const PrivateCopy&) = delete;
    ~PrivateCopy();

    const BotProgram& program() const { return bot_; }
    BotCommand command() const;

    bool has_executable() const { return !executable_.empty(); }
    bool includes(const std::filesystem::path& path) const;

    // A program that names its files after itself, as `bot.cfg` for `bot`, cannot run as a copy. If `path` shows this
    // to be one, it runs where it is from now on, and the result is true.
    bool gives_up_for(const std::filesystem::path& path);

private:
    void copy_whole(const std::filesystem::path& original);
    void copy_executable(const std::filesystem::path& original);

    BotProgram bot_;
    std::vector<std::string> arguments_ = bot_.arguments;
    std::optional<TemporaryFolder> folder_;
    std::filesystem::path executable_;
    Descriptor executable_lock_;
    std::atomic<bool> has_given_up_ = false;
};

}  // namespace petri
