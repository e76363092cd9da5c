#include "referee/training/samples.h"

#include <algorithm>

#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/training/odd_boards.h"

namespace petri {
namespace {

JointAction joint_of(const std::vector<Action>& actions) {
    JointAction joint;
    for (const Action& action : actions) joint.add(action);
    return joint;
}

void add_branch_samples(const State& root, const std::vector<Branch>& branches, std::vector<ValueSample>& samples) {
    std::vector<State> states;
    states.reserve(branches.size() + 1);
    states.push_back(root);
    for (const Branch& branch : branches) {
        State& state = states.emplace_back(states.at(branch.parent));
        state.play(joint_of(branch.actions));
        samples.push_back(value_sample(state, branch.mean));
    }
}

void add_policy_samples(const State& state, const std::vector<RatedChoice>& choices,
                        std::vector<PolicySample>& samples) {
    const Survey survey(state);
    const std::array<PolicyView, 2> views{PolicyView(state, survey, 0), PolicyView(state, survey, 1)};
    for (const RatedChoice& choice : choices) samples.push_back(policy_sample(views.at(choice.player), choice));
}

}  // namespace

State start_of_game(std::int64_t seed, int league) {
    if (league == kOddBoardLeague) return odd_board(seed);
    const Position position = generate_map(seed, league);
    return {position.board, position.stocks, position.turn};
}

void play_as_recorded(State& state, const SearchedTurn& turn) {
    state.play(joint_of(turn.actions));
    while (state.turns_played < turn.turns_after) state.play({});
}

std::vector<float> value_targets(const SelfPlayGame& game) {
    std::vector<float> targets(game.turns.size());
    float later = game.last_value;
    for (std::size_t turn = targets.size(); turn-- > 0;) {
        const TurnResult& result = game.turns[turn].result;
        later = targets[turn] = std::clamp(result.searched + result.trust * (later - result.played), -1.0F, 1.0F);
    }
    return targets;
}

ValueSample value_sample(const State& state, float target) {
    const Territory territory(state);
    ValueSample sample{.features = value_features(state, territory), .target = target};
    sample.organisms.reserve(state.players[0].organisms() + state.players[1].organisms());
    std::vector<Pattern> all;
    all.reserve(kSquares);
    for (const int side : {0, 1}) {
        const Patterns patterns(state, territory, side);
        patterns.for_each_organism([&](int row, const Bitboard& cells) {
            sample.organisms.push_back({std::uint16_t(side), std::uint16_t(row), std::uint16_t(cells.count())});
            cells.for_each([&](Square cell) {
                auto* next = all.emplace_back().data();
                patterns.for_each_row(
                    cell, [&](int first, std::size_t code) { *next++ = Pattern::value_type(first + code); });
            });
        });
    }
    sample.patterns = all;  // a copy has no spare room, and millions are kept
    return sample;
}

PolicySample policy_sample(const PolicyView& view, const RatedChoice& choice) {
    PolicySample sample;
    const auto player_rows = view.player_rows();
    *std::copy(player_rows.begin(), player_rows.end(), sample.shared_rows.begin()) = view.organism_row(choice.slot);
    int favour = 0;
    for (const RatedAction& action : choice.actions) favour += action.favour;
    for (const RatedAction& action : choice.actions) {
        PolicySample::Candidate& candidate = sample.candidates.at(sample.size++);
        candidate.target = float(action.favour) / float(favour);
        candidate.head = action.target == 0 ? kWaitHead : int(type_of(action.option));
        candidate.rows.fill(kNoRow);
        candidate.rows[0] = kTypeRows + kWaitHead;
        if (action.target == 0) continue;
        const auto target_rows = view.target_rows(action.target);
        const auto organ_rows = view.organ_rows(action.target, action.option);
        std::copy(organ_rows.begin(), organ_rows.end(),
                  std::copy(target_rows.begin(), target_rows.end(), candidate.rows.begin()));
    }
    return sample;
}

Samples samples_of(const SelfPlayGame& game) {
    Samples samples;
    samples.values.resize(game.turns.size());
    const std::vector<float> targets = value_targets(game);
    State state = start_of_game(game.map_seed, game.league);
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const SearchedTurn& turn = game.turns[index];
        samples.values[index] = value_sample(state, targets[index]);
        if (!turn.branches.empty()) add_branch_samples(state, turn.branches, samples.values);
        if (!turn.choices.empty()) add_policy_samples(state, turn.choices, samples.policies);
        play_as_recorded(state, turn);
    }
    return samples;
}

}  // namespace petri
