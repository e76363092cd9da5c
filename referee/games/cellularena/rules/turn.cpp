#include "referee/games/cellularena/rules/turn.h"

#include <algorithm>

#include "shared/game/constants.h"
#include "shared/game/facing.h"

namespace petri {
namespace {

void give_birth(Position& position, Growth growth, TurnEvents& events) {
    growth.organ.id = position.next_id++;
    if (growth.organ.type == OrganType::Root) growth.organ.root_id = growth.organ.id;
    Cell& cell = position.board[growth.target];
    events.births.push_back({growth, std::nullopt});
    if (cell.is_source()) {
        position.stocks[growth.organ.owner][cell.protein] += kAbsorbedProteins;
        events.births.back().absorbed = cell.protein;
    }
    cell = Cell::holding(growth.organ);
}

void grow(Position& position, const std::vector<Growth>& accepted, TurnEvents& events) {
    std::vector<Coord> targets(accepted.size());
    std::ranges::transform(accepted, targets.begin(), &Growth::target);
    for (const Coord target : in_id_order(targets)) {
        if (std::ranges::count(targets, target) > 1) {
            position.board[target] = Cell::wall();
            events.collisions.push_back(target);
        } else {
            give_birth(position, *std::ranges::find(accepted, target, &Growth::target), events);
        }
    }
}

void harvest(Position& position, TurnEvents& events) {
    for (const Coord cell : position.board.cells()) {
        if (!position.board[cell].is_source()) continue;
        const Protein protein = position.board[cell].protein;
        for (const int seat : kSeats) {
            if (!is_faced_by(position.board, cell, seat, OrganType::Harvester)) continue;
            ++position.stocks[seat][protein];
            events.harvests.push_back({seat, cell, protein});
        }
    }
}

void kill_subtree(Board& board, Coord cell, TurnEvents& events) {
    if (!board[cell].is_organ()) return;  // it has died with an ancestor
    const Organ organ = board[cell].organ;
    events.deaths.push_back({cell, organ});
    board[cell] = Cell{};
    for (const Direction direction : kDirections) {
        const Coord beside = neighbour(cell, direction);
        if (board.contains(beside) && board[beside].organ.parent_id == organ.id) kill_subtree(board, beside, events);
    }
}

// All strikes are found before any organ is removed, so a tentacle that dies still strikes.
void attack(Board& board, TurnEvents& events) {
    for (const Coord cell : board.cells()) {
        const Organ& organ = board[cell].organ;
        if (!board[cell].is_organ() || organ.type != OrganType::Tentacle) continue;
        const Coord faced = neighbour(cell, organ.facing);
        if (board.contains(faced) && board[faced].is_organ_of(1 - organ.owner)) {
            events.attacks.push_back({organ.owner, cell, faced});
        }
    }
    for (const TurnEvents::Attack& strike : events.attacks) kill_subtree(board, strike.victim, events);
}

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

TurnEvents play_turn(Position& position, const std::array<std::vector<Command>, 2>& commands) {
    TurnEvents events;
    std::vector<Growth> accepted;
    for (const int seat : kSeats) {
        Judge judge(position, seat);
        for (const Command& command : commands[seat]) events.skipped[seat].push_back(judge.judge(command));
        position.stocks[seat] = judge.stock_left();
        accepted.insert(accepted.end(), judge.accepted().begin(), judge.accepted().end());
    }
    grow(position, accepted, events);
    harvest(position, events);
    attack(position.board, events);
    ++position.turn;
    return events;
}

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
