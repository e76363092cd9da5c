#include "bot/strategy/search.h"

#include <algorithm>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "bot/search/commands.h"
#include "bot/search/crowd.h"
#include "bot/search/endgame.h"

namespace petri {
namespace {

// CodinGame allows 50 ms, and 1000 on the first turn. The rest is for a stalled server, and for starting up.
constexpr int kTurnMilliseconds = 36;
constexpr int kFirstTurnMilliseconds = 700;
constexpr int kEvaluationsPerMillisecond = 400;  // on a fast machine
constexpr int kMostNodes = 40'000;               // about 200 MB

}  // namespace

Search::Search(const Settings& settings, const Tuning& tuning)
    : networks_(*unpack_weights(kPackedWeights)),
      tree_(networks_, tuning, settings.evaluations > 0 ? std::min(settings.evaluations, kMostNodes) : kMostNodes),
      settings_(settings) {}

std::vector<Command> Search::play(const TurnInput& input, Clock::time_point received) {
    const int usual = input.turn == 1 ? kFirstTurnMilliseconds : kTurnMilliseconds;
    const std::int64_t milliseconds = settings_.milliseconds > 0 ? settings_.milliseconds : usual;
    const std::chrono::microseconds time(1000 * milliseconds);
    const int expected = std::min<std::int64_t>(
        settings_.evaluations > 0 ? 2L * settings_.evaluations : milliseconds * kEvaluationsPerMillisecond,
        3 * kMostNodes);
    const std::uint64_t seed = std::uint64_t(settings_.seed) * 1000 + input.turn;

    // Nearly always there is one batch. A later one follows the policy, with what the others have left.
    TurnInput left = input;
    std::vector<int> roots = roots_by_urgency(input.board, kMe);
    std::vector<Command> commands;
    const bool is_crowded = input.organisms > kSlots;
    bool is_first = true;
    do {
        const State state(left.board, left.stocks, std::min(input.turn, kLastTurn) - 1, roots);
        const int batch = std::min<int>(roots.size(), kSlots - int(is_crowded));
        roots.erase(roots.begin(), roots.begin() + batch);
        if (is_first) tree_.resume(state, seed, expected);
        if (is_crowded) tree_.start(state, seed);  // the slots must be those of the batch
        if (is_first) think(received + (roots.empty() ? time : time / 3));
        const JointAction chosen =
            with_endgame(tree_.root().state, kMe, tree_.actions(tree_.decide()), networks_.value);
        if (is_first) report(tree_, chosen);
        for (const Action& action : chosen) {
            if (is_crowded && action.slot >= batch) continue;
            commands.push_back(command_for(input.board, action));
            left.stocks[kMe] -= cost_of(action.type);
            left.board[coord_of(action.target)] = Cell::wall();
        }
        is_first = false;
    } while (!roots.empty() && (settings_.evaluations > 0 || Clock::now() < received + time));
    return commands;
}

void Search::think(Clock::time_point deadline) {
    while (settings_.evaluations > 0 ? tree_.evaluations() < settings_.evaluations
                                     : tree_.has_choice(kMe) && Clock::now() < deadline) {
        tree_.simulate();
    }
}

std::unique_ptr<Strategy> make_search(Settings& settings) { return std::make_unique<Search>(settings, Tuning()); }

}  // namespace petri
