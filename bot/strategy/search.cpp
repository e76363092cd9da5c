#include "bot/strategy/search.h"

#include <algorithm>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "bot/search/commands.h"
#include "bot/search/endgame.h"

namespace petri {
namespace {

// CodinGame allows 50 ms, and 1000 on the first turn, and its servers stall. So a long turn is a risk, worth taking
// only where games are decided: in an opening that is not yet going our way.
constexpr int kFirstTurnMilliseconds = 700;
constexpr int kOpeningMilliseconds = 42;
constexpr int kAheadMilliseconds = 29;  // even a stall of 20 ms leaves it in time
constexpr int kLaterMilliseconds = 18;
constexpr int kSealedMilliseconds = 10;
constexpr int kDecidedMilliseconds = 5;
constexpr int kOpeningTurns = 14;
constexpr float kAheadValue = 0.3F;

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
    think(received, begin_turn(state_of(input), input.turn));
    std::vector<Command> commands;
    for (const Action& action : choose()) commands.push_back(command_for(input.board, action));
    return commands;
}

Clock::duration Search::begin_turn(const State& state, int turn) {
    ++turns_begun_;
    const int usual = turns_begun_ == 1 ? kFirstTurnMilliseconds : kOpeningMilliseconds;
    const long most = settings_.milliseconds > 0 ? settings_.milliseconds : usual;
    const long expected = settings_.evaluations > 0 ? 2L * settings_.evaluations : most * kEvaluationsPerMillisecond;
    tree_.resume(state, seed_for(turn), std::min(expected, 3L * kMostNodes));
    return std::chrono::milliseconds(most);
}

// It is asked again and again, so a game that proves less clear than it looked gets its time after all.
Clock::duration Search::time_needed(Clock::duration most) const {
    if (settings_.milliseconds > 0 || turns_begun_ == 1) return most;
    int needed = value() > kAheadValue ? kAheadMilliseconds : kOpeningMilliseconds;
    if (tree_.root().state.turns_played >= kOpeningTurns) needed = kLaterMilliseconds;
    if (std::abs(value()) > kWorthOfAWin) needed = kDecidedMilliseconds;
    if (is_sealed_) needed = kSealedMilliseconds;
    return std::min<Clock::duration>(most, std::chrono::milliseconds(needed));
}

// With a budget of evaluations, it never reads the clock.
void Search::think(Clock::time_point received, Clock::duration most) {
    const Node& root = tree_.root();
    is_sealed_ = is_sealed(root.state);
    if (is_sealed_) plan_.resume(root.state, kMe);
    int planned = 0;  // in evaluations
    while (settings_.evaluations > 0 ? tree_.evaluations() + planned < settings_.evaluations
                                     : tree_.has_choice(kMe) && settings_.now() < received + time_needed(most)) {
        if (is_sealed_) {
            plan_.try_a_change();
            planned += SealedPlan::kEvaluationsPerTrial;
        } else {
            // Against best play a lost game has no better and worse moves. So the enemy is taken to doze now and then,
            // which favours the moves that would punish it.
            tree_.simulate(value() < kLostValue && root.visits % kDescentsPerDoze == 0 ? kEnemy : kNobody);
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
