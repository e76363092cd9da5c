#include "referee/training/run.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <filesystem>

#include "bot/workbench/weights_file.h"
#include "referee/runs/seeds.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"
#include "referee/support/output.h"
#include "referee/training/checkpoint.h"
#include "referee/training/self_play.h"

namespace petri {
namespace {

constexpr int kGamesPerLine = 5'000;
constexpr int kGamesPerSnapshot = 10'000;

// By then more games of the same kind teach little, so the time goes on searches that are nearer to a match's.
constexpr int kGamesBeforeDeepSearch = 2'450'000;
constexpr int kDeepEvaluations = 1200;

class Progress {
public:
    void add(const RoundReport& round) {
        ++rounds_;
        total_.positions += round.positions;
        total_.value_error += round.value_error;
        total_.fresh_value_error += round.fresh_value_error;
        total_.policy_error += round.policy_error;
    }

    void show(std::int64_t games, int all_games) {
        if (rounds_ == 0) return;
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - since_).count();
        log_info(
            fmt::format("{}/{} games, {:.0f} a second, {:.1f} positions each; "
                        "value error {:.4f} ({:.4f} on new games), policy error {:.3f}",
                        games, std::max<std::int64_t>(games, all_games), rounds_ * kGamesPerRound / seconds,
                        total_.positions / rounds_, total_.value_error / rounds_, total_.fresh_value_error / rounds_,
                        total_.policy_error / rounds_));
        *this = Progress();
    }

private:
    std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
    RoundReport total_;
    int rounds_ = 0;
};

std::string checkpoint_path(const RunOptions& options) { return options.folder + "/checkpoint.bin"; }
std::string newest_weights_path(const RunOptions& options) { return options.folder + "/packed_weights.h"; }

std::string round_path(const RunOptions& options, std::int64_t round) {
    return fmt::format("{}/games/{:07}.bin", options.folder, round);
}

Learner first_learner(const RunOptions& options) {
    const WeightsFile start = options.start_weights.empty() ? WeightsFile() : read_weights(options.start_weights);
    if (start.is_for_other_features) {
        log_warning(options.start_weights + " was trained on other features, and will take some games to adapt");
    }
    Learner learner(options.seed.value_or(1), start.weights.get());
    learner.core_seconds = start.experience.core_seconds;
    // Weights that do not tell their games are taken to have been through a default run.
    if (start.weights) learner.head_start = start.experience.games > 0 ? start.experience.games : RunOptions().games;
    log_info(
        fmt::format("starting a run in {}; a line of progress comes every {} games", options.folder, kGamesPerLine));
    return learner;
}

Learner stored_learner(const RunOptions& options) {
    Learner learner = load_checkpoint(checkpoint_path(options));
    if (options.seed && *options.seed != learner.seed) {
        throw Error(fmt::format("{} holds a run with seed {}: leave out --seed, or use another folder", options.folder,
                                learner.seed));
    }
    if (!options.start_weights.empty() && learner.head_start == 0) {
        log_warning(fmt::format("--from is ignored, since {} holds a run already", options.folder));
    }
    log_info(fmt::format("going on from {} after {} games", checkpoint_path(options), learner.games));
    return learner;
}

Learner open_run(const RunOptions& options) {
    Learner learner =
        std::filesystem::exists(checkpoint_path(options)) ? stored_learner(options) : first_learner(options);
    for (std::int64_t round = learner.games / kGamesPerRound - 1; round >= 0 && learner.has_room(); --round) {
        throw_if_interrupted();
        const std::string path = round_path(options, round);
        if (std::filesystem::exists(path)) learner.recall(read_round(path), options.threads);
    }
    return learner;
}

// Weights that go on in a new folder must not meet the same maps again.
std::int64_t seed_after(std::int64_t run_seed, std::int64_t games) {
    return games == 0 ? run_seed : map_seed(run_seed, games);
}

RoundReport run_round(Learner& learner, const RunOptions& options) {
    const Pace pace = pace_after(learner.head_start + learner.games);
    const std::int64_t round = learner.games / kGamesPerRound;
    const std::string path = round_path(options, round);
    if (!std::filesystem::exists(path)) {
        const auto networks = std::make_unique<Networks>(*learner.weights());
        write_round(path, play_round(*networks, seed_after(learner.seed, learner.head_start), round,
                                     options.evaluations.value_or(pace.evaluations), options.threads));
    }
    const float rate = options.rate_millionths ? 1e-6F * float(*options.rate_millionths) : pace.rate;
    return learner.learn(read_round(path), rate, options.threads);
}

// Returns the text of the rounded weights.
std::string save_run(Learner& learner, const RunOptions& options, std::int64_t core_seconds_at_start) {
    learner.core_seconds = core_seconds_at_start + std::clock() / CLOCKS_PER_SEC;
    save_checkpoint(learner, checkpoint_path(options));
    const Experience experience{learner.head_start + learner.games, learner.core_seconds};
    write_file(options.folder + "/full_weights.txt", weights_text(*learner.weights(), experience));
    const auto weights = learner.weights_within(options.characters);
    if (const std::size_t size = pack_weights(*weights).size(); size > std::size_t(options.characters)) {
        log_warning(
            fmt::format("the weights take {} characters, not {}: rounding them needs more games in {}/games, "
                        "or a larger --characters",
                        size, options.characters, options.folder));
    }
    std::string header = weights_text(*weights, experience);
    write_file(newest_weights_path(options), header);
    return header;
}

}  // namespace

Pace pace_after(std::int64_t games) {
    const std::int64_t rising = std::min(60 + games / 1500, 225 + games / 20'000);
    return {games < kGamesBeforeDeepSearch ? int(rising) : kDeepEvaluations,
            2.4e-3F / std::sqrt(1 + float(games) / 12'000)};
}

void play_for_run(const RunOptions& options, int round) {
    const WeightsFile file = read_weights_to_play(options.start_weights);
    const auto networks = std::make_unique<Networks>(*file.weights);
    const std::string path = round_path(options, round);
    if (std::filesystem::exists(path)) {
        log_warning(path + " is there already, and is kept: choose another --round");
        return;
    }
    require_writable(path);
    const std::int64_t games = std::max(file.experience.games, std::int64_t{round} * kGamesPerRound);
    const int evaluations = options.evaluations.value_or(pace_after(games).evaluations);
    write_round(path, play_round(*networks, seed_after(options.seed.value_or(1), file.experience.games), round,
                                 evaluations, options.threads));
    log_detail("wrote " + path);
}

std::string rounded_weights(const RunOptions& options) {
    constexpr int kRounds = 8;
    constexpr int kEvaluations = 150;
    const WeightsFile file = read_weights_to_play(options.start_weights);
    const auto networks = std::make_unique<Networks>(*file.weights);
    Learner learner(options.seed.value_or(1), file.weights.get());
    for (int round = 0; round < kRounds; ++round) {
        throw_if_interrupted();
        learner.recall(
            play_round(*networks, learner.seed, round, options.evaluations.value_or(kEvaluations), options.threads),
            options.threads);
    }
    return weights_text(*learner.weights_within(options.characters), file.experience);
}

void run_training(const RunOptions& options) {
    require_writable(checkpoint_path(options));
    Learner learner = open_run(options);
    const std::int64_t core_seconds = learner.core_seconds;
    Progress progress;
    while (learner.games < options.games && !interrupted()) {
        try {
            progress.add(run_round(learner, options));
        } catch (const Interrupted&) {
            break;  // while reading the round, so the learner is as it was
        }
        if (learner.games % kGamesPerLine == 0) progress.show(learner.games, options.games);
        if (learner.games % kGamesPerSnapshot == 0) {
            write_file(fmt::format("{}/after-{}.h", options.folder, learner.games),
                       save_run(learner, options, core_seconds));
        }
    }
    progress.show(learner.games, options.games);
    save_run(learner, options, core_seconds);
    log_info(fmt::format("after {} games, the weights are in {}", learner.games, newest_weights_path(options)));
    throw_if_interrupted();
}

}  // namespace petri
