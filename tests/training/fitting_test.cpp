#include "referee/training/fitting.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "bot/workbench/weights_file.h"
#include "referee/training/retiring.h"
#include "referee/training/rounding.h"
#include "referee/training/self_play.h"

namespace petri {
namespace {

// From a stored game, so that new weights do not change them.
SelfPlayGame stored_game() { return read_round(PETRI_SOURCE_DIR "/tests/fixtures/self-play-v1.bin").at(0); }

const Samples& game_samples() {
    static const Samples kSamples = samples_of(stored_game());
    return kSamples;
}

std::vector<State> positions_of(const SelfPlayGame& game) {
    std::vector<State> states{start_of_game(game.map_seed, game.league)};
    for (const SearchedTurn& turn : game.turns) {
        JointAction joint;
        for (const Action& action : turn.actions) joint.add(action);
        states.push_back(states.back());
        states.back().play(joint);
    }
    return states;
}

template <typename Sample>
std::vector<Sample> latest(const std::vector<Sample>& samples, std::size_t count) {
    return {samples.end() - std::ptrdiff_t(std::min(count, samples.size())), samples.end()};
}

// Along a random direction within one table, the loss must change as the gradient says.
template <typename Sample, typename Fitter>
void expect_true_gradient(Fitter fit, const FloatList& floats, const std::vector<Sample>& batch,
                          const std::vector<std::size_t>& table_edges) {
    constexpr float kNudge = 1e-3F;
    const FloatList gradient = fit(floats, batch).gradient;
    std::mt19937_64 random(1);
    for (std::size_t table = 0; table + 1 < table_edges.size(); ++table) {
        FloatList up = floats;
        FloatList down = floats;
        double predicted = 0;
        double length = 0;
        for (std::size_t i = table_edges[table]; i < table_edges[table + 1]; ++i) length += gradient[i] * gradient[i];
        ASSERT_GT(length, 0);
        for (std::size_t i = table_edges[table]; i < table_edges[table + 1]; ++i) {
            const float nudge = kNudge * float(random() % 3) * gradient[i] / float(std::sqrt(length));
            up[i] += nudge;
            down[i] -= nudge;
            predicted += 2 * nudge * gradient[i];
        }
        EXPECT_NEAR((fit(up, batch).loss - fit(down, batch).loss) / predicted, 1, 0.03) << "table " << table;
    }
}

TEST(Fitting, TheValuesGradientMatchesFiniteDifferences) {
    std::mt19937_64 random(1);
    expect_true_gradient(
        fit_value, random_value_floats(random), latest(game_samples().values, 4),
        {kFirstBiasAt, kSecondBiasAt, kOfSumsAt, kOfDifferencesAt, kSecondAt, kOutputAt, kPatternsAt, kValueSize});
}

TEST(Fitting, ThePolicysGradientMatchesFiniteDifferences) {
    std::mt19937_64 random(1);
    expect_true_gradient(fit_policy, random_policy_floats(random), latest(game_samples().policies, 6),
                         {kRowsAt, kHeadsAt, kPolicySize});
}

TEST(Fitting, LearningLowersBothErrors) {
    std::mt19937_64 random(1);
    Parameters value(random_value_floats(random));
    Parameters policy(random_policy_floats(random));
    const auto values = latest(game_samples().values, 3);
    const auto policies = latest(game_samples().policies, 3);
    for (int step = 0; step < 25; ++step) {
        learn_value(value, values, 3e-3F);
        learn_policy(policy, policies, 2e-2F);
    }
    random.seed(1);
    EXPECT_LT(fit_value(value.values, values).error, fit_value(random_value_floats(random), values).error / 2);
    EXPECT_LT(fit_policy(policy.values, policies).error, fit_policy(random_policy_floats(random), policies).error / 2);
}

TEST(Fitting, ThePackedValueNetworkAgreesWithItsFloats) {
    std::mt19937_64 random(1);
    const auto weights = quantise(random_value_floats(random), FloatList(kPolicySize));
    const auto network = std::make_unique<ValueNetwork>(*weights);
    for (const State& state : positions_of(stored_game())) {
        EXPECT_NEAR(network->estimate(state), fit_value(value_floats_of(*weights), {value_sample(state, 0)}).outputs[0],
                    0.015);
    }
}

TEST(Fitting, ASampleKeepsTheRowsThatThePatternsPick) {
    const State state = positions_of(stored_game()).at(5);
    const Territory territory(state);
    std::vector<std::size_t> picked;
    for (const int side : {0, 1}) {
        const Patterns patterns(state, territory, side);
        patterns.for_each_organism([&](int, const Bitboard& cells) {
            cells.for_each([&](Square cell) {
                patterns.for_each_row(cell, [&](int first, std::size_t code) { picked.push_back(first + code); });
            });
        });
    }
    std::vector<std::size_t> kept;
    for (const Pattern& rows : value_sample(state, 0).patterns) kept.insert(kept.end(), rows.begin(), rows.end());
    ASSERT_FALSE(picked.empty());
    EXPECT_EQ(kept, picked);
}

TEST(Fitting, WeightsWithoutPatternsComeToUseThem) {
    Parameters value(value_floats_of(*read_weights(PETRI_SOURCE_DIR "/tests/fixtures/weights-v2.txt").weights));
    const auto batch = latest(game_samples().values, 3);
    const std::vector<float> before = fit_value(value.values, batch).outputs;
    std::mt19937_64 random(1);
    wake_patterns(value, random);
    EXPECT_EQ(fit_value(value.values, batch).outputs, before);
    learn_value(value, batch, 1e-3F);
    const FloatList gradient = fit_value(value.values, batch).gradient;
    EXPECT_TRUE(std::any_of(gradient.begin() + kPatternsAt, gradient.end(), std::identity()));
}

TEST(Fitting, LiveFeaturesTakeOverMuchOfWhatRetiredOnesDid) {
    const auto released = read_weights(PETRI_SOURCE_DIR "/tests/fixtures/weights-v3.txt").weights;
    const auto network = std::make_unique<ValueNetwork>(*released);
    ASSERT_TRUE(network->uses_retired_features());
    const Round games = play_round(*std::make_unique<Networks>(*released), 1, 0, 1, 1);
    std::vector<ValueSample> unseen;
    for (const State& state : positions_of(stored_game()))
        unseen.push_back(value_sample(state, network->estimate(state)));

    Parameters value(value_floats_of(*released));
    const double error_without_them = value_error(value.average, unseen);
    retire_features(value, games);
    EXPECT_LT(value_error(value.average, unseen), error_without_them / 2);
    EXPECT_FALSE(
        std::make_unique<ValueNetwork>(*quantise(value.average, FloatList(kPolicySize)))->uses_retired_features());
}

TEST(Fitting, ThePackedPolicyNetworkAgreesWithItsFloats) {
    const auto weights = unpack_weights(kPackedWeights);
    const auto networks = std::make_unique<Networks>(*weights);
    Tree tree(*networks, Tuning(), 1);
    State state = start_of_game(3, 5);
    for (int turn = 0; turn < 8; ++turn) {
        tree.start(state, 1);
        const Survey survey(state);
        for (int index = 0; index < tree.root().choice_count; ++index) {
            const Choice& choice = tree.root().choices[index];
            const PolicySample sample =
                policy_sample(PolicyView(state, survey, choice.player()), rated(choice, choice.prior));
            const Fit fit = fit_policy(policy_floats_of(*weights), {sample});
            for (int lane = 0; lane < sample.size; ++lane)
                EXPECT_NEAR(choice.list.logits[lane], fit.outputs[lane], 0.005);
        }
        state.play(tree.actions(tree.decide()));
    }
}

TEST(Rounding, HandingErrorsOnBeatsRoundingEachWeightAloneToTheSameSize) {
    std::mt19937_64 random(1);
    const FloatList exact = random_value_floats(random);
    const FloatList no_policy(kPolicySize);
    std::vector<ValueSample> samples = latest(game_samples().values, 12);
    const Fit fit = fit_value(exact, samples);
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i].target = fit.outputs[i];
    FloatList plain = exact;
    for (std::size_t i = kOfSumsAt; i < kOutputAt; ++i)
        plain[i] = std::round(plain[i] * kWeightUnit / 3) * 3 / kWeightUnit;
    const auto careful = quantise(rounded_value(exact, samples, 0.25F), no_policy);
    EXPECT_LT(pack_weights(*careful).size(), pack_weights(*quantise(plain, no_policy)).size());
    EXPECT_LT(fit_value(value_floats_of(*careful), samples).error, fit_value(plain, samples).error / 10);
}

TEST(Rounding, AnOutputWeightBetweenTwoIntegersCostsNothing) {
    std::mt19937_64 random(1);
    FloatList exact = random_value_floats(random);
    std::fill(exact.begin() + kOutputAt, exact.begin() + kPatternsAt, 2.49F / kWeightUnit);
    const std::vector<ValueSample> samples = latest(game_samples().values, 12);
    const std::vector<float> wanted = fit_value(exact, samples).outputs;
    const auto rounded = quantise(rounded_value(exact, samples, 0), FloatList(kPolicySize));
    const std::vector<float> got = fit_value(value_floats_of(*rounded), samples).outputs;
    float error = 0;
    float size = 0;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        error += std::abs(got[i] - wanted[i]);
        size += std::abs(wanted[i]);
    }
    EXPECT_LT(error, size / 20);  // rounding 2.49 to 2 would lose a fifth
}

TEST(Rounding, DropsAPolicyRowThatIsNeverUsedAndKeepsOneThatMatters) {
    std::mt19937_64 random(1);
    const FloatList exact = random_policy_floats(random);
    const FloatList rounded = RowRounder(exact, game_samples().policies).rounded(exact, 0.01F);
    const auto size_of_row = [](const FloatList& floats, int row) {
        const float* weights = &floats[std::size_t{kPolicyLayer} * row];
        return std::inner_product(weights, weights + kPolicyLayer, weights, 0.0F);
    };
    const int waiting = kTypeRows + kWaitHead;
    const int last_turns = kHurryRows - 1;
    EXPECT_NEAR(size_of_row(rounded, waiting) / size_of_row(exact, waiting), 1, 0.2);
    EXPECT_GT(size_of_row(exact, last_turns), 0);
    EXPECT_EQ(size_of_row(rounded, last_turns), 0);
}

// Eigen's order of additions depends on the address.
TEST(Fitting, FloatsAlwaysStartOnTheWidestVector) {
    for (const std::size_t size : {1, 3, 1000, 40'000}) {
        EXPECT_EQ(reinterpret_cast<std::uintptr_t>(FloatList(size).data()) % 64, 0U);
    }
}

}  // namespace
}  // namespace petri
