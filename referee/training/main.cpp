#include <algorithm>

#include "referee/cli/command_line.h"
#include "referee/process/cores.h"
#include "referee/support/diagnostics.h"
#include "referee/support/interrupt.h"
#include "referee/support/output.h"
#include "referee/support/reporting_failures.h"
#include "referee/training/duel.h"
#include "referee/training/run.h"

namespace petri {
namespace {

constexpr int kMostThreads = 256;

int all_cores() { return std::clamp(usable_cores(), 1, kMostThreads); }

void add_self_play_options(Subcommand& command, RunOptions& options) {
    options.threads = all_cores();
    command.integer64("--seed", options.seed, "Decides the whole run (1 by default)");
    command.integer("--threads", options.threads, 1, kMostThreads, "Games to play at once");
    command.integer("--evals", options.evaluations, 1, 20'000,
                    "Evaluations of a thorough search, in place of the recipe's");
}

void add_characters(Subcommand& command, RunOptions& options) {
    command.integer("--characters", options.characters, 5'000, 100'000,
                    "Round the weights until they pack into this many");
}

void add_run(CommandLine& line, RunOptions& options) {
    Subcommand run = line.add("run", "Train by self-play, or go on with a run", "petri-train run training");
    run.text("folder", options.folder, "FOLDER", "Where the run keeps its checkpoint and weights");
    run.integer("--games", options.games, 1, 1'000'000'000, "Stop once the run has played this many");
    run.text("--from", options.start_weights, "FILE", "Start a new run from these weights, not from nothing");
    add_self_play_options(run, options);
    run.integer("--rate", options.rate_millionths, 1, 100'000, "Learning rate in millionths, in place of the recipe's");
    add_characters(run, options);
    run.on_run([&options] {
        run_training(options);
        return kExitDone;
    });
}

void add_play(CommandLine& line, RunOptions& options, int& round) {
    Subcommand play = line.add("play", "Play one round of 100 games, for a run to learn from",
                               "petri-train play training training/packed_weights.h --round 3000");
    play.text("folder", options.folder, "FOLDER", "The games go to FOLDER/games");
    play.text("weights", options.start_weights, "FILE", "The weights that play");
    play.integer("--round", round, 0, 9'999'999, "Which round of the run this is");
    add_self_play_options(play, options);
    play.on_run([&options, &round] {
        play_for_run(options, round);
        return kExitDone;
    });
}

void add_round(CommandLine& line, RunOptions& options, std::string& out) {
    Subcommand round = line.add("round", "Round weights until they fit into so many characters",
                                "petri-train round training/full_weights.txt small.h --characters 12000");
    round.text("weights", options.start_weights, "FILE", "The weights, best at full precision");
    round.text("out", out, "FILE", "Where the rounded ones go");
    add_characters(round, options);
    add_self_play_options(round, options);
    round.on_run([&options, &out] {
        require_writable(out);
        write_file(out, rounded_weights(options));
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
    duel.integer("--turns", options.turns, 1, kLastTurn, "Score a game by the searches' values after this many turns");
    duel.integer64("--seed", seed, "Decides the maps (1 by default)");
    duel.integer("--threads", options.threads, 1, kMostThreads, "Games to play at once");
    duel.on_run([&options, &seed] {
        options.seed = seed.value_or(1);
        print(run_duel(options));
        throw_if_interrupted();
        return kExitDone;
    });
}

}  // namespace
}  // namespace petri

int main(int argc, char** argv) {
    using namespace petri;
    return reporting_failures([&] {
        catch_interrupts();
        CommandLine line("petri-train", "Trains the search bot's networks.", "petri-train run training");
        RunOptions run;
        DuelOptions duel;
        std::optional<std::int64_t> duel_seed;
        int round = 0;
        std::string rounded_path;
        add_run(line, run);
        add_play(line, run, round);
        add_round(line, run, rounded_path);
        add_duel(line, duel, duel_seed);
        return line.run({argv + 1, argv + argc});
    });
}
