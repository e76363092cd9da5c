#include "referee/games/command/launchers.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <fstream>

#include "referee/bots/locations.h"
#include "referee/bots/shell_words.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr std::string_view kSeatMark = "PETRI_SEAT=";

std::optional<std::int64_t> seat_of_process(pid_t process) {
    std::ifstream environment(fmt::format("/proc/{}/environ", process));
    for (std::string variable; std::getline(environment, variable, '\0');) {
        if (variable.starts_with(kSeatMark)) return parse_integer(variable.substr(kSeatMark.size()));
    }
    return std::nullopt;
}

}  // namespace

Launchers::Launchers(std::vector<BotCommand> bots)
    : bots_(std::move(bots)),
      folder_(temporary_place_for_programs()),
      open_folder_(open(folder_.path().c_str(), O_PATH | O_CLOEXEC)),
      stderr_(bots_.size()) {
    for (int seat = 0; const BotCommand& bot : bots_) {
        const std::string pipe = folder_.path() / fmt::format("stderr{}", seat);
        if (mkfifo(pipe.c_str(), 0600) != 0) throw errno_error("cannot make a pipe");
        pipes_.emplace_back(
            open(pipe.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));  // as a writer too, so that it never ends
        std::vector<std::string> words = bot.arguments;
        if (!bot.options.program.empty()) words[0] = bot.options.program;
        const std::filesystem::path script = folder_.path() / fmt::format("p{}", seat + 1);
        write_file(script, fmt::format("#!/bin/sh\nexport {}{}\ncd {} && exec {} 2>{}\n", kSeatMark, seat,
                                       shell_word(bot.options.folder), joined_words(words), shell_word(pipe)));
        permissions(script, std::filesystem::perms::owner_all);
        ++seat;
    }
}

// The temporary folder's own path may have a blank in it.
std::string Launchers::command_for(int seat) const {
    return fmt::format("/proc/{}/fd/{}/p{}", getpid(), open_folder_.get(), seat + 1);
}

LaunchOptions Launchers::watch() const {
    if (std::ranges::none_of(bots_, [](const BotCommand& bot) { return bool(bot.options.on_file); })) return {};
    const auto on_file = [this](const std::filesystem::path& path, FileUse use, pid_t user) {
        const std::size_t seat = seat_of_process(user).value_or(-1);
        if (seat < bots_.size() && bots_[seat].options.on_file) bots_[seat].options.on_file(path, use, user);
    };
    return {.on_file = on_file, .prefers_tracing = std::ranges::any_of(bots_, [](const BotCommand& bot) {
                                    return bot.options.prefers_tracing;
                                })};
}

void Launchers::report_hindrance() const {
    for (const BotCommand& bot : bots_) {
        if (bot.options.on_hindrance) bot.options.on_hindrance();
    }
}

std::vector<pollfd> Launchers::pipes() const {
    std::vector<pollfd> waiting;
    waiting.reserve(pipes_.size());
    for (const Descriptor& pipe : pipes_) waiting.push_back({pipe.get(), POLLIN});
    return waiting;
}

void Launchers::read_stderr() {
    for (std::size_t seat = 0; seat < pipes_.size(); ++seat) {
        std::string bytes;
        if (!read_available(pipes_[seat], bytes)) continue;
        stderr_[seat].add(bytes);
        if (bots_[seat].on_stderr) bots_[seat].on_stderr(bytes);
    }
}

}  // namespace petri
