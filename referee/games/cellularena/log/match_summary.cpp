#include "referee/games/cellularena/log/match_summary.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/support/sha1.h"
#include "referee/support/text.h"

namespace petri {
namespace {

std::string forfeits_in_words(const TurnRecord& turn) {
    std::string words;
    for (const int seat : {0, 1}) {
        const Answer& answer = turn.players[seat].answer;
        if (answer.status == Status::Ok) continue;
        words += fmt::format("{}on turn {} player {} {}", words.empty() ? "" : "; ", turn.number, seat, answer.problem);
    }
    return words;
}

}  // namespace

PlayerSummary summary_of(const MatchLog& log, int seat) {
    if (log.turns.empty()) return {};
    const PlayerTurn& last = log.turns.back().players[seat];
    PlayerSummary summary{last.answer.status, last.answer.problem, last.organs};
    std::vector<const Answer*> answers;
    for (const TurnRecord& turn : log.turns) {
        const PlayerTurn& player = turn.players[seat];
        for (const std::string& reason : player.skipped) summary.skipped_commands += reason.empty() ? 0 : 1;
        summary.slow_turns += !answers.empty() && player.answer.milliseconds > TimeLimits{}.turn ? 1 : 0;
        answers.push_back(&player.answer);
    }
    summary.times = times_of(answers);
    return summary;
}

std::string lateness_in_words(std::int64_t slow_turns, double slowest_first_turn_ms, bool may_be_more) {
    constexpr TimeLimits kSite;
    std::string words;
    if (slow_turns > 0) {
        words =
            fmt::format("over {} ms on {}{}", kSite.turn, may_be_more ? "at least " : "", count_of(slow_turns, "turn"));
    }
    if (slowest_first_turn_ms > kSite.first_turn) {
        words += fmt::format("{}over {} ms on a first turn", words.empty() ? "" : ", and ", kSite.first_turn);
    }
    return words.empty() ? "" : fmt::format("took {}; on CodinGame that loses the game.", words);
}

std::string starvation_in_words(std::string_view who, std::string_view games) {
    return fmt::format(
        "The machine was busy: {} was starved of processor time in {}. The waiting was not charged to it, but a bot "
        "that reads the wall clock thinks less.",
        who, games);
}

std::int64_t digest_of_answers(const MatchLog& log) {
    std::string answers;
    for (const TurnRecord& turn : log.turns) {
        for (const PlayerTurn& player : turn.players) {
            for (const std::string& line : player.answer.lines) (answers += line) += '\n';
            answers += '\r';
        }
    }
    return kLeastDigest + std::stoll(fingerprint_of(answers).substr(0, 12), nullptr, 16);
}

std::vector<std::string_view> stderr_by_turn(const MatchLog& log, int seat) {
    std::vector<std::string_view> texts;
    texts.reserve(log.turns.size());
    for (const TurnRecord& turn : log.turns) texts.emplace_back(turn.players[seat].answer.stderr_text);
    return texts;
}

int last_turn_of(const MatchLog& log) { return log.turns.empty() ? 0 : log.turns.back().number; }

std::string ending_in_words(const MatchLog& log) {
    if (!log.outcome || log.turns.empty()) return "the game was stopped before its end";
    const TurnRecord& last = log.turns.back();
    const int behind = last.players[0].organs < last.players[1].organs ? 0 : 1;
    switch (log.outcome->ending) {
        case Ending::Forfeit: return forfeits_in_words(last);
        case Ending::WipeOut:
            return log.outcome->tie_break ? "both players were wiped out"
                                          : fmt::format("player {} was wiped out", behind);
        case Ending::Stalemate: return "neither player can grow any more";
        case Ending::Starvation: return fmt::format("player {} is behind and cannot grow any more", behind);
        case Ending::FullBoard: return "the board is full";
        case Ending::LastTurn: break;
    }
    return "the last turn was played";
}

std::string result_in_words(const MatchLog& log) {
    const std::string turns = count_of(last_turn_of(log), "turn");
    if (!log.outcome) return fmt::format("The game was stopped after {}.", turns);
    const auto [low, high] = std::ranges::minmax(log.outcome->scores);
    const auto winner = log.outcome->winner();
    const std::string who = winner ? fmt::format("{} (player {}) wins", log.setup.names[*winner], *winner) : "A draw,";
    return fmt::format("{} {} to {}{} after {}: {}.", who, high, low,
                       log.outcome->tie_break ? " on the tie-break of total stock" : "", turns, ending_in_words(log));
}

}  // namespace petri
