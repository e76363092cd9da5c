#include "referee/scenario/match_facts.h"

#include <fmt/core.h>

#include <cmath>

#include "referee/games/cellularena/log/match_summary.h"
#include "shared/game/facing.h"

namespace petri {

Facts MatchFacts::facts() const {
    const Position& position = game_.position();
    Facts facts{{"winner", "none"},
                {"ending", "none"},
                {"lead", count_organs(position.board, bot_seat_) - count_organs(position.board, 1 - bot_seat_)},
                {std::string(kCostFact), std::lround(100 * cost_)}};
    if (const std::optional<Outcome>& outcome = game_.log().outcome) {
        const std::optional<int> winner = outcome->winner();
        facts[0].value = winner ? std::to_string(*winner) : "draw";
        facts[1].value = name_of(outcome->ending);
    }
    for (const int seat : kSeats) {
        const auto add = [&](std::string_view name, int value) {
            facts.emplace_back(fmt::format("{}_{}", name, seat), value);
        };
        add("organs", count_organs(position.board, seat));
        add("roots", count_roots(position.board, seat));
        add("income", income_of(position.board, seat).total());
        add("skipped", summary_of(game_.log(), seat).skipped_commands);
        for (const Protein protein : kProteins) add(std::string(1, letter_of(protein)), position.stocks[seat][protein]);
    }
    return facts;
}

std::optional<std::string> MatchFacts::describe(Coord cell) const {
    const Board& board = game_.position().board;
    if (!board.contains(cell)) return std::nullopt;
    const Organ& organ = board[cell].organ;
    if (board[cell].is_organ())
        return fmt::format("{} {} {}", organ.owner, name_of(organ.type), letter_of(organ.facing));
    if (board[cell].is_source()) return std::string(1, letter_of(board[cell].protein));
    return board[cell].is_wall() ? "wall" : "empty";
}

}  // namespace petri
