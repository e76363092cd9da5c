// A move is a command for each organism, and as a rule only one of them is at fault. So the played move is mended in
// one organism at a time, the analyst says which mending gains most, and rules name the difference that it makes.

#include "referee/games/cellularena/review/diagnosis.h"

#include <algorithm>
#include <cmath>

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

double odds_of(double value) {
    constexpr double kSurest = 0.95;  // keeps a won game's odds finite
    return std::atanh(kSurest * value);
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

// The advised commands come first, so that they have the first claim on the stock.
std::vector<Command> mended(const Move& played, const Move& best, const std::vector<int>& organisms,
                            const Position& position, int seat) {
    Move move;
    std::vector<Coord> targets;
    for (const bool is_advice : {true, false}) {
        const ExactMove exact = exact_move(is_advice ? best : played, position, seat);
        for (std::size_t i = 0; i < exact.growths.size(); ++i) {
            const Growth& growth = exact.growths[i];
            const bool is_mended = std::ranges::count(organisms, position.board[growth.from].organ.root_id) > 0;
            if (is_mended != is_advice || std::ranges::count(targets, growth.target) > 0) continue;
            move.emplace_back(exact.commands[i]);
            if (is_advice) targets.push_back(growth.target);
        }
    }
    return exact_move(move, position, seat).commands;
}

std::vector<Mending> mendings_of(Engine& engine, int evaluations, const Position& position, int seat,
                                 const Move& played, const Move& best) {
    const ExactMove exact_played = exact_move(played, position, seat);
    const ExactMove exact_best = exact_move(best, position, seat);
    const Board& board = position.board;
    Question question{{evaluations, kTurnsOfALine}, {exact_played.commands}};
    std::vector<Mending> mendings;
    for (const Cell& cell : board) {
        if (!cell.is_organ_of(seat) || cell.organ.type != OrganType::Root) continue;
        const int organism = cell.organ.root_id;
        if (is_same_growth(growth_of(organism, exact_played, board), growth_of(organism, exact_best, board))) continue;
        question.moves.push_back(mended(played, best, {organism}, position, seat));
        mendings.push_back({organism});
    }
    if (mendings.empty()) return {};

    const Opinion opinion = engine.ask(position, seat, question);
    const MoveValue& as_played = opinion.moves[1];  // after the engine's own move
    const Forecast played_forecast = forecast_of(as_played, opinion.replies, position, seat);
    for (std::size_t i = 0; i < mendings.size(); ++i) {
        Mending& mending = mendings[i];
        const MoveValue& as_mended = opinion.moves[2 + i];
        mending.gain = odds_of(as_mended.value) - odds_of(as_played.value);
        mending.diagnosis = kind_of({position,
                                     seat,
                                     skipped_in(played, exact_played),
                                     {growth_of(mending.organism, exact_played, board), played_forecast},
                                     {growth_of(mending.organism, exact_best, board),
                                      forecast_of(as_mended, opinion.replies, position, seat)}});
    }
    std::ranges::stable_sort(mendings, std::greater(), &Mending::gain);
    return mendings;
}

QuickLook look_quickly(Engine& engine, int evaluations, const Position& position, int seat, const Move& played) {
    constexpr int kShareToChoose = 10;
    constexpr int kShareToValue = 100;  // which is spent on each reply to each mending
    constexpr double kClearGain = 0.1;
    QuickLook look{engine.ask(position, seat, {{std::max(1, evaluations / kShareToChoose)}}).best};
    look.mendings = mendings_of(engine, std::max(1, evaluations / kShareToValue), position, seat, played, look.best);
    std::erase_if(look.mendings, [](const Mending& mending) { return mending.gain < kClearGain; });
    return look;
}

}  // namespace petri
