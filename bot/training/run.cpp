#include "bot/training/run.h"

#include <fmt/core.h>

#include <chrono>
#include <filesystem>

#include "bot/training/checkpoint.h"
#include "bot/training/weights_file.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"
#include "referee/support/output.h"

namespace petri {
namespace {

constexpr int kGamesPerLine = 2'000;
constexpr int kGamesPerSnapshot = 10'000;
constexpr int kGamesPerCheckpoint = 50'000;

class Progress {
public:
    void add(const RoundReport& round) {
        ++rounds_;
        total_.positions += round.positions;
        total_.evaluations += round.evaluations;
        total_.value_error += round.value_error;
        total_.fresh_value_error += round.fresh_value_error;
        total_.policy_error += round.policy_error;
    }

    void show(std::int64_t games, int all_games) {
        if (rounds_ == 0) return;
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - since_).count();
        const double played = rounds_ * kGamesPerRound;
        log_info(fmt::format(
            "{}/{} games, {:.0f} a second, {:.1f} positions each; {:.0f} evaluations a second; "
            "value error {:.4f} ({:.4f} on new games), policy error {:.3f}",
            games, all_games, played / seconds, double(total_.positions) / played, double(total_.evaluations) / seconds,
            total_.value_error / rounds_, total_.fresh_value_error / rounds_, total_.policy_error / rounds_));
        *this = Progress();
    }

private:
    std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
    RoundReport total_;
    int rounds_ = 0;
};

Learner open_run(const RunOptions& options, const std::string& checkpoint) {
    if (!std::filesystem::exists(checkpoint)) {
        const auto start = options.start_weights.empty() ? nullptr : read_weights(options.start_weights);
        return Learner(options.seed.value_or(1), start.get());
    }
    Learner learner = load_checkpoint(checkpoint);
    if (options.seed && *options.seed != learner.seed) {
        throw Error(fmt::format("{} holds a run with seed {}: leave out --seed, or use another folder", options.folder,
                                learner.seed));
    }
    log_info(fmt::format("going on from {} after {} games", checkpoint, learner.games));
    return learner;
}

}  // namespace

Pace pace_after(std::int64_t games) {
    return {int(std::min<std::int64_t>(60 + games / 2000, 200)), 2.4e-3F / (1 + float(games) / 100'000)};
}

void run_training(const RunOptions& options) {
    const std::string checkpoint = options.folder + "/checkpoint.bin";
    const std::string newest = options.folder + "/packed_weights.h";
    Learner learner = open_run(options, checkpoint);
    write_file(newest, weights_header(*learner.weights_within(options.characters)));
    // Weights that are given have been through the recipe already.
    const std::int64_t head_start = options.start_weights.empty() ? 0 : RunOptions().games;
    Progress progress;
    while (learner.games < options.games && !interrupted()) {
        Pace pace = pace_after(head_start + learner.games);
        pace.evaluations = options.evaluations.value_or(pace.evaluations);
        if (options.rate_millionths) pace.rate = 1e-6F * float(*options.rate_millionths);
        progress.add(learner.play_round(pace, options.threads));
        if (learner.games % kGamesPerLine == 0) progress.show(learner.games, options.games);
        if (learner.games % kGamesPerSnapshot == 0) {
            const std::string header = weights_header(*learner.weights_within(options.characters));
            write_file(fmt::format("{}/after-{}.h", options.folder, learner.games), header);
            write_file(newest, header);
        }
        if (learner.games % kGamesPerCheckpoint == 0) save_checkpoint(learner, checkpoint);
    }
    progress.show(learner.games, options.games);
    save_checkpoint(learner, checkpoint);
    write_file(newest, weights_header(*learner.weights_within(options.characters)));
    log_info(fmt::format("after {} games, the weights are in {}", learner.games, newest));
    throw_if_interrupted();
}

}  // namespace petri
