#include "bot/training/learner.h"

#include "bot/training/fitting.h"
#include "bot/training/parallel.h"
#include "bot/training/self_play.h"
#include "bot/training/weights_file.h"

namespace petri {
namespace {

constexpr int kValueBatch = 256;
constexpr int kPolicyBatch = 512;
constexpr int kRoundingSamples = 2048;
constexpr int kCoarsest = 32;
constexpr int kUsesOfAValueSample = 8;
constexpr int kUsesOfAPolicySample = 2;
constexpr float kPolicyRateFactor = 1.5F;

enum class Purpose : std::uint8_t { ValueStart, PolicyStart, Game, ValueBatches, PolicyBatches, Rounding };

std::mt19937_64 random_for(std::int64_t seed, Purpose purpose, std::int64_t number = 0) {
    std::seed_seq words{seed, seed >> 32, std::int64_t(purpose), number};
    return std::mt19937_64(words);
}

Parameters first_value(std::int64_t seed, const Weights* start) {
    std::mt19937_64 random = random_for(seed, Purpose::ValueStart);
    return Parameters(start != nullptr ? value_floats_of(*start) : random_value_floats(random));
}

Parameters first_policy(std::int64_t seed, const Weights* start) {
    std::mt19937_64 random = random_for(seed, Purpose::PolicyStart);
    return Parameters(start != nullptr ? policy_floats_of(*start) : random_policy_floats(random));
}

std::vector<PlayedGame> play_games(const Learner& learner, int evaluations, int threads) {
    const auto networks = std::make_unique<Networks>(*learner.weights({}));
    std::vector<std::unique_ptr<Tree>> trees(threads);
    std::vector<PlayedGame> games(kGamesPerRound);
    in_parallel(threads, kGamesPerRound, [&](int thread, int game) {
        if (!trees[thread]) trees[thread] = std::make_unique<Tree>(*networks, training_tuning(), evaluations + 1);
        games[game] =
            play_self(*trees[thread], random_for(learner.seed, Purpose::Game, learner.games + game)(), evaluations);
    });
    return games;
}

// The mean of what `step` returns.
template <typename Step>
double repeat_step(std::int64_t steps, Step step) {
    double total = 0;
    for (std::int64_t i = 0; i < steps; ++i) total += step();
    return total / double(std::max<std::int64_t>(steps, 1));
}

}  // namespace

Learner::Learner(std::int64_t run_seed, const Weights* start)
    : seed(run_seed), value(first_value(seed, start)), policy(first_policy(seed, start)) {}

std::unique_ptr<Weights> Learner::weights(Precision precision) const {
    std::vector<float> value_floats = value.average;
    std::vector<float> policy_floats = policy.average;
    if (!value_replay.ring.empty()) {
        std::mt19937_64 random = random_for(seed, Purpose::Rounding, games);
        round_first_layer(value_floats, value_replay.draw(kRoundingSamples, random), precision.value_step);
    }
    for (std::size_t i = kRowsAt; i < kHeadsAt; ++i)
        policy_floats[i] = rounded(policy_floats[i], precision.policy_step);
    return quantise(value_floats, policy_floats);
}

std::unique_ptr<Weights> Learner::weights_within(std::size_t characters) const {
    for (int coarseness = 2;; ++coarseness) {
        auto result = weights({coarseness / 2, coarseness});
        if (pack_weights(*result).size() <= characters || coarseness == kCoarsest) return result;
    }
}

RoundReport Learner::play_round(Pace pace, int threads) {
    RoundReport report;
    std::int64_t choices = 0;
    for (const PlayedGame& game : play_games(*this, pace.evaluations, threads)) {
        report.fresh_value_error += game.value_error;
        for (const ValueSample& sample : game.values) value_replay.add(sample);
        for (const PolicySample& sample : game.policies) policy_replay.add(sample);
        report.positions += std::int64_t(game.values.size());
        report.evaluations += game.evaluations;
        choices += std::int64_t(game.policies.size());
    }
    report.fresh_value_error /= double(report.positions);
    games += kGamesPerRound;
    in_parallel(std::min(threads, 2), 2, [&](int /*thread*/, int network) {
        std::mt19937_64 random = random_for(seed, network == 0 ? Purpose::ValueBatches : Purpose::PolicyBatches, games);
        if (network == 0) {
            report.value_error = repeat_step(report.positions * kUsesOfAValueSample / kValueBatch, [&] {
                return learn_value(value, value_replay.draw(kValueBatch, random), pace.rate);
            });
        } else {
            report.policy_error = repeat_step(choices * kUsesOfAPolicySample / kPolicyBatch, [&] {
                return learn_policy(policy, policy_replay.draw(kPolicyBatch, random), kPolicyRateFactor * pace.rate);
            });
        }
    });
    return report;
}

}  // namespace petri
