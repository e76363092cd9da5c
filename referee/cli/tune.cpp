#include <memory>

#include "referee/cli/game_options.h"
#include "referee/cli/report_options.h"
#include "referee/cli/subcommands.h"
#include "referee/support/diagnostics.h"
#include "referee/support/interrupt.h"
#include "referee/support/output.h"
#include "referee/support/text_file.h"
#include "referee/tuning/parameter_file.h"
#include "referee/tuning/tuning_report.h"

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
    options.present(options.json ? tuning_json(tuner, check) : tuning_text(tuner, check),
                    [&] { write_file(options.html, tuning_page(tuner, check)); });
}

void run_tune(const TuneOptions& options) {
    const TuningSettings settings{
        parse_parameters(JsonValue::parse(read_text(options.parameters, kMegabyte), options.parameters)),
        options.game.league, options.game.limits, options.game.seed.value_or(1), options.batch};
    options.report.check({options.parameters}, {options.bot});
    const int jobs = options.game.checked_jobs();
    const FrozenBot bot(find_bot(options.bot));
    Tuner tuner(bot, settings, options.folder);
    std::optional<Standings> check;
    try {
        tuner.play(options.pairs, jobs);
        if (options.check_pairs > 0) {
            log_info("Playing the result against the start");
            check = tuner.check(options.check_pairs, jobs);
        }
    } catch (const Interrupted&) {
        present_tuning(options.report, tuner, {});
        log_info("Interrupted. " + how_to_go_on(options.folder));
        throw;
    }
    present_tuning(options.report, tuner, check);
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
