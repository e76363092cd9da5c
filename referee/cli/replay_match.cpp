#include "referee/cli/replay_match.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/bots/bot_program.h"
#include "referee/cli/replay_output.h"
#include "referee/games/cellularena/analysis/analysis_words.h"
#include "referee/games/cellularena/analysis/built_in_engine.h"
#include "referee/games/cellularena/analysis/findings.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/games/cellularena/replay/move.h"
#include "referee/games/cellularena/replay/recording.h"
#include "referee/games/cellularena/replay/verify.h"
#include "referee/games/cellularena/rules/ending.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/process/bot_process.h"
#include "referee/scenario/from_replay.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/view/stderr_echo.h"

namespace petri {
namespace {

// How to start an analyst as an Engine, if it is one: the built-in search, or any program that is given --analyse.
std::optional<std::vector<std::string>> engine_arguments(const BotProgram& analyst) {
    std::vector<std::string> arguments = analyst.arguments;
    if (std::ranges::count(arguments, "--analyse") > 0) return arguments;
    if (analyst.kind != BotProgram::Kind::BuiltIn || words_of_built_in(analyst.given).front() != "search")
        return std::nullopt;
    arguments.emplace_back("--analyse");
    return arguments;
}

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
        const Exercise exercise = exercise_at(engine, playback_, turn, seat, best);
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
                                  shell_word(options_.scenario))));
    }

    void save_map() const {
        write_file(options_.map, map_text(position_to_play_on()));
        say(printable(fmt::format("Saved the position after turn {}. To play on: petri match BOT0 BOT1 --map {}\n",
                                  turn_, shell_word(options_.map))));
    }

    Rerun feed(const BotProgram& bot, int seat, int last_turn) const {
        StderrEcho echo;
        const auto on_stderr = [&](std::string_view bytes) {
            if (options_.show_stderr) echo.add(seat, bytes);
        };
        BotProcess process(bot.arguments, on_stderr,
                           {.turns_played = playback_.start(), .in_users_terms = bot.in_users_terms});
        BotProcess::await_start({&process});
        return rerun(playback_, seat, last_turn, process, options_.turn_ms);
    }

    // The seat that this bot played, if the log shows which; otherwise both.
    std::vector<int> seats_for(const BotProgram& bot) const {
        if (options_.seat) return {*options_.seat};
        const MatchSetup& setup = recorded_.setup;
        for (const auto& [known, label] : {std::pair{setup.bots, bot.given}, {setup.names, bot.name}}) {
            const auto seats = std::ranges::count(known, label);
            if (seats == 1) return {known[0] == label ? 0 : 1};
            if (seats == 2) break;
        }
        log_info(fmt::format("The log does not show which seat is {}'s, so it takes each; --seat chooses", bot.name));
        return {0, 1};
    }

    void rerun_bot() {
        const BotProgram bot = find_bot(options_.rerun_bot);
        for (const int seat : seats_for(bot)) {
            findings_.reruns.push_back(feed(bot, seat, turn_));
            say(rerun_in_words(findings_.reruns.back(), playback_, bot.name));
        }
    }

    Rerun consult(const BotProgram& analyst, int seat) const {
        log_info(fmt::format("analysing player {}'s turns with {}", seat, analyst.given));
        Rerun opinion = feed(analyst, seat, playback_.last_turn());
        if (opinion.answers.empty() || opinion.answers.back().status == Status::Ok) return opinion;
        const std::string failure =
            fmt::format("on turn {} the analyst {}", opinion.last_turn(), opinion.answers.back().problem);
        if (opinion.answers.size() == 1) throw Error(failure);
        log_warning(failure);
        return opinion;
    }

    BotProgram find_analyst() const {
        return options_.analyst.empty() ? find_built_in(std::string(kDefaultAnalyst)) : find_bot(options_.analyst);
    }

    template <typename Use>
    auto with_engine(const std::vector<std::string>& arguments, Use use) const {
        StderrEcho echo;
        BotProcess process(arguments, [&](std::string_view bytes) {
            if (options_.show_stderr) echo.add(options_.seat.value_or(0), bytes);
        });
        process.allow_answers_of(Engine::kLargestAnswer);
        Engine engine(process, options_.turn_ms);
        return use(engine);
    }

    Analysis analysis_by(const BotProgram& analyst) const {
        const auto arguments = engine_arguments(analyst);
        if (!arguments) return analyse(playback_, {consult(analyst, 0), consult(analyst, 1)});
        log_info("analysing with " + analyst.given);
        return with_engine(*arguments, [&](Engine& engine) { return analyse(playback_, engine); });
    }

    void try_move() {
        playback_.require_play_after(turn_);
        const int seat = *options_.seat;
        const Move tried = typed_move("--try", *options_.tried, playback_.position_after(turn_), seat);
        const BotProgram analyst = find_analyst();
        const auto arguments = engine_arguments(analyst);
        if (!arguments) {
            throw Error(fmt::format("{} cannot value a given move: --try needs search as its analyst", analyst.name));
        }
        findings_.what_if = with_engine(
            *arguments, [&](Engine& engine) { return weigh_moves(engine, playback_, turn_ + 1, seat, tried); });
        say(what_if_in_words(*findings_.what_if));
        say(printable(fmt::format("\nTo play it out: petri match BOT0 BOT1 --from {} --turn {} --seat {} --play {}\n",
                                  shell_word(options_.log), turn_, seat, shell_word(move_in_words(tried)))));
    }

    void run_analyst() {
        const Analysis& analysis = findings_.analysis.emplace(analysis_by(find_analyst()));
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
