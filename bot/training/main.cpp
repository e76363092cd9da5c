#include <thread>

#include "bot/training/duel.h"
#include "bot/training/run.h"
#include "referee/cli/command_line.h"
#include "referee/support/diagnostics.h"
#include "referee/support/interrupt.h"
#include "referee/support/output.h"

namespace petri {
namespace {

constexpr int kMostThreads = 256;

int all_cores() { return std::clamp(int(std::thread::hardware_concurrency()), 1, kMostThreads); }

void add_run(CommandLine& line, RunOptions& options) {
    options.threads = all_cores();
    Subcommand run = line.add("run", "Train by self-play, or go on with a run", "petri-train run training");
    run.text("folder", options.folder, "FOLDER", "Where the run keeps its checkpoint and weights");
    run.integer("--games", options.games, 1, 1'000'000'000, "Stop once the run has played this many");
    run.text("--from", options.start_weights, "FILE", "Start from these weights, not from nothing");
    run.integer64("--seed", options.seed, "Decides the whole run (1 by default)");
    run.integer("--threads", options.threads, 1, kMostThreads, "Games to play at once");
    run.integer("--evals", options.evaluations, 1, 20'000, "Evaluations a turn, in place of the recipe's");
    run.integer("--rate", options.rate_millionths, 1, 100'000, "Learning rate in millionths, in place of the recipe's");
    run.integer("--characters", options.characters, 10'000, 100'000,
                "Round the weights until they pack into this many");
    run.on_run([&options] {
        run_training(options);
        return kExitDone;
    });
}

void add_duel(CommandLine& line, DuelOptions& options, std::optional<std::int64_t>& seed) {
    options.threads = all_cores();
    Subcommand duel = line.add("duel", "Compare two files of weights, or settings of the search",
                               "petri-train duel training/packed_weights.h bot/evaluation/packed_weights.h");
    duel.texts("weights", options.weights, "FILE", "The first player's weights and the second's");
    duel.texts("--set", options.settings, "NAME=A[/B]", "A setting for both (evals is 400), or two values to compare");
    duel.integer("--pairs", options.pairs, 1, 1'000'000, "Maps, each played from both seats");
    duel.integer64("--seed", seed, "Decides the maps (1 by default)");
    duel.integer("--threads", options.threads, 1, kMostThreads, "Games to play at once");
    duel.on_run([&options, &seed] {
        options.seed = seed.value_or(1);
        print(run_duel(options));
        return kExitDone;
    });
}

}  // namespace
}  // namespace petri

int main(int argc, char** argv) {
    using namespace petri;
    try {
        set_verbosity(Verbosity::Normal);
        catch_interrupts();
        CommandLine line("petri-train", "Trains the search bot's networks.", "petri-train run training");
        RunOptions run;
        DuelOptions duel;
        std::optional<std::int64_t> duel_seed;
        add_run(line, run);
        add_duel(line, duel, duel_seed);
        return line.run({argv + 1, argv + argc});
    } catch (const Interrupted&) {
        return kExitInterrupted;
    } catch (const std::exception& error) {
        log_error(error.what());
        return kExitBadInput;
    }
}
