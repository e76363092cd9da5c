#include "referee/games/cellularena/match/match.h"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <memory>

#include "referee/bots/bot_program.h"
#include "referee/cli/fork_options.h"
#include "referee/cli/game_options.h"
#include "referee/cli/output_check.h"
#include "referee/cli/stderr_echo.h"
#include "referee/cli/subcommands.h"
#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/replay/catching_up.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/support/diagnostics.h"
#include "referee/support/output.h"
#include "referee/support/terminal.h"
#include "referee/support/text.h"
#include "referee/view/live_screen.h"
#include "referee/view/page.h"
#include "referee/view/terminal_frame.h"

namespace petri {
namespace {

struct MatchOptions {
    std::array<std::string, 2> bots;
    GameOptions game;
    std::string map;
    ForkOptions from;
    std::string log;
    std::string html;
    bool watch = false;
    bool show_stderr = false;
    bool json = false;
};

RecordedGame new_game(const MatchOptions& options, const std::array<BotProgram, 2>& bots,
                      const std::optional<Fork>& fork) {
    MatchSetup setup{.limits = options.game.limits,
                     .names = {name_among(bots[0], bots), name_among(bots[1], bots)},
                     .bots = options.bots};
    if (fork) {
        if (options.game.seed) log_warning("--seed has no effect with --from");
        setup.seed = fork->playback.log().setup.seed;
        setup.league = fork->playback.log().setup.league;
        for (const int seat : kSeats) setup.first_own_turns[seat] = fork->turn + (fork->moves[seat] ? 2 : 1);
        return fork->playback.fork_after(fork->turn, setup);
    }
    if (!options.map.empty()) {
        if (options.game.seed) log_warning("--seed has no effect with --map");
        return {read_map(options.map), setup};
    }
    setup.seed = options.game.seed.value_or(random_seed());
    setup.league = options.game.league;
    return {generate_map(*setup.seed, *setup.league), setup};
}

// The turns through `last_kept` were other bots', so these are not told of their times and skipped commands.
std::string player_in_words(MatchLog log, int seat, int last_kept) {
    for (TurnRecord& turn : log.turns) {
        if (turn.number <= last_kept) turn.players[seat] = {};
    }
    const PlayerSummary player = summary_of(log, seat);
    std::string words =
        fmt::format("Player {}, {}: {}, ", seat, log.setup.names[seat], count_of(player.organs, "organ"));
    words += log.turns.front().number <= last_kept ? fmt::format("slowest turn {:.1f} ms\n", player.max_ms)
                                                   : fmt::format("first turn {:.1f} ms, slowest other turn {:.1f} ms\n",
                                                                 player.first_turn_ms, player.max_ms);
    if (player.status == Status::Timeout && log.turns.size() == 1 && log.turns[0].players[seat].answer.lines.empty()) {
        words += "  Does it end its line and flush its stdout? If it is only slow to start, raise --first-turn-ms.\n";
    }
    if (const std::string lateness = lateness_in_words(player.slow_turns, player.first_turn_ms); !lateness.empty()) {
        words += fmt::format("  It {}\n", lateness);
    }
    if (player.was_starved) words += fmt::format("  {}\n", starvation_in_words("it", "this game"));
    for (const TurnRecord& turn : log.turns) {
        for (const std::string& reason : turn.players[seat].skipped) {
            if (reason.empty()) continue;
            return words + fmt::format("  {} skipped, the first on turn {}: {}\n",
                                       count_of(player.skipped_commands, "command"), turn.number, reason);
        }
    }
    return words;
}

class MatchCommand {
public:
    explicit MatchCommand(const MatchOptions& options)
        : options_(options),
          fork_(options.from.fork()),
          bots_{find_bot(options.bots[0]), find_bot(options.bots[1])},
          game_(new_game(options, bots_, fork_)),
          heading_(film_heading(game_.log().setup)) {
        check_outputs({{"--log", options.log},
                       {"--html", options.html},
                       printed_by("--json", options.json),
                       printed_by("--watch", options.watch)},
                      {options.map, options.from.log}, {options.bots[0], options.bots[1]});
    }

    void run() {
        try {
            play();
        } catch (...) {
            save();  // the turns played so far
            throw;
        }
        const bool prints_words = !options_.json && options_.log != "-" && options_.html != "-";
        const std::string result = options_.json ? result_text(game_.log()) : prints_words ? report() : "";
        do_both([this] { save(); }, [&] { print(result); });
        if (prints_words && !options_.log.empty()) print(printable("Log: " + options_.log) + "\n");
        if (prints_words && !options_.html.empty()) print(printable("Replay: " + options_.html) + "\n");
    }

private:
    using Clock = std::chrono::steady_clock;

    BotCommand command_for(int seat) const {
        BotCommand command{bots_[seat].arguments, {.in_users_terms = bots_[seat].in_users_terms}};
        if (fork_)
            command.wrap_answerer = [this, seat](Answerer& bot) {
                return std::make_unique<CatchingUp>(bot, *fork_, seat);
            };
        return command;
    }

    void play() {
        MatchListeners listeners{[this](const TurnEvents& events) { after_turn(events); }};
        if (options_.show_stderr)
            listeners.on_stderr = [this](int seat, std::string_view bytes) { echo_.add(seat, bytes); };
        listeners.lingers = options_.watch;
        if (options_.watch) screen_.show(heading_, frame_of(game_, {}));
        const auto processes = play_match(game_, {command_for(0), command_for(1)}, listeners);
        for (const int seat : kSeats) warn_of_memory(game_.log().setup.names[seat], processes[seat]);
    }

    void after_turn(const TurnEvents& events) {
        echo_.flush();
        const TurnRecord& turn = game_.log().turns.back();
        log_detail(fmt::format("turn {}: {} to {}", turn.number, count_of(turn.players[0].organs, "organ"),
                               turn.players[1].organs));
        if (options_.watch) screen_.show(heading_, frame_of(game_, events));
        // So that even kill -9 costs a slow game only its last second.
        if (Clock::now() > next_save_ && is_replaceable(options_.log)) {
            write_file(options_.log, log_text(game_.log()));
            next_save_ = Clock::now() + std::chrono::seconds(1);
        }
    }

    void save() const {
        if (!options_.log.empty()) write_file(options_.log, log_text(game_.log()));
        if (!options_.html.empty()) write_file(options_.html, page_of(film_of(game_.log(), "the game")));
    }

    std::string report() const {
        const MatchLog& log = game_.log();
        std::string words = "\n" + result_in_words(log) + "\n";
        for (const int seat : kSeats) words += player_in_words(log, seat, fork_ ? fork_->turn : 0);
        if (fork_) words += fmt::format("Played on from turn {} of {}\n", fork_->turn, options_.from.log);
        if (log.setup.seed && log.setup.league)
            words += fmt::format("League {}, seed {}\n", *log.setup.league, *log.setup.seed);
        if (options_.watch) return printable(words);
        Frame board = frame_of(game_, {});
        board.reports.clear();
        return draw_frame(heading_, board, wants_colour(STDOUT_FILENO)) + printable(words);
    }

    const MatchOptions& options_;
    std::optional<Fork> fork_;
    std::array<BotProgram, 2> bots_;
    RecordedGame game_;
    Film heading_;
    LiveScreen screen_;
    StderrEcho echo_;
    Clock::time_point next_save_ = Clock::now() + std::chrono::seconds(1);
};

}  // namespace

void add_match(CommandLine& line) {
    const auto options = std::make_shared<MatchOptions>();
    Subcommand command =
        line.add("match", "Play one game between two bots", "petri match mine.cpp dijkstra --seed 12 --html game.html");
    command.text("BOT0", options->bots[0], "", kBotHelp);
    command.text("BOT1", options->bots[1], "", "Its opponent");
    options->game.add_board_flags(command);
    command.text("--map", options->map, "FILE", "Play on a drawn board or a saved position");
    options->from.add_flags(command);
    command.exclude("--map", "--from");
    options->game.add_time_flags(command);
    command.text("--log", options->log, "FILE", "Write the game's log");
    command.text("--html", options->html, "FILE", "Write a page that replays the game");
    command.flag("--watch", options->watch, "Draw the game as it is played");
    command.flag("--stderr", options->show_stderr, "Show the bots' stderr as it comes");
    command.flag("--json", options->json, "Print the result as JSON");
    command.exclude("--watch", "--json");
    command.on_run([options] {
        MatchCommand(*options).run();
        return kExitDone;
    });
}

}  // namespace petri
