#include "referee/games/cellularena/replay/rerun.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/support/text.h"
#include "shared/protocol/command_writer.h"

namespace petri {
namespace {

std::string meaning_of(WrittenCommand command) {
    command.message.clear();
    return command.is_malformed ? command.text : to_text(command);
}

bool says_the_same(const Answer& one, const Answer& other) {
    if (one.is_missing() || other.is_missing()) return one.status == other.status;
    return std::ranges::equal(parse_move(one.lines), parse_move(other.lines), {}, meaning_of, meaning_of);
}

std::string times_in_words(const Rerun& rerun) {
    constexpr int kTurnsInRow = 10;
    std::string words = "Milliseconds for each turn:";
    for (int turn = rerun.first_turn; turn <= rerun.last_turn(); ++turn) {
        if ((turn - rerun.first_turn) % kTurnsInRow == 0) words += fmt::format("\n  from turn {:3}:", turn);
        words += fmt::format(" {:6.1f}", rerun.answer(turn).milliseconds);
    }
    return rerun.answers.empty() ? "" : words + '\n';
}

}  // namespace

Rerun rerun(const Playback& playback, int seat, int last_turn, Answerer& bot, int limit_ms) {
    Rerun result{seat, playback.start() + 1};
    for (int turn = result.first_turn; turn <= last_turn; ++turn) {
        result.answers.push_back(bot.ask(playback.input(turn, seat), playback.lines_wanted(turn, seat), limit_ms));
        if (result.answers.back().is_missing()) break;
    }
    return result;
}

std::vector<int> differing_turns(const Rerun& rerun, const Playback& playback) {
    std::vector<int> turns;
    for (int turn = rerun.first_turn; turn <= rerun.last_turn(); ++turn) {
        if (!playback.is_own(turn, rerun.seat)) continue;
        if (!says_the_same(rerun.answer(turn), playback.played(turn, rerun.seat).answer)) turns.push_back(turn);
    }
    return turns;
}

std::string rerun_in_words(const Rerun& rerun, const Playback& playback, const std::string& bot_name) {
    const std::vector<int> turns = differing_turns(rerun, playback);
    std::string words;
    for (const int turn : turns) {
        words +=
            fmt::format("turn {}, player {}\n  recorded: {}\n  now:      {}\n", turn, rerun.seat,
                        answer_in_words(playback.played(turn, rerun.seat).answer), answer_in_words(rerun.answer(turn)));
    }
    const int first_own = std::max(rerun.first_turn, playback.log().setup.first_own_turns[rerun.seat]);
    const std::string all = count_of(std::max(rerun.last_turn() + 1 - first_own, 0), "turn");
    words += fmt::format("As player {}, {} ", rerun.seat, bot_name);
    words += turns.empty() ? fmt::format("gives the same answers on all {}.\n", all)
                           : fmt::format("differs on {} of {}, first on turn {}.\n", turns.size(), all, turns.front());
    if (!rerun.answers.empty() && rerun.answers.back().is_missing()) {
        words += fmt::format("On turn {} it {}.\n", rerun.last_turn(), rerun.answers.back().problem);
    }
    return printable(words + times_in_words(rerun));
}

}  // namespace petri
