#include "referee/cli/replay.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <memory>

#include "referee/cli/command_line.h"
#include "referee/cli/output_check.h"
#include "referee/cli/subcommands.h"
#include "referee/games/cellularena/replay/recording.h"
#include "referee/games/cellularena/replay/verify.h"
#include "referee/games/transcript/transcript.h"
#include "referee/puzzles/puzzle_run.h"
#include "referee/record/puzzle_setup.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/terminal.h"
#include "referee/support/text.h"
#include "referee/view/page.h"
#include "referee/view/terminal_frame.h"
#include "referee/view/terminal_player.h"

namespace petri {
namespace {

int replay_puzzle(const JsonValue& recording, const ReplayOptions& options) {
    const PuzzleLog recorded = parse_puzzle_log(recording);
    if (options.asks_of_a_match()) {
        throw error_at(recording.file(), 0, 0, "the log of a puzzle takes only --html, --turn, --verify and --json");
    }
    PuzzleRun run(recorded);
    const Film film = film_of(run, options.turn);
    chosen_frame(film, options);  // refuses a step that there is not

    const auto difference = difference_in_result(recording, run.log());
    const int status = report_check(difference, recording.file(), options);
    if (options.verify && !difference && !options.prints_data()) print(printable(film.ending) + "\n");
    present(film, options);
    if (options.json) print(options.verify ? checked_result_text(run.log(), difference) : result_text(run.log()));
    return status;
}

void check_replay_options(const ReplayOptions& options) {
    if (options.seat && options.rerun_bot.empty() && options.scenario.empty() && !options.tried) {
        throw Error("--seat goes with --rerun, --try or --save-scenario");
    }
    if (options.tried && !(options.turn && options.seat)) {
        throw Error("--try needs --turn and --seat: it replaces that seat's answer to the board after that turn");
    }
    check_outputs({{"--html", options.html},
                   {"--save-map", options.map},
                   {"--save-scenario", options.scenario},
                   printed_by("--json", options.json),
                   printed_by("--input", options.input_seat.has_value())},
                  {options.log}, {options.rerun_bot, options.analyst});
}

// Each arena's log is replayed from here.
int replay(const ReplayOptions& options) {
    const JsonValue recording = read_recording(options.log);
    const std::string arena = arena_of(recording);
    if (arena == kTranscriptArena) return replay_transcript(recording, options);
    if (!options.game.empty()) throw Error("--game is for the log of a game that was played with --game");
    options.require_seats_among(2);
    if (arena == kMatchArena) return replay_match(recording, options);
    if (puzzle_named(arena)) return replay_puzzle(recording, options);
    recording.at("arena").fail("this Petri has no arena " + quote(arena));
}

}  // namespace

void ReplayOptions::require_seats_among(int players) const {
    if (const int highest = std::max(input_seat.value_or(0), seat.value_or(0)); highest >= players)
        throw Error(fmt::format("there is no seat {}: this game has seats 0 to {}", highest, players - 1));
}

const Frame& chosen_frame(const Film& film, const ReplayOptions& options) {
    const int first = film.frames.front().step;
    const int last = film.frames.back().step;
    const int step = options.turn.value_or(last);
    if (step < first || step > last) {
        throw error_at(options.log, 0, 0,
                       fmt::format("there is no {0} {1}: it has {0}s {2} to {3}", film.step_name, step, first, last));
    }
    return *std::prev(std::ranges::upper_bound(film.frames, step, {}, &Frame::step));
}

void print_chosen_frame(const Film& film, const ReplayOptions& options) {
    const Frame& frame = chosen_frame(film, options);
    print(draw_frame(film, frame, wants_colour(STDOUT_FILENO)));
    if (&frame == &film.frames.back()) print(printable(film.ending) + "\n");
}

void present(const Film& film, const ReplayOptions& options) {
    if (!options.html.empty()) {
        const std::string fragment = options.turn ? fmt::format("#turn={}", chosen_frame(film, options).step) : "";
        write_file(options.html, page_of(film));
        if (!options.prints_data()) print(printable("Replay: " + options.html + fragment) + "\n");
    }
    if (options.only_watches() && (options.turn || !play_in_terminal(film))) print_chosen_frame(film, options);
}

int report_check(const std::optional<std::string>& difference, const std::string& file, const ReplayOptions& options) {
    const std::string verdict = verification_in_words(file, difference);
    if (!options.verify) {
        if (difference) log_warning(verdict);
        return kExitDone;
    }
    if (!options.prints_data()) {
        print(printable(verdict) + "\n");
    } else if (difference) {
        log_error(verdict);
    }
    return difference ? kExitCheckFailed : kExitDone;
}

void add_replay(CommandLine& line) {
    const auto options = std::make_shared<ReplayOptions>();
    Subcommand command =
        line.add("replay", "Watch, check or analyse a logged game", "petri replay game.json --html game.html");
    command.text("LOG", options->log, "", "A log of ours, or a replay saved from CodinGame");
    command.text("--html", options->html, "FILE", "Write a page that replays the game");
    command.integer("--turn", options->turn, 0, INT32_MAX,
                    "Print the board after this turn; --input and --rerun stop at it");
    command.flag("--verify", options->verify, "Play the log again, and exit 1 if the record differs");
    command.integer("--input", options->input_seat, 0, kMostPlayers - 1,
                    "Print the bytes that the player in this seat was sent");
    command.text("--save-map", options->map, "FILE", "Save the position after --turn, for match --map");
    command.text("--save-scenario", options->scenario, "FILE",
                 "Save a test: after --turn, a bot in --seat must find a move about as good as the best");
    command.text("--rerun", options->rerun_bot, "BOT", "Feed a bot the game, and show where its answers differ");
    command.integer("--seat", options->seat, 0, kMostPlayers - 1,
                    "The seat for --try; for --rerun, by default the bot's own, or both");
    command.text(
        "--game", options->game, "PATH",
        "The game that --verify plays another game's log under; by default, the build that it was played with");
    command.flag("--analyse", options->analyse, "Tell who was winning, where it swung and what to play there");
    command.text("--try", options->tried, "COMMANDS",
                 "Value this answer of --seat to the board after --turn, beside the one played and the best");
    command.text("--analyst", options->analyst, "BOT",
                 "Analyse with this bot in place of " + std::string(kDefaultAnalyst));
    command.integer("--turn-ms", options->turn_ms, 0, INT32_MAX,
                    "The time for a rerun's or analyst's answer; 0 is no limit");
    command.flag("--stderr", options->show_stderr, "Show a rerun's or analyst's stderr as it comes");
    command.flag("--json", options->json, "Print the result as JSON");
    command.on_run([options] {
        options->analyse = options->analyse || (!options->analyst.empty() && !options->tried);
        check_replay_options(*options);
        return replay(*options);
    });
}

}  // namespace petri
