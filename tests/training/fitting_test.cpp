#include "bot/training/fitting.h"

#include <gtest/gtest.h>

#include <cmath>

#include "bot/evaluation/packed_weights.h"
#include "bot/training/self_play.h"

namespace petri {
namespace {

const PlayedGame& sample_game() {
    static const PlayedGame kGame = [] {
        const auto networks = std::make_unique<Networks>(*unpack_weights(kPackedWeights));
        Tree tree(*networks, training_tuning(), 10);
        return play_self(tree, 5, 3);
    }();
    return kGame;
}

template <typename Sample>
std::vector<Sample> latest(const std::vector<Sample>& samples, std::size_t count) {
    return {samples.end() - std::ptrdiff_t(std::min(count, samples.size())), samples.end()};
}

// Along a random direction within one table, the loss must change as the gradient says.
template <typename Sample, typename Fitter>
void expect_true_gradient(Fitter fit, const std::vector<float>& floats, const std::vector<Sample>& batch,
                          const std::vector<std::size_t>& table_edges) {
    constexpr float kNudge = 1e-3F;
    const std::vector<float> gradient = fit(floats, batch).gradient;
    std::mt19937_64 random(1);
    for (std::size_t table = 0; table + 1 < table_edges.size(); ++table) {
        std::vector<float> up = floats;
        std::vector<float> down = floats;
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
    expect_true_gradient(fit_value, random_value_floats(random), latest(sample_game().values, 4),
                         {kFirstBiasAt, kSecondBiasAt, kOfSumsAt, kOfDifferencesAt, kSecondAt, kOutputAt, kValueSize});
}

TEST(Fitting, ThePolicysGradientMatchesFiniteDifferences) {
    std::mt19937_64 random(1);
    expect_true_gradient(fit_policy, random_policy_floats(random), latest(sample_game().policies, 6),
                         {kRowsAt, kHeadsAt, kPolicySize});
}

TEST(Fitting, LearningLowersBothErrors) {
    std::mt19937_64 random(1);
    Parameters value(random_value_floats(random));
    Parameters policy(random_policy_floats(random));
    const auto values = latest(sample_game().values, 3);
    const auto policies = latest(sample_game().policies, 3);
    for (int step = 0; step < 25; ++step) {
        learn_value(value, values, 3e-3F);
        learn_policy(policy, policies, 2e-2F);
    }
    random.seed(1);
    EXPECT_LT(fit_value(value.values, values).error, fit_value(random_value_floats(random), values).error / 2);
    EXPECT_LT(fit_policy(policy.values, policies).error, fit_policy(random_policy_floats(random), policies).error / 2);
}

TEST(Fitting, ThePackedValueNetworkAgreesWithItsFloats) {
    const auto weights = unpack_weights(kPackedWeights);
    const auto network = std::make_unique<ValueNetwork>(*weights);
    const auto& samples = sample_game().values;
    const Fit fit = fit_value(value_floats_of(*weights), samples);
    for (std::size_t i = 0; i < samples.size(); ++i)
        EXPECT_NEAR(network->evaluate(samples[i].features), fit.outputs[i], 0.005);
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
                policy_sample(PolicyView(state, survey, choice.player()), choice.list, choice.prior);
            const Fit fit = fit_policy(policy_floats_of(*weights), {sample});
            for (int lane = 0; lane < sample.size; ++lane)
                EXPECT_NEAR(choice.list.logits[lane], fit.outputs[lane], 0.005);
        }
        state.play(tree.actions(tree.decide()));
    }
}

TEST(Fitting, RoundingWithTheFeaturesInMindBeatsRoundingEachWeightAlone) {
    constexpr int kStep = 3;
    std::mt19937_64 random(1);
    const std::vector<float> exact = random_value_floats(random);
    std::vector<ValueSample> samples = latest(sample_game().values, 12);
    const Fit fit = fit_value(exact, samples);
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i].target = fit.outputs[i];
    std::vector<float> careful = exact;
    std::vector<float> plain = exact;
    round_first_layer(careful, samples, kStep);
    for (std::size_t i = kOfSumsAt; i < kSecondAt; ++i) {
        plain[i] = rounded(plain[i], kStep);
        ASSERT_EQ(careful[i], rounded(careful[i], kStep));
    }
    EXPECT_LT(fit_value(careful, samples).error, fit_value(plain, samples).error / 4);
}

TEST(SelfPlay, OnlySurprisesArePassedBack) {
    // A poor move, known to lose 0.5, does not lower the target before it; the unforeseen 0.2 at the end does.
    const std::vector<float> targets = value_targets({{0.1F, -0.4F, 0.5F}, {-0.4F, -0.4F, 1}}, -0.6F);
    EXPECT_FLOAT_EQ(targets[1], -0.6F);
    EXPECT_NEAR(targets[0], 0, 1e-6);
}

}  // namespace
}  // namespace petri
