#include "referee/games/cellularena/match/match.h"

#include <fmt/core.h>

#include "referee/process/bot_process.h"
#include "referee/runs/game_result.h"
#include "referee/support/text.h"
#include "shared/protocol/command_parser.h"

namespace petri {
namespace {

// A line that is no command is the bot's own fault, unless it is an error or a launcher's banner, as `make run` prints.
std::optional<std::string> failure_behind(const std::string& first_line, BotProcess& bot) {
    constexpr int kMostLines = 8;
    constexpr int kPatienceMs = 500;
    for (int lines = 0; lines < kMostLines; ++lines) {
        const Answer next = bot.ask("", 1, kPatienceMs);
        if (next.status != Status::Ok) break;
        if (parse_command(next.lines[0]))
            return fmt::format("printed {} on stdout before its answer", quote(first_line));
    }
    const auto exit = bot.await_exit(std::chrono::milliseconds(100));
    if (!exit || exit->is_success()) return std::nullopt;
    return fmt::format("printed {} and {}", quote(first_line), exit->in_words());
}

ProcessReport report_on(BotProcess& bot, const MatchLog& log, int seat) {
    ProcessReport process;
    const Answer first = log.turns.empty() ? Answer() : log.turns[0].players[seat].answer;
    if (first.is_missing()) process.failure_to_start = first.problem;
    if (first.status == Status::Invalid) process.failure_to_start = failure_behind(first.lines.at(0), bot);
    process.peak_memory = bot.stop();
    return process;
}

}  // namespace

TurnEvents play_next_turn(RecordedGame& game, Answerer& first, Answerer& second) {
    const TimeLimits& limits = game.log().setup.limits;
    const int limit = game.log().turns.empty() ? limits.first_turn : limits.turn;
    std::array<Answer, 2> answers;
    answers[0] = first.ask(game.input_for(0), game.lines_wanted(0), limit);
    answers[1] = second.ask(game.input_for(1), game.lines_wanted(1), limit);
    return game.play(std::move(answers));
}

std::array<ProcessReport, 2> play_match(RecordedGame& game, std::array<BotCommand, 2> commands,
                                        const MatchListeners& listeners) {
    game.set_id(new_game_id());
    const int turns_before_log = game.position().turn - static_cast<int>(game.log().turns.size());
    for (BotCommand& command : commands) command.options.turns_played = turns_before_log;
    BotProcess first(commands[0].arguments, commands[0].on_stderr, commands[0].options);
    BotProcess second(commands[1].arguments, commands[1].on_stderr, commands[1].options);
    BotProcess::take_turns({&first, &second});
    BotProcess::await_start({&first, &second});
    const auto for_first = commands[0].wrap_answerer ? commands[0].wrap_answerer(first) : nullptr;
    const auto for_second = commands[1].wrap_answerer ? commands[1].wrap_answerer(second) : nullptr;
    while (!game.is_over()) {
        const TurnEvents events =
            play_next_turn(game, for_first ? *for_first : first, for_second ? *for_second : second);
        if (listeners.lingers) {
            first.pause();
            second.pause();
        }
        if (listeners.after_turn) listeners.after_turn(events);
    }
    return {report_on(first, game.log(), 0), report_on(second, game.log(), 1)};
}

}  // namespace petri
