#include "referee/match/match.h"

#include <fmt/core.h>

#include "referee/process/bot_process.h"
#include "referee/support/diagnostics.h"

namespace petri {

TurnEvents play_next_turn(RecordedGame& game, Answerer& first, Answerer& second) {
    const TimeLimits& limits = game.log().setup.limits;
    const int limit = game.log().turns.empty() ? limits.first_turn : limits.turn;
    std::array<Answer, 2> answers;
    answers[0] = first.ask(game.input_for(0), game.lines_wanted(0), limit);
    answers[1] = second.ask(game.input_for(1), game.lines_wanted(1), limit);
    return game.play(std::move(answers));
}

std::array<std::int64_t, 2> play_match(RecordedGame& game, std::array<BotCommand, 2> commands,
                                       const MatchListeners& listeners) {
    const auto listener_for = [&](int seat) -> BotProcess::StderrListener {
        if (!listeners.on_stderr) return {};
        return [&listeners, seat](std::string_view bytes) { listeners.on_stderr(seat, bytes); };
    };
    const int turns_before_log = game.position().turn - static_cast<int>(game.log().turns.size());
    for (BotCommand& command : commands) command.options.turns_played = turns_before_log;
    BotProcess first(commands[0].arguments, listener_for(0), commands[0].options);
    BotProcess second(commands[1].arguments, listener_for(1), commands[1].options);
    first.take_turns_with(second);
    second.take_turns_with(first);
    BotProcess::await_start({&first, &second});
    const auto for_first = commands[0].go_between ? commands[0].go_between(first) : nullptr;
    const auto for_second = commands[1].go_between ? commands[1].go_between(second) : nullptr;
    while (!game.is_over()) {
        const TurnEvents events =
            play_next_turn(game, for_first ? *for_first : first, for_second ? *for_second : second);
        if (listeners.lingers) {
            first.pause();
            second.pause();
        }
        if (listeners.after_turn) listeners.after_turn(events);
    }
    return {first.stop(), second.stop()};
}

void check_memory(const std::string& name, std::int64_t peak_bytes) {
    if (peak_bytes <= kCodinGameMemory) return;
    log_warning(fmt::format("{} used {} MB of memory; CodinGame would stop it at {} MB", name, peak_bytes >> 20,
                            kCodinGameMemory >> 20));
}

}  // namespace petri
