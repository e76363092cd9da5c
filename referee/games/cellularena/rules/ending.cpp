#include "referee/games/cellularena/rules/ending.h"

#include <algorithm>

#include "shared/game/constants.h"
#include "shared/game/facing.h"

namespace petri {
namespace {

bool can_progress(const Position& position, int seat) {
    const auto is_affordable = [&](const Stock& cost) { return position.stocks[seat].covers(cost); };
    return std::ranges::any_of(kOrganCosts, is_affordable) || income_of(position.board, seat).total() > 0;
}

std::optional<Ending> ending_of(const Position& position, std::array<int, 2> organs, std::array<bool, 2> out) {
    if (out[0] || out[1]) return Ending::Forfeit;
    if (organs[0] == 0 || organs[1] == 0) return Ending::WipeOut;
    const std::array stuck{!can_progress(position, 0), !can_progress(position, 1)};
    if (stuck[0] && stuck[1]) return Ending::Stalemate;
    if ((stuck[0] && organs[0] < organs[1]) || (stuck[1] && organs[1] < organs[0])) return Ending::Starvation;
    if (std::ranges::none_of(position.board, &Cell::is_free)) return Ending::FullBoard;
    if (position.turn >= kLastTurn) return Ending::LastTurn;
    return std::nullopt;
}

}  // namespace

std::optional<Outcome> outcome_of(const Position& position, std::array<bool, 2> out) {
    const std::array organs{count_organs(position.board, 0), count_organs(position.board, 1)};
    const auto ending = ending_of(position, organs, out);
    if (!ending) return std::nullopt;

    Outcome outcome{*ending, {out[0] ? -1 : organs[0], out[1] ? -1 : organs[1]}};
    outcome.tie_break = outcome.scores[0] == outcome.scores[1];
    if (outcome.tie_break) outcome.scores = {position.stocks[0].total(), position.stocks[1].total()};
    return outcome;
}

}  // namespace petri
