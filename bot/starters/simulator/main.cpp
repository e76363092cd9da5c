// A search bot for Cellularena. It plays its actions in the simulator, and keeps those whose positions look best.
// In Petri's manual, search-bot.md makes it stronger step by step, and simulator.md lists what it can call.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>

#include "bot/simulator/simulator.h"

using namespace petri::sim;

// ---- The evaluation: how good is a position?

// The numbers that `petri tune` may set. A worth is in organs.
std::map<std::string, double> numbers;
double& land_worth = numbers["land_worth"] = 0.5;          // a cell that we reach before the enemy
double& organism_worth = numbers["organism_worth"] = 3.5;  // twice as many organisms
double& stock_worth = numbers["stock_worth"] = 0.6;        // twice as much of one protein, now
double& outlook_worth = numbers["outlook_worth"] = 3.8;    // and in the long run
double& danger_worth = numbers["danger_worth"] = 1.5;      // an organ of ours that can be killed next turn
double& threat_worth = numbers["threat_worth"] = 0.35;     // one of theirs
double& income_turns = numbers["income_turns"] = 9;        // how long the long run is
double& source_turns = numbers["source_turns"] = 3.2;      // a source beside us is worth so many harvests
double& step_fade = numbers["step_fade"] = 0.5;            // and each further step leaves this share
double& spore_share = numbers["spore_share"] = 0.45;       // how much a spore counts before it lands

bool can_pay(const State& state, int player, OrganType type) { return state.stock(player).covers(cost_of(type)); }

// What one player reaches before the other.
struct Land {
    int cells = 0;
    std::array<double, 4> sources{};  // by protein; near ones count more, and harvested ones not at all
};

// Both fronts advance a step at a time. A cell that they reach together belongs to neither.
std::array<Land, 2> divide_land(const State& state, bool with_spores) {
    std::array<Land, 2> lands;
    std::array<Cells, 2> fronts;
    for (const int player : {kMe, kEnemy}) {
        const Cells open = state.open_to(player);
        const bool spores = with_spores && can_pay(state, player, OrganType::Root);
        fronts[player] = state.organs(player).neighbours(open) | (spores ? state.spore_lines(player) & open : Cells());
    }
    Cells unclaimed = state.free_cells();
    for (double nearness = 1; (fronts[kMe] | fronts[kEnemy]).any(); nearness *= step_fade) {
        for (const int player : {kMe, kEnemy}) {
            const Cells won = fronts[player] - fronts[1 - player] - state.harvested(player);
            lands[player].cells += won.count();
            for (const Protein protein : kProteins)
                lands[player].sources[int(protein)] += nearness * (won & state.sources(protein)).count();
        }
        unclaimed = unclaimed - fronts[kMe] - fronts[kEnemy];
        for (const int player : {kMe, kEnemy})
            fronts[player] = fronts[player].neighbours(unclaimed & state.open_to(player));
    }
    return lands;
}

// The organs to come, roughly. The first few of each protein matter most, since most organs need two kinds.
double promise(const State& state, int player, const Land& land) {
    double sum = land_worth * land.cells + organism_worth * std::log2(1 + state.organisms(player));
    for (const Protein protein : kProteins) {
        const int stock = state.stock(player)[protein];
        const int income = state.income(player)[protein];
        const double outlook = stock + income_turns * income + source_turns * std::sqrt(land.sources[int(protein)]);
        sum += stock_worth * std::log2(1 + stock + 2 * income) + outlook_worth * std::log2(0.5 + outlook);
    }
    return sum;
}

// The organs that a new tentacle of `player` could strike, and all that would die with them.
int prey(const State& state, int player) {
    if (!can_pay(state, player, OrganType::Tentacle)) return 0;
    const Cells sites = state.organs(player).neighbours(state.open_to(player));
    return state.subtrees(sites.neighbours(state.organs(1 - player))).count();
}

// How far `player` is ahead. It divides the land both without spores and with them, so that a sporer gains a part and
// its spore the rest. Only organs count in the end, so promises fade in the last turns.
double evaluate(const State& state, int player) {
    if (state.is_over()) return 1000.0 * state.result(player);
    const int other = 1 - player;
    double lead = state.organs(player).count() - state.organs(other).count();
    lead += threat_worth * prey(state, player) - danger_worth * prey(state, other);
    for (const bool with_spores : {false, true}) {
        const std::array<Land, 2> lands = divide_land(state, with_spores);
        const double weight = (with_spores ? spore_share : 1 - spore_share) * std::min(1.0, state.turns_left() / 40.0);
        lead += weight * (promise(state, player, lands[player]) - promise(state, other, lands[other]));
    }
    return lead;
}

// ---- The search: which move leads to the best position?

int scores_left = 0;  // the budget of this turn, in work and not in time, so that a game can be repeated

// How `player` stands after its `move` and the other's `reply`.
double score(State state, int player, const Move& move, const Move& reply) {
    --scores_left;
    state.play(player == kMe ? move : reply, player == kMe ? reply : move);
    return evaluate(state, player);
}

// The actions of all of a player's organisms, each tried alone. The best comes first.
std::vector<Action> ranked_actions(const State& state, int player, const Move& reply) {
    std::multimap<double, Action> by_loss;
    for (int organism = 0; organism < state.organisms(player); ++organism) {
        for (const Action& action : state.useful_actions(player, organism))
            by_loss.emplace(-score(state, player, {action}, reply), action);
    }
    std::vector<Action> actions;
    for (const auto& [loss, action] : by_loss) actions.push_back(action);
    return actions;
}

// There are far too many combinations to try. So it adds one action after another to `move`, and keeps those that help.
// The simulator skips one that cannot be paid for, or whose organism is busy, so that one never helps.
Move best_move(const State& state, int player, const Move& reply, Move move = {}) {
    double best = score(state, player, move, reply);
    for (const Action& action : ranked_actions(state, player, reply)) {
        move.push_back(action);
        const double tried = score(state, player, move, reply);
        if (tried <= best) move.pop_back();
        best = std::max(best, tried);
    }
    return move;
}

// How we stand if these moves are played, and then one more turn.
double score_later(State state, const Move& move, const Move& guess) {
    state.play(move, guess);
    if (state.is_over()) return evaluate(state, kMe);
    const Move reply = best_move(state, kEnemy, {});
    return score(state, kMe, best_move(state, kMe, reply), reply);
}

// Both players move at once. So it guesses what the enemy would do if we waited, and answers that. In the opening,
// where most games are decided, it builds a move round each action in turn, and looks a turn further.
Move think(const State& state) {
    scores_left = 3000;
    const Move guess = best_move(state, kEnemy, {});
    Move best = best_move(state, kMe, guess);
    if (state.turns_left() <= kLastTurn - 15) return best;
    double best_score = score_later(state, best, guess);
    for (const Action& first : ranked_actions(state, kMe, guess)) {
        if (scores_left < 0) break;
        const Move move = best_move(state, kMe, guess, {first});
        const double tried = score_later(state, move, guess);
        if (tried > best_score) best = move;
        best_score = std::max(best_score, tried);
    }
    return best;
}

int main(int argc, char** argv) {
    // `petri tune` passes `--set NAME=VALUE` for each number of parameters.json. CodinGame passes nothing.
    for (int i = 2; i < argc; i += 2) {
        const std::string setting = argv[i];
        numbers.at(setting.substr(0, setting.find('='))) = std::stod(setting.substr(setting.find('=') + 1));
    }
    std::ios::sync_with_stdio(false);
    for (TurnInput input; read_turn(std::cin, input);) {
        std::cout << answer_text(input, think(State(input))) << std::flush;
    }
}
