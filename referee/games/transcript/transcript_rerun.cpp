#include "referee/games/transcript/transcript_rerun.h"

#include "referee/process/bot_process.h"

namespace petri {

TranscriptRerun rerun(const Transcript& transcript, int seat, int last_turn, const BotCommand& bot, int limit_ms) {
    BotProcess process(bot.arguments, bot.on_stderr, bot.options);
    BotProcess::await_start({&process});
    TranscriptRerun result{seat};
    for (int turn = 1; turn <= last_turn; ++turn) {
        for (const Exchange& exchange : transcript.turns.at(turn - 1).exchanges) {
            if (exchange.seat != seat) continue;
            process.tell(exchange.input);
            if (exchange.lines == 0) continue;
            result.steps.push_back({turn, exchange.answer, process.ask("", exchange.lines, limit_ms)});
            if (result.steps.back().now.is_missing()) return result;
        }
    }
    return result;
}

}  // namespace petri
