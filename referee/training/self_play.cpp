#include "referee/training/self_play.h"

#include <cmath>
#include <span>

#include "bot/model/territory.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/process/workers.h"
#include "referee/training/odd_boards.h"
#include "referee/training/probe.h"
#include "referee/training/samples.h"
#include "referee/training/seeds.h"

namespace petri {
namespace {

constexpr int kGamesPerWoodGame = 50;
constexpr int kGamesPerOddBoard = 12;
constexpr int kGamesPerPlayedOut = 5;                                // the others stop once they are decided
constexpr std::array<float, 3> kDecidedValues{0.55F, 0.68F, 0.78F};  // each game takes one
constexpr int kDecidedTurns = 2;
constexpr int kLastSkippedTurn = 85;

constexpr int kTurnsPerThoroughSearch = 5;
constexpr int kDecidedTurnsPerThoroughSearch = 12;
constexpr int kTurnsPerChangeOfPace = 4;  // thorough searches come in runs, since each leaves its history to the next
constexpr int kQuickSearchesPerThorough = 10;  // in evaluations
constexpr int kLeastVisitsOfABranch = 8;
constexpr std::size_t kMostBranches = 10;

// A thorough search looks at more of the unlikely actions than in a match, and keeps its preferences softer.
constexpr Tuning kThoroughTuning{
    .exploration = 2.6F, .least_spread = 0.015F, .root_temperature = 1.4F, .choice_temperature = 0.65F};
constexpr Tuning kQuickTuning{
    .exploration = 1.8F, .least_spread = 0.015F, .root_temperature = 1, .choice_temperature = 0.4F};

// Close games can idle for dozens of turns, and their values would never hear of the result at the usual rate.
float trust_in(const State& state, const JointAction& joint) {
    if (joint.size == 0) return 1;
    if (state.turns_played <= 20) return 0.65F;
    const auto& [first, second] = Territory(state).reach;
    return (first.in_one & second.in_four).any() ? 0.65F : 0.9F;
}

// Of exponential clocks that run at the preferences' rates, each is the first to ring with its own probability.
Picks sampled_picks(const Tree& tree, std::mt19937_64& random) {
    std::array<Floats, Picks().size()> luck{};
    for (int index = 0; index < tree.root().choice_count; ++index) {
        for (int lane = 0; lane < kShortlist; ++lane) {
            luck[index][lane] = -1 / float(std::log((double(random() >> 32) + 0.5) / 0x1p32));
        }
    }
    return tree.decide(luck.data());
}

// The search meets many positions that are never played, and the value must judge those too.
std::vector<Branch> branches_of(const Tree& tree) {
    std::vector<Branch> branches;
    std::vector<const Node*> kept{&tree.root()};
    for (const Node& node : tree.nodes()) {
        if (node.parent == nullptr || node.visits < kLeastVisitsOfABranch) continue;
        const auto parent = std::find(kept.begin(), kept.end(), node.parent) - kept.begin();
        Branch& branch = branches.emplace_back(Branch{std::uint8_t(parent), {}, node.mean});
        for (int index = 0; index < node.parent->choice_count; ++index) {
            const Action& action = node.parent->choices[index].list.actions[node.parent_picks[index]];
            if (!action.waits()) branch.actions.push_back(action);
        }
        kept.push_back(&node);
        if (branches.size() == kMostBranches) break;
    }
    return branches;
}

class SelfPlayer {
public:
    SelfPlayer(const Networks& networks, int evaluations)
        : evaluations_(evaluations),
          thorough_(networks, kThoroughTuning, evaluations + 1),
          quick_(networks, kQuickTuning, evaluations / kQuickSearchesPerThorough + 1) {}

    SelfPlayGame play(std::uint64_t seed) {
        random_.seed(seed);
        SelfPlayGame game;
        game.league = one_in(kGamesPerWoodGame) ? 1 + random_() % 4 : kFullLeague;
        if (one_in(kGamesPerOddBoard)) game.league = kOddBoardLeague;
        game.map_seed = std::int64_t(random_());
        const bool is_wood = game.league != kFullLeague && game.league != kOddBoardLeague;
        const bool plays_out = one_in(kGamesPerPlayedOut) || is_wood;
        const float decided = plays_out ? kDecidedValues.back() : kDecidedValues[random_() % kDecidedValues.size()];
        State state = start_of_game(game.map_seed, game.league);
        int decided_turns = 0;
        bool was_idle = false;
        bool is_thorough = false;
        do {
            // There is less to learn from a decided position, or from one that was just searched.
            if (game.turns.empty() || one_in(kTurnsPerChangeOfPace)) {
                is_thorough =
                    one_in(decided_turns < kDecidedTurns ? kTurnsPerThoroughSearch : kDecidedTurnsPerThoroughSearch);
            }
            const SearchedTurn& turn = game.turns.emplace_back(play_turn(state, is_thorough && !was_idle));
            decided_turns = std::abs(turn.result.searched) > decided ? decided_turns + 1 : 0;
            was_idle = turn.actions.empty();
        } while (!state.is_over() && (plays_out || decided_turns < kDecidedTurns));
        game.last_value = state.is_over() ? final_value(state) : game.turns.back().result.played;
        return game;
    }

private:
    bool one_in(int times) { return random_() % times == 0; }

    SearchedTurn play_turn(State& state, bool is_thorough) {
        Tree& tree = is_thorough ? thorough_ : quick_;
        // The two trees share one history.
        if (&tree != latest_) std::swap(tree.history(), latest_->history());
        latest_ = &tree;
        tree.history().fade(Tuning().history_kept);
        tree.start(state, random_(), is_thorough);
        if (is_thorough) probe_root(tree);
        while (tree.evaluations() <= evaluations_ / (is_thorough ? 1 : kQuickSearchesPerThorough) ||
               tree.root().visits == 1)
            tree.simulate();

        const Picks picks = one_in(is_thorough ? 2 : 8) ? sampled_picks(tree, random_) : tree.decide();
        const JointAction joint = tree.actions(picks);
        const Node* child = tree.child(picks);
        SearchedTurn turn{{joint.begin(), joint.end()}};
        turn.result = {tree.root().mean, child != nullptr ? child->mean : value_after(tree, picks),
                       trust_in(state, joint)};
        if (is_thorough) {
            turn.branches = branches_of(tree);
            for (const Choice& choice : std::span(tree.root().choices, tree.root().choice_count)) {
                turn.choices.push_back(rated(choice, tree.preferences(choice)));
            }
        }
        state.play(joint);
        // When nobody moves, the next few turns would be much the same.
        int skipped = joint.size == 0 && state.turns_played < kLastSkippedTurn ? int(random_() % 6) : 0;
        for (; skipped > 0 && !state.is_over(); --skipped) state.play(joint);
        turn.turns_after = state.turns_played;
        return turn;
    }

    int evaluations_;
    Tree thorough_;
    Tree quick_;
    Tree* latest_ = &quick_;
    std::mt19937_64 random_;  // NOLINT(cert-msc32-c,cert-msc51-cpp): each game seeds it
};

}  // namespace

RatedChoice rated(const Choice& choice, Floats preferences) {
    RatedChoice result{std::uint8_t(choice.player()), choice.list.actions[kWaitLane].slot};
    for (int lane = 0; lane < choice.list.size; ++lane) {
        const Action& action = choice.list.actions[lane];
        result.actions.push_back({action.target, std::uint8_t(option_of(action.type, int(action.facing))),
                                  std::uint8_t(std::lround(preferences[lane] * RatedAction::kWholeFavour))});
    }
    return result;
}

SelfPlayGame play_self(const Networks& networks, std::uint64_t seed, int evaluations) {
    return SelfPlayer(networks, evaluations).play(seed);
}

Round play_round(const Networks& networks, std::int64_t run_seed, std::int64_t round, int evaluations, int threads) {
    Round games(kGamesPerRound);
    in_parallel(threads, kGamesPerRound, [&](int game) {
        games[game] =
            play_self(networks, random_for(run_seed, Purpose::Game, round * kGamesPerRound + game)(), evaluations);
    });
    return games;
}

}  // namespace petri
