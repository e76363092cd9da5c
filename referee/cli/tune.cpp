#include <memory>

#include "referee/cli/game_options.h"
#include "referee/cli/report_options.h"
#include "referee/cli/subcommands.h"
#include "referee/runs/tuning/parameter_file.h"
#include "referee/support/diagnostics.h"
#include "referee/support/output.h"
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
};

void present_tuning(const ReportOptions& options, const Tuner& tuner, const std::optional<Standings>& check) {
    for (const std::string& caution : tuning_cautions(tuner, check)) log_warning(caution);
    options.present(options.json ? tuning_json(tuner, check) : tuning_text(tuner, check),
                    [&] { write_file(options.html, tuning_page(tuner, check)); });
}

void run_tune(const TuneOptions& options) {
    const TuningSettings settings{
        parse_parameters(JsonValue::parse(read_text(options.parameters, kMegabyte), options.parameters)),
        options.game.league, options.game.limits, options.game.seed.value_or(1), options.batch};
    options.report.check({options.parameters}, {options.bot}, options.folder);
    const int jobs = options.game.checked_jobs();
    Lineup lineup({options.bot});
    Tuner tuner(lineup, settings, options.folder);
    log_info(tuning_outlook(options.pairs, options.check_pairs));
    std::optional<Standings> check;
    const auto play = [&] {
        play_with_progress(tuner, options.pairs, jobs);
        if (options.check_pairs == 0) return;
        log_info("Playing the result against the start");
        Tournament tournament = tuner.check(options.check_pairs, jobs);
        play_with_progress(tournament);
        check = tournament.standings();
    };
    play_and_present(
        options.folder, play, [&] { return tuner.trials_learnt() > 0; },
        [&] { present_tuning(options.report, tuner, check); });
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
    options->game.add_board_flags(command, "Chooses the run's maps and trials (1)");
    options->game.add_time_flags(command);
    options->game.add_jobs_flag(command);
    command.text("--out", options->folder, "DIR", "Store each pair here, and resume from what is stored");
    options->report.add_flags(command);
    command.on_run([options] {
        run_tune(*options);
        return kExitDone;
    });
}

}  // namespace petri
