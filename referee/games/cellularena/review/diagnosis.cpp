// A move is a command for each organism, and as a rule only one of them is at fault. So the played move is mended in
// one organism at a time, the analyst says which mending gains most, and rules name the difference that it makes.

#include "referee/games/cellularena/review/diagnosis.h"

#include <algorithm>

#include "referee/games/cellularena/analysis/what_if.h"
#include "referee/games/cellularena/rules/turn.h"

namespace petri {
namespace {

void play_and_count(Position& position, int seat, const Move& own, const Move& enemy, double weight,
                    OrganDeaths& deaths) {
    std::array<std::vector<Command>, 2> commands;
    commands[seat] = exact_move(own, position, seat).commands;
    commands[1 - seat] = exact_move(enemy, position, 1 - seat).commands;
    const TurnEvents events = play_turn(position, commands);
    for (const TurnEvents::Death& death : events.deaths)
        (death.organ.owner == seat ? deaths.own : deaths.enemy) += weight;
}

struct Mending {
    std::optional<Growth> played;  // none for an organism that waits
    std::optional<Growth> advised;
    std::vector<Command> commands;  // of the whole move
};

std::optional<Growth> growth_of(int organism, const ExactMove& move, const Board& board) {
    const auto found = std::ranges::find(move.growths, organism,
                                         [&](const Growth& growth) { return board[growth.from].organ.root_id; });
    return found == move.growths.end() ? std::nullopt : std::optional(*found);
}

bool is_same_growth(const std::optional<Growth>& one, const std::optional<Growth>& other) {
    if (!one || !other) return !one && !other;
    const bool faces = one->organ.type != OrganType::Basic && one->organ.type != OrganType::Root;
    return one->target == other->target && one->from == other->from && one->organ.type == other->organ.type &&
           (!faces || one->organ.facing == other->organ.facing);
}

// The advised command comes first, so that it has the first claim on the stock.
Mending mending_of(int organism, const ExactMove& played, const ExactMove& best, const Position& position, int seat) {
    Mending mending{growth_of(organism, played, position.board), growth_of(organism, best, position.board)};
    const auto is_organisms = [&](const Growth& growth) {
        return position.board[growth.from].organ.root_id == organism;
    };
    Move move;
    for (std::size_t i = 0; i < best.growths.size(); ++i) {
        if (is_organisms(best.growths[i])) move.emplace_back(best.commands[i]);
    }
    for (std::size_t i = 0; i < played.growths.size(); ++i) {
        const bool collides = mending.advised && mending.advised->target == played.growths[i].target;
        if (!is_organisms(played.growths[i]) && !collides) move.emplace_back(played.commands[i]);
    }
    mending.commands = exact_move(move, position, seat).commands;
    return mending;
}

std::vector<SkippedCommand> skipped_in(const Move& move, const ExactMove& exact) {
    std::vector<SkippedCommand> skipped;
    for (std::size_t i = 0; i < move.size(); ++i) {
        if (!exact.skipped[i].empty()) skipped.push_back({move[i], exact.skipped[i]});
    }
    return skipped;
}

}  // namespace

Forecast forecast_of(const MoveValue& move, const std::vector<LikelyReply>& replies, const Position& position,
                     int seat) {
    Forecast forecast{.next = position, .end = position};
    play_and_count(forecast.next, seat, move.commands, {}, 0, forecast.at_once);
    for (const LikelyReply& reply : replies) {
        Position next = position;
        play_and_count(next, seat, move.commands, reply.commands, reply.share, forecast.at_once);
    }
    for (const std::array<Move, 2>& turn : move.line)
        play_and_count(forecast.end, seat, turn[seat], turn[1 - seat], 1, forecast.in_line);
    return forecast;
}

Diagnosis diagnose(Engine& engine, int evaluations, const Position& position, int seat, const Move& played,
                   const Move& best) {
    const ExactMove exact_played = exact_move(played, position, seat);
    const ExactMove exact_best = exact_move(best, position, seat);
    Question question{{evaluations, kTurnsOfALine}, {exact_played.commands}};
    std::vector<Mending> mendings;
    for (const Cell& cell : position.board) {
        if (!cell.is_organ_of(seat) || cell.organ.type != OrganType::Root) continue;
        Mending mending = mending_of(cell.organ.root_id, exact_played, exact_best, position, seat);
        if (is_same_growth(mending.played, mending.advised)) continue;
        question.moves.push_back(mending.commands);
        mendings.push_back(std::move(mending));
    }
    if (mendings.empty()) return {};

    const Opinion opinion = engine.ask(position, seat, question);
    const auto first_mended = opinion.moves.begin() + 2;  // after the engine's own move, and the played one
    const auto mended = std::ranges::max_element(first_mended, opinion.moves.end(), {}, &MoveValue::value);
    const Mending& mending = mendings[mended - first_mended];
    Diagnosis diagnosis = kind_of({position,
                                   seat,
                                   skipped_in(played, exact_played),
                                   {mending.played, forecast_of(opinion.moves[1], opinion.replies, position, seat)},
                                   {mending.advised, forecast_of(*mended, opinion.replies, position, seat)}});
    if (mending.advised) diagnosis.cell = mending.advised->target;
    return diagnosis;
}

}  // namespace petri
