#include <memory>

#include "referee/cli/game_options.h"
#include "referee/cli/report_options.h"
#include "referee/cli/subcommands.h"
#include "referee/runs/tuning/parameter_file.h"
#include "referee/support/diagnostics.h"
#include "referee/support/text_file.h"
#include "referee/view/reports/run_progress.h"
#include "referee/view/reports/tuning_report.h"

namespace petri {
namespace {

struct TuneOptions {
    std::string bot;
    std::string parameters;
    GameOptions game;
    ReportOptions report;
    int pairs = 2000;
    int check_pairs = 200;
    int batch = TuningSettings{}.batch;
    std::string folder;
    std::string shard;
};

void run_tune(const TuneOptions& options) {
    const ChosenGame game = choose_game(options.game);
    const TuningSettings settings{
        parse_parameters(JsonValue::parse(read_text(options.parameters, kMegabyte), options.parameters)),
        game.conditions, options.game.seed.value_or(1), options.batch};
    options.report.check({options.parameters}, {options.bot}, options.folder);
    const std::optional<Shard> shard = parse_shard(options.shard);
    if (shard && options.folder.empty()) throw Error("--shard needs --out, the folder to merge afterwards");
    const int jobs = options.game.checked_jobs();
    Lineup lineup(*game.referee, find_bots({options.bot}, game.conditions));
    Tuner tuner(lineup, settings, options.folder);
    log_info(tuning_outlook(options.pairs, options.check_pairs));
    std::optional<Standings> check;
    const auto play = [&] {
        play_with_progress(tuner, options.pairs, shard, jobs);
        if (options.check_pairs == 0 || shard) return;
        log_info("Playing the result against the start");
        Tournament tournament = tuner.check(options.check_pairs, jobs);
        play_with_progress(tournament);
        check = tournament.standings();
    };
    play_and_present(
        options.folder, play, [&] { return tuner.tuning().trials_learnt() > 0; },
        [&] { options.report.present(tuner.tuning(), check); });
}

}  // namespace

void add_tune(CommandLine& line) {
    const auto options = std::make_shared<TuneOptions>();
    Subcommand command = line.add("tune", "Tune a bot's parameters by SPSA",
                                  "petri tune mine.cpp parameters.json --out tuning --html tuning.html");
    command.text("BOT", options->bot, "", "A bot that takes --set NAME=VALUE");
    command.text("PARAMETERS", options->parameters, "", "A JSON file of their names and ranges");
    command.integer("--pairs", options->pairs, 1, 1'000'000, "Pairs of games to tune with");
    command.integer("--check-pairs", options->check_pairs, 0, kMostPairs,
                    "Pairs for the closing match of the result against the start");
    command.integer("--batch", options->batch, 1, 4096,
                    "Pairs between two updates; no more games than this are played at once");
    options->game.add_seed_flag(command, "Chooses the run's maps and trials (1)");
    options->game.add_rules_flags(command);
    options->game.add_game_flags(command);
    options->game.add_players_flag(command);
    options->game.add_jobs_flag(command);
    command.text("--out", options->folder, "DIR", "Store each game here, and resume from what is stored");
    command.text("--shard", options->shard, "I/N", "Play only the I-th of N shares of the next batch, for petri merge");
    options->report.add_flags(command);
    command.on_run([options] {
        run_tune(*options);
        return kExitDone;
    });
}

}  // namespace petri
