#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <memory>
#include <span>

#include "referee/bots/bot_program.h"
#include "referee/cli/game_options.h"
#include "referee/cli/output_check.h"
#include "referee/cli/subcommands.h"
#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/match/match_plan.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/games/transcript/transcript_json.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/json_writer.h"
#include "referee/support/output.h"
#include "referee/support/terminal.h"
#include "referee/support/text.h"
#include "referee/view/page.h"
#include "referee/view/reports/match_report.h"
#include "referee/view/reports/transcript_report.h"
#include "referee/view/screen.h"
#include "referee/view/stderr_echo.h"

namespace petri {
namespace {

struct MatchOptions {
    std::vector<std::string> bots;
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

    bool prints_words() const { return !json && log != "-" && html != "-"; }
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

void echo_stderr(std::span<BotCommand> commands, StderrEcho& echo) {
    for (int seat = 0; BotCommand & command : commands)
        command.on_stderr = std::bind_front(&StderrEcho::add, &echo, seat++);
}

void check_match_outputs(const MatchOptions& options) {
    check_outputs({{"--log", options.log},
                   {"--html", options.html},
                   printed_by("--json", options.json),
                   printed_by("--watch", options.watch)},
                  {options.map, options.from}, options.bots);
}

void name_outputs(const MatchOptions& options) {
    if (options.prints_words() && !options.log.empty()) print(printable("Log: " + options.log) + "\n");
    if (options.prints_words() && !options.html.empty()) print(printable("Replay: " + options.html) + "\n");
}

// Shows and keeps the game as it goes, as the flags ask.
void play_in_view(RecordedGame& game, const MatchPlan& plan, const MatchOptions& options) {
    using Clock = std::chrono::steady_clock;
    const Film heading = film_heading(game.log().setup);
    LiveScreen screen;
    StderrEcho echo;
    auto last_save = Clock::now();
    MatchListeners listeners{.lingers = options.watch};
    std::array<BotCommand, 2> commands = plan.commands();
    if (options.show_stderr) echo_stderr(commands, echo);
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
    const auto processes = play_match(game, commands, listeners);
    for (const int seat : kSeats) warn_of_memory(game.log().setup.names[seat], processes[seat]);
}

void play_cellularena(const MatchOptions& options, const Conditions& conditions) {
    const std::optional<Fork> fork = fork_of(options);
    const std::vector<BotProgram> bots = find_bots(options.bots, conditions);
    const MatchPlan plan{{bots[0], bots[1]}, conditions.limits, options.game.seed,
                         conditions.league,  options.map,       fork};
    if (plan.seed && (fork || !options.map.empty()))
        log_warning(fmt::format("--seed has no effect with {}", fork ? "--from" : "--map"));
    RecordedGame game = plan.new_game();
    check_match_outputs(options);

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
    do_both(save, [&] {
        if (options.json) print(result_text(game.log()));
        if (options.prints_words() && !options.watch) print(final_board(game, wants_colour(STDOUT_FILENO)));
        if (options.prints_words()) print(match_in_words(game.log(), fork, options.from));
    });
    name_outputs(options);
}

void play_other_game(const MatchOptions& options, const ChosenGame& game) {
    check_match_outputs(options);
    const std::vector<BotProgram> bots = find_bots(options.bots, game.conditions);
    GameOrder order{.conditions = game.conditions, .seed = options.game.seed.value_or(random_seed())};
    std::vector<BotCommand> commands;
    for (const BotProgram& bot : bots) {
        order.seats.push_back({.name = name_among(bot, bots), .given = bot.given});
        commands.push_back(bot.command());
    }
    StderrEcho echo;
    if (options.show_stderr) echo_stderr(commands, echo);
    const PlayedGame played = game.referee->play(order, commands);
    echo.flush();
    for (std::size_t seat = 0; seat < played.processes.size(); ++seat)
        warn_of_memory(order.seats[seat].name, played.processes[seat]);

    const Transcript& transcript = transcript_of(played.result);
    const auto save = [&] {
        if (!options.log.empty()) write_file(options.log, log_text(transcript));
        if (!options.html.empty()) write_file(options.html, page_of(transcript));
    };
    do_both(save, [&] {
        if (!transcript.fault.empty())
            throw Error(
                fmt::format("the game on seed {} has no result, since the referee {}", order.seed, transcript.fault));
        if (options.json) print(to_text(result_json(transcript)) + "\n");
        if (options.prints_words()) print(match_in_words(transcript));
    });
    name_outputs(options);
}

void run_match(MatchOptions options) {
    const auto seats = static_cast<int>(options.bots.size());
    if (seats < 2) throw Error("BOT1 is required: name an opponent, such as dijkstra");
    if (seats > kMostPlayers) throw Error(fmt::format("a match takes up to {} BOTs, not {}", kMostPlayers, seats));
    if (options.game.players.value_or(seats) != seats)
        throw Error(fmt::format("a match needs a BOT for each seat, and --players is {}", *options.game.players));
    options.game.players = seats;
    if (!options.map.empty()) require_own_game(options.game, "--map");
    if (!options.from.empty() || options.turn || options.seat || options.play) require_own_game(options.game, "--from");
    if (options.watch) require_own_game(options.game, "--watch");
    const ChosenGame game = choose_game(options.game);
    game.conditions.choice.is_own() ? play_cellularena(options, game.conditions) : play_other_game(options, game);
}

}  // namespace

void add_match(CommandLine& line) {
    const auto options = std::make_shared<MatchOptions>();
    Subcommand command = line.add("match", "Play one game", "petri match mine.cpp dijkstra --seed 12 --html game.html");
    command.texts("BOT", options->bots, "", fmt::format("One for each seat: {}", kBotHelp));
    options->game.add_seed_flag(command);
    command.text("--map", options->map, "FILE", "Play on a drawn board or a saved position");
    command.text("--from", options->from, "LOG", "Play on from a logged game, once each bot has been fed it");
    command.integer("--turn", options->turn, 0, INT32_MAX, "The last turn of --from to keep");
    command.integer("--seat", options->seat, 0, 1, "The seat for --play");
    command.text("--play", options->play, "COMMANDS", "That seat's next answer, in place of its bot's");
    command.exclude("--map", "--from");
    options->game.add_rules_flags(command);
    options->game.add_game_flags(command);
    options->game.add_players_flag(command);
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
