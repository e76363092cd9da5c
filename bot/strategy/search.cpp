#include "bot/strategy/search.h"

#include <algorithm>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "bot/search/commands.h"
#include "bot/search/endgame.h"

namespace petri {
namespace {

// CodinGame allows 50 ms, and 1000 on the first turn. The rest is for a stalled server, and for starting up.
constexpr int kTurnMilliseconds = 36;
constexpr int kFirstTurnMilliseconds = 700;

constexpr float kLostValue = -0.7F;
constexpr int kDescentsPerDoze = 8;

constexpr int kEvaluationsPerMillisecond = 400;  // on a fast machine
constexpr int kMostNodes = 40'000;               // about 200 MB

}  // namespace

Search::Search(const Settings& settings, const Weights& weights, const Tuning& tuning)
    : settings_(settings),
      networks_(weights),
      tree_(networks_, tuning, settings.evaluations > 0 ? std::min(settings.evaluations, kMostNodes) : kMostNodes) {}

std::vector<Command> Search::play(const TurnInput& input, Clock::time_point received) {
    think(received + begin_turn(state_of(input), input.turn));
    std::vector<Command> commands;
    for (const Action& action : choose()) commands.push_back(command_for(input.board, action));
    return commands;
}

Clock::duration Search::begin_turn(const State& state, int turn) {
    const int usual = is_first_turn_ ? kFirstTurnMilliseconds : kTurnMilliseconds;
    is_first_turn_ = false;
    const std::int64_t milliseconds = settings_.milliseconds > 0 ? settings_.milliseconds : usual;
    const std::int64_t expected =
        settings_.evaluations > 0 ? 2L * settings_.evaluations : milliseconds * kEvaluationsPerMillisecond;
    tree_.resume(state, seed_for(turn), std::min<std::int64_t>(expected, 3 * kMostNodes));
    return std::chrono::milliseconds(milliseconds);
}

// With a budget of evaluations, it never reads the clock.
void Search::think(Clock::time_point deadline) {
    is_sealed_ = is_sealed(tree_.root().state);
    if (is_sealed_) plan_.resume(tree_.root().state, kMe);
    int planned = 0;  // in evaluations
    while (settings_.evaluations > 0 ? tree_.evaluations() + planned < settings_.evaluations
                                     : tree_.has_choice(kMe) && settings_.now() < deadline) {
        if (is_sealed_) {
            plan_.try_a_change();
            planned += SealedPlan::kEvaluationsPerTrial;
        } else {
            // Against best play a lost game has no better and worse moves. So the enemy is taken to doze now and then,
            // which favours the moves that would punish it.
            const Node& root = tree_.root();
            const bool dozes = sign_of(kMe) * root.mean < kLostValue && root.visits % kDescentsPerDoze == 0;
            tree_.simulate(dozes ? kEnemy : kNobody);
        }
    }
}

JointAction Search::choose() {
    const State& state = tree_.root().state;
    return is_sealed_ ? plan_.move_in(state)
                      : with_safe_filling(state, kMe, tree_.actions(tree_.decide()), networks_.value);
}

std::unique_ptr<Strategy> make_search(Settings& settings) {
    return std::make_unique<Search>(settings, *unpack_weights(kPackedWeights), Tuning());
}

}  // namespace petri
