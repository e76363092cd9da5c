#include <fmt/core.h>

#include <memory>

#include "referee/bots/bot_program.h"
#include "referee/cli/replay.h"
#include "referee/games/cellularena/analysis/consulted_bot.h"
#include "referee/games/cellularena/analysis/engine.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/games/cellularena/replay/recording.h"
#include "referee/games/cellularena/replay/verify.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/games/cellularena/rules/turn.h"
#include "referee/runs/league/named_bots.h"
#include "referee/scenario/from_replay.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/view/reports/analysis_report.h"
#include "referee/view/stderr_echo.h"

namespace petri {
namespace {

class MatchReplay {
public:
    MatchReplay(const JsonValue& recording, const ReplayOptions& options)
        : options_(options),
          file_(recording.file()),
          recorded_(match_in(recording)),
          playback_(recorded_, file_),
          film_(film_of(playback_)),
          turn_(chosen_frame(film_, options).step),
          findings_{options.verify, first_difference(recorded_, playback_)} {
        if (!findings_.difference) findings_.difference = difference_in_result(recording, playback_);
    }

    int run() {
        const int status = report_check(findings_.difference, file_, options_);
        if (options_.verify && !findings_.difference) say(printable(result_in_words(playback_.log())) + "\n");
        if (options_.input_seat) print_input(*options_.input_seat);
        if (!options_.map.empty()) save_map();
        if (!options_.scenario.empty()) save_scenario();
        if (!options_.rerun_bot.empty()) rerun_bot();
        if (options_.analyse) run_analyst();
        if (options_.tried) try_move();
        present(film_, options_);
        if (options_.json) print(findings_json(playback_, findings_));
        return status;
    }

private:
    void say(const std::string& words) const {
        if (!options_.prints_data()) print(words);
    }

    void print_input(int seat) const {
        for (int turn = playback_.start() + 1; turn <= turn_; ++turn) print(playback_.input(turn, seat));
    }

    const Position& position_to_play_on() const {
        const Position& position = playback_.position_after(turn_);
        if (turn_ > playback_.start() && outcome_of(position)) {
            throw error_at(file_, 0, 0,
                           fmt::format("the game is over after turn {}; name an earlier one with --turn", turn_));
        }
        return position;
    }

    void save_scenario() const {
        const int turn = position_to_play_on().turn + 1;
        const int seat = options_.seat.value_or(0);
        BuiltInEngine engine;
        const Move best = weigh_moves(engine, playback_, turn, seat, {}, {}).best.commands;
        const Exercise exercise = exercise_at(playback_, turn, seat, best);
        const std::string about = exercise.is_confirmed_mistake()
                                      ? fmt::format("The move played on turn {} was a mistake. The analyst plays {}.",
                                                    turn, move_in_words(best))
                                      : fmt::format("On turn {} the analyst plays {}.", turn, move_in_words(best));
        write_file(options_.scenario, scenario_text(playback_, exercise, about));
        if (!exercise.is_confirmed_mistake()) {
            log_warning(
                fmt::format("a stronger search finds no clear mistake in P{}'s move on turn {}, so that move may "
                            "pass this scenario; petri review finds the turns that had one",
                            seat, turn));
        }
        say(printable(fmt::format("Saved a scenario. {}\nTo try a bot on it: petri scenario {} --bot BOT\n", about,
                                  shell_path(options_.scenario))));
    }

    void save_map() const {
        write_file(options_.map, map_text(position_to_play_on()));
        say(printable(fmt::format("Saved the position after turn {}. To play on: petri match BOT0 BOT1 --map {}\n",
                                  turn_, shell_path(options_.map))));
    }

    // Its last, unfinished line of stderr is shown when it is destroyed.
    ConsultedBot consult(const BotProgram& bot) const {
        return {bot, playback_, options_.turn_ms,
                [this, echo = std::make_shared<StderrEcho>()](int seat, std::string_view bytes) {
                    if (options_.show_stderr) echo->add(seat, bytes);
                }};
    }

    ConsultedBot analyst() const {
        return consult(options_.analyst.empty() ? find_built_in(std::string(kDefaultAnalyst))
                                                : find_bot_or_version(options_.analyst));
    }

    void rerun_bot() {
        const BotProgram bot = find_bot_or_version(options_.rerun_bot);
        for (const int seat : options_.seat ? std::vector{*options_.seat} : consult(bot).own_seats()) {
            findings_.reruns.push_back(consult(bot).feed(seat, turn_));
            say(rerun_in_words(findings_.reruns.back(), playback_, bot.name));
        }
    }

    void try_move() {
        playback_.require_play_after(turn_);
        const int seat = *options_.seat;
        const Move tried = typed_move("--try", *options_.tried, playback_.position_after(turn_), seat);
        findings_.what_if = analyst().weigh(turn_ + 1, seat, tried);
        say(what_if_in_words(*findings_.what_if));
        say(printable(fmt::format("\nTo play it out: petri match BOT0 BOT1 --from {} --turn {} --seat {} --play {}\n",
                                  shell_path(options_.log), turn_, seat, shell_word(move_in_words(tried)))));
    }

    void run_analyst() {
        const Analysis& analysis = findings_.analysis.emplace(analyst().analysis());
        add_analysis(film_, analysis);
        const bool has_curve = analysis.has_values();
        if (!has_curve)
            log_warning("the analyst wrote no @value line to stderr, so there is no curve of who is winning");
        if (options_.prints_data()) return;
        if (options_.turn) {
            print_chosen_frame(film_, options_);
        } else {
            print((has_curve ? analysis_in_words(analysis, playback_) : "") + printable(film_.ending) + "\n");
        }
    }

    const ReplayOptions& options_;
    std::string file_;
    MatchLog recorded_;
    Playback playback_;
    Film film_;
    int turn_;
    Findings findings_;
};

}  // namespace

int replay_match(const JsonValue& recording, const ReplayOptions& options) {
    return MatchReplay(recording, options).run();
}

}  // namespace petri
