#include "bot/training/self_play.h"

#include <cmath>

#include "bot/training/probe.h"
#include "referee/cellularena/map_generator.h"

namespace petri {
namespace {

constexpr int kGamesPerWoodGame = 50;
constexpr int kGamesPerPlayedOut = 8;                                // the others stop once they are decided
constexpr std::array<float, 3> kDecidedValues{0.55F, 0.68F, 0.78F};  // each game takes one
constexpr int kDecidedTurns = 2;
constexpr int kTurnsPerSampledMove = 3;
constexpr int kLastSkippedTurn = 85;

// Close games can idle for dozens of turns, and their values would never hear of the result at the usual rate.
float trust_in(const State& state, const ValueFeatures& features, const JointAction& joint) {
    if (joint.size == 0) return 1;
    const bool is_quiet = features[0][kOrganismsNearEnemy] + features[1][kOrganismsNearEnemy] == 0;
    return is_quiet && state.turns_played > 20 ? 0.9F : 0.5F;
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

void add_policy_samples(const Tree& tree, std::vector<PolicySample>& samples) {
    const Node& root = tree.root();
    const Survey survey(root.state);
    const std::array<PolicyView, 2> views{PolicyView(root.state, survey, 0), PolicyView(root.state, survey, 1)};
    for (int index = 0; index < root.choice_count; ++index) {
        const Choice& choice = root.choices[index];
        samples.push_back(policy_sample(views[choice.player()], choice.list, tree.preferences(choice)));
    }
}

}  // namespace

std::vector<float> value_targets(const std::vector<TurnResult>& turns, float last_value) {
    std::vector<float> targets(turns.size());
    float later = last_value;
    for (std::size_t turn = turns.size(); turn-- > 0;) {
        const TurnResult& result = turns[turn];
        later = targets[turn] = std::clamp(result.searched + result.trust * (later - result.played), -1.0F, 1.0F);
    }
    return targets;
}

PolicySample policy_sample(const PolicyView& view, const Shortlist& list, Floats preferences) {
    PolicySample sample;
    sample.size = list.size;
    const auto player_rows = view.player_rows();
    *std::copy(player_rows.begin(), player_rows.end(), sample.shared_rows.begin()) =
        view.organism_row(list.actions[kWaitLane].slot);
    for (int lane = 0; lane < list.size; ++lane) {
        const Action& action = list.actions[lane];
        PolicySample::Candidate& candidate = sample.candidates[lane];
        candidate.target = preferences[lane];
        candidate.head = action.waits() ? kWaitHead : static_cast<int>(action.type);
        candidate.rows.fill(kNoRow);
        candidate.rows[0] = kTypeRows + kWaitHead;
        if (action.waits()) continue;
        const auto target_rows = view.target_rows(action.target);
        const auto organ_rows = view.organ_rows(action.target, option_of(action.type, static_cast<int>(action.facing)));
        std::copy(organ_rows.begin(), organ_rows.end(),
                  std::copy(target_rows.begin(), target_rows.end(), candidate.rows.begin()));
    }
    return sample;
}

Tuning training_tuning() {
    Tuning tuning;
    tuning.exploration = 2.6F;
    tuning.root_temperature = 1.4F;
    tuning.choice_temperature = 0.65F;
    return tuning;
}

State start_of_game(std::int64_t seed, int league) {
    const Position position = generate_map(seed, league);
    return {position.board, position.stocks, position.turn};
}

PlayedGame play_self(Tree& tree, std::uint64_t seed, int evaluations) {
    std::mt19937_64 random(seed);
    const int league = random() % kGamesPerWoodGame == 0 ? 1 + int(random() % 4) : kFullLeague;
    const bool plays_out = random() % kGamesPerPlayedOut == 0 || league != kFullLeague;
    const float decided = plays_out ? kDecidedValues.back() : kDecidedValues[random() % kDecidedValues.size()];
    State state = start_of_game(std::int64_t(random()), league);

    PlayedGame game;
    std::vector<TurnResult> turns;
    int decided_turns = 0;
    bool is_over = false;
    bool was_idle = false;
    while (!is_over && (plays_out || decided_turns < kDecidedTurns)) {
        // There is less to learn from a decided position, or from one that was just searched.
        const int budget = decided_turns >= kDecidedTurns || was_idle ? evaluations / 3 : evaluations;
        tree.start(state, random(), true);
        game.evaluations += probe_root(tree);
        while (tree.evaluations() <= budget) tree.simulate();
        if (!was_idle) add_policy_samples(tree, game.policies);

        const Picks picks = random() % kTurnsPerSampledMove == 0 ? sampled_picks(tree, random) : tree.decide();
        const JointAction joint = tree.actions(picks);
        const ValueFeatures features = value_features(state);
        game.values.push_back({features});
        const Node* child = tree.child(picks);
        turns.push_back({tree.root().mean, child != nullptr ? child->mean : value_after(tree, picks),
                         trust_in(state, features, joint)});
        game.evaluations += tree.evaluations();
        decided_turns = std::abs(turns.back().searched) > decided ? decided_turns + 1 : 0;
        was_idle = joint.size == 0;
        state.play(joint);
        // When nobody moves, the next few turns would be much the same.
        const int skipped = was_idle && state.turns_played < kLastSkippedTurn ? int(random() % 6) : 0;
        for (int turn = 0; turn < skipped && !state.is_over(); ++turn) state.play(joint);
        is_over = state.is_over();
    }
    const std::vector<float> targets = value_targets(turns, is_over ? final_value(state) : turns.back().played);
    for (std::size_t turn = 0; turn < targets.size(); ++turn) {
        game.values[turn].target = targets[turn];
        game.value_error += std::pow(tree.networks().value.evaluate(game.values[turn].features) - targets[turn], 2);
    }
    return game;
}

}  // namespace petri
