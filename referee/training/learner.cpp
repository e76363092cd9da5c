#include "referee/training/learner.h"

#include <cmath>

#include "bot/workbench/weights_file.h"
#include "referee/process/workers.h"
#include "referee/training/fitting.h"
#include "referee/training/retiring.h"
#include "referee/training/rounding.h"
#include "referee/training/seeds.h"

namespace petri {
namespace {

constexpr int kValueBatch = 256;
constexpr int kPolicyBatch = 512;
constexpr int kUsesOfAValueSample = 3;
constexpr int kUsesOfAPolicySample = 3;
constexpr float kPolicyRateFactor = 2;

constexpr std::size_t kLeastSamples = 50'000;
constexpr std::size_t kSamplesPerGame = 12;  // about a quarter of what a game gives
constexpr std::size_t kMostValueSamples = 3'000'000;
constexpr std::size_t kMostPolicySamples = 1'200'000;
constexpr std::size_t kEnoughSamples = 400'000;

constexpr int kQuickRoundingSamples = 2048;
constexpr int kRoundingSamples = 8192;
constexpr int kRowSamples = 20'000;
constexpr float kCoarsest = 1024;
constexpr int kBisections = 10;

Parameters first_value(std::int64_t seed, const Weights* start) {
    std::mt19937_64 random = random_for(seed, Purpose::ValueStart);
    return Parameters(start != nullptr ? value_floats_of(*start) : random_value_floats(random));
}

Parameters first_policy(std::int64_t seed, const Weights* start) {
    std::mt19937_64 random = random_for(seed, Purpose::PolicyStart);
    return Parameters(start != nullptr ? policy_floats_of(*start) : random_policy_floats(random));
}

std::vector<Samples> samples_of_round(const Round& round, int threads) {
    std::vector<Samples> samples(round.size());
    in_parallel(threads, int(round.size()), [&](int game) { samples[game] = samples_of(round[game]); });
    return samples;
}

// The mean of what `step` returns.
template <typename Step>
double repeat_step(std::size_t steps, Step step) {
    double total = 0;
    for (std::size_t i = 0; i < steps; ++i) total += step();
    return total / double(std::max<std::size_t>(steps, 1));
}

}  // namespace

Learner::Learner(std::int64_t run_seed, const Weights* start)
    : seed(run_seed), value(first_value(seed, start)), policy(first_policy(seed, start)) {}

std::unique_ptr<Weights> Learner::weights() const {
    if (value_replay.samples.empty()) return quantise(value.average, policy.average);
    std::mt19937_64 random = random_for(seed, Purpose::Rounding, games);
    return quantise(rounded_value(value.average, value_replay.draw(kQuickRoundingSamples, random), 0), policy.average);
}

std::unique_ptr<Weights> Learner::weights_within(std::size_t characters) const {
    auto best = weights();
    if (pack_weights(*best).size() <= characters || value_replay.samples.empty() || policy_replay.samples.empty())
        return best;
    std::mt19937_64 random = random_for(seed, Purpose::Rounding, games);
    const std::vector<ValueSample> samples = value_replay.draw(kRoundingSamples, random);
    const RowRounder of_patterns(value.average, value_replay.draw(kRowSamples, random));
    const RowRounder of_policy(policy.average, policy_replay.draw(2 * kRowSamples, random));
    const auto rounded = [&](float coarseness) {
        return quantise(of_patterns.rounded(rounded_value(value.average, samples, coarseness), coarseness),
                        of_policy.rounded(policy.average, coarseness));
    };
    float too_fine = 1 / kCoarsest;
    float coarse_enough = kCoarsest;
    best = rounded(kCoarsest);
    for (int i = 0; i < kBisections; ++i) {
        const float middle = std::sqrt(too_fine * coarse_enough);
        auto tried = rounded(middle);
        const bool fits = pack_weights(*tried).size() <= characters;
        (fits ? coarse_enough : too_fine) = middle;
        if (fits) best = std::move(tried);
    }
    return best;
}

RoundReport Learner::learn(const Round& round, float rate, int threads) {
    std::mt19937_64 waking = random_for(seed, Purpose::ValueStart);
    retire_features(value, round);
    wake_patterns(value, waking);
    std::vector<Samples> samples = samples_of_round(round, threads);
    RoundReport report;
    std::size_t values = 0;
    std::size_t policies = 0;
    for (std::size_t game = 0; game < round.size(); ++game) {
        const Samples& fresh = samples[game];
        const std::vector<ValueSample> turns(fresh.values.begin(),
                                             fresh.values.begin() + std::ssize(round[game].turns));
        report.fresh_value_error += value_error(value.average, turns) * double(turns.size());
        report.positions += double(turns.size());
        // Copied, not moved: each thread has a heap of its own, and only this one's gets the forgotten samples' room.
        std::copy(fresh.values.begin(), fresh.values.end(), std::back_inserter(value_replay.samples));
        std::copy(fresh.policies.begin(), fresh.policies.end(), std::back_inserter(policy_replay.samples));
        values += fresh.values.size();
        policies += fresh.policies.size();
    }
    report.fresh_value_error /= report.positions;
    report.positions /= double(round.size());
    games += std::int64_t(round.size());
    forget_oldest();

    // A run that goes on without its games has few samples at first, and would learn those by heart.
    const double readiness = std::min(1.0, double(value_replay.samples.size()) / double(room(kEnoughSamples)));
    rate *= float(readiness);
    in_parallel(std::min(threads, 2), 2, [&](int job) {
        std::mt19937_64 random = random_for(seed, job == 0 ? Purpose::ValueBatches : Purpose::PolicyBatches, games);
        if (job == 0) {
            report.value_error = repeat_step(values * kUsesOfAValueSample / kValueBatch, [&] {
                return learn_value(value, value_replay.draw(kValueBatch, random), rate);
            });
        } else {
            report.policy_error = repeat_step(policies * kUsesOfAPolicySample / kPolicyBatch, [&] {
                return learn_policy(policy, policy_replay.draw(kPolicyBatch, random), kPolicyRateFactor * rate);
            });
        }
    });
    return report;
}

bool Learner::has_room() const {
    return value_replay.samples.size() < room(kMostValueSamples) ||
           policy_replay.samples.size() < room(kMostPolicySamples);
}

void Learner::recall(const Round& round, int threads) {
    retire_features(value, round);
    for (std::vector<Samples> left = samples_of_round(round, threads); !left.empty(); left.pop_back()) {
        const Samples& game = left.back();
        std::copy(game.values.rbegin(), game.values.rend(), std::front_inserter(value_replay.samples));
        std::copy(game.policies.rbegin(), game.policies.rend(), std::front_inserter(policy_replay.samples));
    }
    forget_oldest();
}

// Early samples come from poor play, so there is room for few at first.
std::size_t Learner::room(std::size_t most_samples) const {
    return std::min(kLeastSamples + kSamplesPerGame * std::size_t(head_start + games), most_samples);
}

void Learner::forget_oldest() {
    value_replay.keep_latest(room(kMostValueSamples));
    policy_replay.keep_latest(room(kMostPolicySamples));
}

}  // namespace petri
