#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <memory>

#include "referee/bots/bot_program.h"
#include "referee/cli/game_options.h"
#include "referee/cli/output_check.h"
#include "referee/cli/subcommands.h"
#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/match/match_plan.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/runs/league/named_bots.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/terminal.h"
#include "referee/support/text.h"
#include "referee/view/page.h"
#include "referee/view/reports/match_report.h"
#include "referee/view/screen.h"
#include "referee/view/stderr_echo.h"

namespace petri {
namespace {

struct MatchOptions {
    std::array<std::string, 2> bots;
    GameOptions game;
    std::string map;
    std::string from;
    std::optional<int> turn;
    std::optional<int> seat;
    std::optional<std::string> play;
    std::string log;
    std::string html;
    bool watch = false;
    bool show_stderr = false;
    bool json = false;
};

std::optional<Fork> fork_of(const MatchOptions& options) {
    if (options.from.empty()) {
        if (options.turn || options.seat || options.play) throw Error("--turn, --seat and --play go with --from");
        return std::nullopt;
    }
    if (!options.turn) throw Error("--from needs --turn: the last turn to keep");
    if (options.seat.has_value() != options.play.has_value()) throw Error("--seat and --play go together");
    Fork fork = read_fork(options.from, *options.turn);
    if (options.play) {
        fork.moves[*options.seat] =
            typed_move("--play", *options.play, fork.playback.position_after(fork.turn), *options.seat);
    }
    return fork;
}

// Shows and keeps the game as it goes, as the flags ask.
void play_in_view(RecordedGame& game, const MatchPlan& plan, const MatchOptions& options) {
    using Clock = std::chrono::steady_clock;
    const Film heading = film_heading(game.log().setup);
    LiveScreen screen;
    StderrEcho echo;
    auto last_save = Clock::now();
    MatchListeners listeners{.lingers = options.watch};
    if (options.show_stderr) listeners.on_stderr = std::bind_front(&StderrEcho::add, &echo);
    listeners.after_turn = [&](const TurnEvents& events) {
        echo.flush();
        const TurnRecord& turn = game.log().turns.back();
        log_detail(fmt::format("turn {}: {} to {}", turn.number, count_of(turn.players[0].organs, "organ"),
                               turn.players[1].organs));
        if (options.watch) screen.show(heading, frame_of(game, events));
        // So that even kill -9 costs a slow game only its last second.
        if (Clock::now() > last_save + std::chrono::seconds(1) && is_replaceable(options.log)) {
            write_file(options.log, log_text(game.log()));
            last_save = Clock::now();
        }
    };
    if (options.watch) screen.show(heading, frame_of(game, {}));
    const auto processes = play_match(game, plan.commands(), listeners);
    for (const int seat : kSeats) warn_of_memory(game.log().setup.names[seat], processes[seat]);
}

void run_match(const MatchOptions& options) {
    const std::optional<Fork> fork = fork_of(options);
    const MatchPlan plan{{find_bot_or_version(options.bots[0]), find_bot_or_version(options.bots[1])},
                         options.game.limits,
                         options.game.seed,
                         options.game.league,
                         options.map,
                         fork};
    if (plan.seed && (fork || !options.map.empty()))
        log_warning(fmt::format("--seed has no effect with {}", fork ? "--from" : "--map"));
    RecordedGame game = plan.new_game();
    check_outputs({{"--log", options.log},
                   {"--html", options.html},
                   printed_by("--json", options.json),
                   printed_by("--watch", options.watch)},
                  {options.map, options.from}, {options.bots[0], options.bots[1]});

    const auto save = [&] {
        if (!options.log.empty()) write_file(options.log, log_text(game.log()));
        if (!options.html.empty()) write_file(options.html, page_of(film_of(game.log(), "the game")));
    };
    try {
        play_in_view(game, plan, options);
    } catch (...) {
        save();  // the turns played so far
        throw;
    }
    const bool prints_words = !options.json && options.log != "-" && options.html != "-";
    do_both(save, [&] {
        if (options.json) print(result_text(game.log()));
        if (prints_words && !options.watch) print(final_board(game, wants_colour(STDOUT_FILENO)));
        if (prints_words) print(match_in_words(game.log(), fork, options.from));
    });
    if (prints_words && !options.log.empty()) print(printable("Log: " + options.log) + "\n");
    if (prints_words && !options.html.empty()) print(printable("Replay: " + options.html) + "\n");
}

}  // namespace

void add_match(CommandLine& line) {
    const auto options = std::make_shared<MatchOptions>();
    Subcommand command =
        line.add("match", "Play one game between two bots", "petri match mine.cpp dijkstra --seed 12 --html game.html");
    command.text("BOT0", options->bots[0], "", kBotHelp);
    command.text("BOT1", options->bots[1], "", "Its opponent");
    options->game.add_board_flags(command);
    command.text("--map", options->map, "FILE", "Play on a drawn board or a saved position");
    command.text("--from", options->from, "LOG", "Play on from a logged game, once each bot has been fed it");
    command.integer("--turn", options->turn, 0, INT32_MAX, "The last turn of --from to keep");
    command.integer("--seat", options->seat, 0, 1, "The seat for --play");
    command.text("--play", options->play, "COMMANDS", "That seat's next answer, in place of its bot's");
    command.exclude("--map", "--from");
    options->game.add_time_flags(command);
    command.text("--log", options->log, "FILE", "Write the game's log");
    command.text("--html", options->html, "FILE", "Write a page that replays the game");
    command.flag("--watch", options->watch, "Draw the game as it is played");
    command.flag("--stderr", options->show_stderr, "Show the bots' stderr as it comes");
    command.flag("--json", options->json, "Print the result as JSON");
    command.exclude("--watch", "--json");
    command.on_run([options] {
        run_match(*options);
        return kExitDone;
    });
}

}  // namespace petri
