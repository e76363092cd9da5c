#include "referee/runs/lineup.h"

#include <fmt/core.h>

#include "referee/games/cellularena/match/match.h"
#include "referee/runs/bot_error.h"
#include "referee/support/diagnostics.h"
#include "referee/support/interrupt.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr int kMostAttempts = 4;
constexpr int kMostHindrances = 12;

// A built-in reads no file that its arguments do not name.
bool may_read_files(const BotProgram& bot) {
    return bot.kind != BotProgram::Kind::BuiltIn || bot.given.find("--weights") != std::string::npos;
}

}  // namespace

struct Lineup::Attempt {
    PlayedGame game;
    std::optional<std::pair<int, std::string>> misread;  // a bot, and a file that was not what it had been
    bool was_disturbed = false;                          // a file was touched or replaced, perhaps under a bot's feet
    std::optional<int> hindered;                         // a bot, by the watch on its files
};

Lineup::Lineup(const std::vector<std::string>& given) {
    for (const std::string& bot : given) add(find_bot(bot));
}

int Lineup::add(BotProgram bot) {
    if (bot.kind == BotProgram::Kind::Command && !can_watch_files()) {
        log_warning(
            fmt::format("this system does not tell which files {} opens, so only its own script or executable is "
                        "checked for changes",
                        quote(bot.given)));
    }
    auto held = std::make_unique<HeldBot>(std::move(bot));
    const std::scoped_lock lock(bots_mutex_);
    files_.add_bot(*bots_.emplace_back(std::move(held)));
    return static_cast<int>(bots_.size()) - 1;
}

int Lineup::size() const {
    const std::scoped_lock lock(bots_mutex_);
    return static_cast<int>(bots_.size());
}

HeldBot& Lineup::operator[](int bot) const {
    const std::scoped_lock lock(bots_mutex_);
    return *bots_.at(bot);
}

void Lineup::recall(int bot, std::filesystem::file_time_type began, const std::vector<FileNote>& notes) {
    files_.recall(bot, began, notes);
    require_unchanged(bot);
}

void Lineup::keep_notes_in(const RunFolder& folder) {
    if (notes_) return;
    std::vector<std::vector<FileNote>> notes(size());
    notes_.emplace(folder.notes_path(), JournalFormat{std::string(kFileNoteHeading)}, [&](std::string_view line) {
        const FileNote note = parse_file_note(line, size());
        notes[note.bot].push_back(note);
    });
    send_notes_to([this](const FileNote& note) { notes_->append(file_note_line(note)); });
    if (!folder.has_results()) return;
    // One bot may write what another reads, so all are recalled before any is judged.
    for (int bot = 0; bot < size(); ++bot) files_.recall(bot, folder.began(), notes[bot]);
    for (int bot = 0; bot < size(); ++bot) require_unchanged(bot);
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
                                quote((*this)[*result.hindered].program().given)));
            }
            result = attempt(order);
        }
        const bool is_last = attempts == kMostAttempts;
        if (result.misread && is_last) {
            refuse_changed(result.misread->first, result.misread->second + " keeps changing");
        }
        const bool is_suspect = result.was_disturbed && result.game.log.outcome.value().ending == Ending::Forfeit;
        if (result.misread || (is_suspect && !is_last)) continue;
        for (const SeatedBot& player : order.players) files_.note_game(player.bot);
        return std::move(result.game);
    }
}

Lineup::Attempt Lineup::attempt(const GameOrder& order) {
    Attempt result{{order}};
    const auto disturbances = [&] {
        for (const SeatedBot& player : order.players) require_unchanged(player.bot);
        return files_.disturbances(order.players[0].bot) + files_.disturbances(order.players[1].bot);
    };
    const auto command_of = [&](const SeatedBot& player) {
        HeldBot& bot = (*this)[player.bot];
        BotCommand command{bot.arguments(),
                           {.program = bot.file_to_run(),
                            .folder = bot.program().folder,
                            .in_users_terms = bot.program().in_users_terms}};
        command.arguments.insert(command.arguments.end(), player.extra_arguments.begin(), player.extra_arguments.end());
        if (!may_read_files(bot.program())) return command;
        command.options.on_file = [this, &bot, &player, &result](const std::filesystem::path& path, FileUse use) {
            if (bot.lets_go_for(path) || !files_.note_use(player.bot, path, use)) result.misread = {player.bot, path};
        };
        command.options.prefers_tracing = bot.prefers_tracing;
        command.options.on_hindrance = [&bot, &player, &result, traced = command.options.prefers_tracing] {
            bot.prefers_tracing = !traced;
            result.hindered = player.bot;
        };
        return command;
    };

    const int disturbances_before = disturbances();
    RecordedGame game(order.start, order.setup);
    try {
        result.game.processes = play_match(game, {command_of(order.players[0]), command_of(order.players[1])});
    } catch (const Interrupted&) {
        store_notes();  // or what a bot has just written would pass for a change
        throw;
    } catch (const Error&) {
        disturbances();  // it names the better cause, if there is one
        throw;
    }
    store_notes();
    throw_if_interrupted();  // the signal may have reached a bot first, which is no crash of its own
    result.was_disturbed = disturbances() != disturbances_before;
    result.game.log = game.log();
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
            quote((*this)[bot].program().given), change),
        change);
}

void Lineup::store_notes() {
    const std::scoped_lock lock(notes_mutex_);
    for (const FileNote& note : files_.take_notes()) {
        if (keep_note_) keep_note_(note);
    }
}

}  // namespace petri
