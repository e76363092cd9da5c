#include "referee/runs/lineup.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/support/diagnostics.h"
#include "referee/support/interrupt.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr int kMostAttempts = 4;
constexpr int kMostHindrances = 12;

// A built-in reads no file that its arguments do not name.
bool may_read_files(const Version& bot) {
    return bot.kind != BotProgram::Kind::BuiltIn || bot.given.find("--weights") != std::string::npos;
}

}  // namespace

struct Lineup::Attempt {
    PlayedGame game;
    std::optional<std::pair<int, std::string>> misread;  // a bot, and a file that was not what it had been
    bool was_disturbed = false;                          // a file was touched or replaced, perhaps under a bot's feet
    std::optional<int> hindered;                         // a bot, by the watch on its files
};

Lineup::Lineup(const Referee& referee, const std::vector<BotProgram>& bots) : referee_(referee) {
    std::vector<std::string> names;
    for (const BotProgram& bot : bots) {
        const std::string base = name_among(bot, bots);
        std::string name = base;
        for (int copy = 2; std::ranges::count(names, name) > 0; ++copy) name = fmt::format("{} #{}", base, copy);
        entry(add(bot)).version.name = names.emplace_back(name);
    }
}

int Lineup::add(const BotProgram& bot) {
    if (bot.kind == BotProgram::Kind::Command && !can_watch_files()) {
        log_warning(
            fmt::format("this system does not tell which files {} opens, so only its own script or executable is "
                        "checked for changes",
                        quote(bot.given)));
    }
    const int number = add(version_of(bot), [bot] { return bot; });
    ready(number);
    return number;
}

int Lineup::add(const Version& version, std::function<BotProgram()> program) {
    const std::scoped_lock lock(entries_mutex_);
    files_.add_bot(version);
    entries_.emplace_back().version = version;
    entries_.back().program = std::move(program);
    return static_cast<int>(entries_.size()) - 1;
}

int Lineup::size() const {
    const std::scoped_lock lock(entries_mutex_);
    return static_cast<int>(entries_.size());
}

Lineup::Entry& Lineup::entry(int bot) const {
    const std::scoped_lock lock(entries_mutex_);
    return entries_.at(bot);
}

Version Lineup::version(int bot) {
    Version version = entry(bot).version;
    version.number = bot;
    version.files = files_.notes_of(bot);
    return version;
}

GameOrder::Seat Lineup::seat_for(int bot) const {
    return {bot, bot, entry(bot).version.name, entry(bot).version.given};
}

// A built-in is known by how it plays, so that an upgrade of Petri spoils only the runs of strategies that it changes.
Version Lineup::lasting_version(int bot, const std::vector<std::string>& extra_arguments) {
    Version lasting = version(bot);
    if (lasting.kind != BotProgram::Kind::BuiltIn) {
        for (const std::string& argument : extra_arguments) lasting.fingerprint += " " + argument;
        return lasting;
    }
    const std::string program = ready(bot).command().arguments[0];
    std::vector<std::string> words = words_of_built_in(lasting.given);
    words.insert(words.end(), extra_arguments.begin(), extra_arguments.end());
    lasting.fingerprint = fingerprint_of_built_in(referee_.signature_of(program, words[0]), words);
    if (!referee_.is_known_by_its_play(words[0])) lasting.build = fingerprint_of_file(program);
    return lasting;
}

PrivateCopy& Lineup::ready(int bot) {
    Entry& player = entry(bot);
    const std::scoped_lock lock(player.mutex);
    if (player.copy) return *player.copy;
    const Version& version = player.version;
    const bool is_command = version.kind == BotProgram::Kind::Command;
    const std::string own_file = is_command ? version.arguments.at(version.own_file.value_or(0)) : "";
    if (is_command && !exists(version.folder / own_file)) refuse_changed(bot, own_file + " is gone");
    try {
        player.copy.emplace(player.program());
        if (!player.copy->has_executable()) pin_own_file(bot);
        if (!is_command || version_of(player.copy->program()).fingerprint == version.fingerprint) return *player.copy;
    } catch (const Error& error) {
        throw BotError(bot, error.what());
    }
    player.copy.reset();
    refuse_changed(bot, own_file + " has changed");
}

void Lineup::pin_own_file(int bot) {
    const Version& version = entry(bot).version;
    if (!version.own_file) return;
    const std::filesystem::path file = version.folder / version.arguments[*version.own_file];
    files_.pin(bot, file, fingerprint_of_file(file));
}

// A file that is being saved again, with the same content, is for a moment empty or missing. A game that may have
// suffered from that is played again.
PlayedGame Lineup::play(const GameOrder& order) {
    for (int attempts = 1;; ++attempts) {
        Attempt result = attempt(order);
        for (int hindrances = 1; result.hindered; ++hindrances) {
            if (hindrances == kMostHindrances) {
                throw Error(
                    fmt::format("cannot see which files {} opens without disturbing it. If it runs under a "
                                "debugger, leave that out, or use petri match",
                                quote(entry(*result.hindered).version.given)));
            }
            result = attempt(order);
        }
        const bool is_last = attempts == kMostAttempts;
        if (result.misread && is_last)
            refuse_changed(result.misread->first, result.misread->second + " keeps changing");
        const bool is_suspect =
            result.was_disturbed && (result.game.result.is_forfeit() || !result.game.result.fault.empty());
        if (!result.misread && (!is_suspect || is_last)) return std::move(result.game);
    }
}

Lineup::Attempt Lineup::attempt(const GameOrder& order) {
    Attempt result;
    std::mutex result_mutex;
    BotFiles::Writes writes;
    std::vector<int> bots;
    std::vector<BotCommand> commands;
    for (const GameOrder::Seat& seat : order.seats) {
        PrivateCopy& copy = ready(bots.emplace_back(seat.bot));
        BotCommand& command = commands.emplace_back(copy.command());
        command.arguments.insert(command.arguments.end(), seat.extra_arguments.begin(), seat.extra_arguments.end());
        if (!may_read_files(entry(seat.bot).version)) continue;
        command.options.on_file = [&, bot = seat.bot](const std::filesystem::path& path, FileUse use, pid_t) {
            if (copy.includes(path)) return;
            const bool gives_up = copy.gives_up_for(path);
            if (gives_up) pin_own_file(bot);
            if (!gives_up && files_.note_use(bot, path, use, writes)) return;
            const std::scoped_lock lock(result_mutex);
            result.misread = {bot, path};
        };
        command.options.prefers_tracing = entry(seat.bot).prefers_tracing;
        command.options.on_hindrance = [&, bot = seat.bot, traced = command.options.prefers_tracing] {
            entry(bot).prefers_tracing = !traced;
            const std::scoped_lock lock(result_mutex);
            result.hindered = bot;
        };
    }
    const auto disturbances = [&] {
        int count = 0;
        for (const int bot : bots) {
            require_unchanged(bot);
            count += files_.disturbances(bot);
        }
        return count;
    };

    const int disturbances_before = disturbances();
    try {
        result.game = referee_.play(order, std::move(commands));
    } catch (...) {
        files_.end_game(bots, writes);  // or what a bot has just written would pass for a change
        throw_if_interrupted();
        disturbances();  // it names the better cause, if there is one
        throw;
    }
    files_.end_game(bots, writes);
    send_notes(false);
    throw_if_interrupted();  // the signal may have reached a bot first, which is no crash of its own
    result.was_disturbed = disturbances() != disturbances_before;
    return result;
}

void Lineup::require_unchanged(int bot) {
    if (const auto change = files_.change_in(bot)) refuse_changed(bot, *change);
}

void Lineup::refuse_changed(int bot, const std::string& change) const {
    throw BotError(
        bot,
        fmt::format(
            "the bot {} is not the one that this run began with: {}. Put that back to go on, or start another run",
            quote(entry(bot).version.given), change),
        change);
}

void Lineup::send_notes(bool is_last) {
    if (!keep_notes_) return;
    const std::scoped_lock lock(notes_mutex_);
    for (const auto& [bot, news] : files_.take_news(is_last)) keep_notes_(bot, news);
}

}  // namespace petri
