#include <memory>

#include "referee/cli/league_options.h"
#include "referee/cli/output_check.h"
#include "referee/cli/report_options.h"
#include "referee/runs/league/stored_versions.h"
#include "referee/support/diagnostics.h"
#include "referee/support/output.h"
#include "referee/view/reports/league_report.h"
#include "referee/view/reports/league_wording.h"

namespace petri {
namespace {

struct LeagueShowOptions : LeagueOptions {
    std::vector<std::string> filters;
    std::optional<std::string> subject;
    std::string csv;
    ReportOptions report;
};

void show_league(const LeagueShowOptions& options) {
    check_outputs({{"--html", options.report.html}, {"--csv", options.csv}, printed_by("--json", options.report.json)},
                  {}, {});
    const LeagueStore store(options.folder);
    const LeagueTable table = table_of(store, options.conditions_in(store), options.filters);
    std::optional<int> subject;
    if (table.verdict) subject = table.verdict->newest;
    if (options.subject) subject = version_named(store, *options.subject).number;
    if (options.report.json || options.csv == "-") {
        for (const std::string& caution : league_cautions(table)) log_warning(caution);
    }
    if (!options.csv.empty()) write_file(options.csv, league_csv(table));
    const std::string results = options.report.json  ? league_json(table)
                                : options.csv == "-" ? ""
                                                     : league_text(table, subject);
    options.report.present(results, [&] { write_league_page(options.report.html, store, table, subject); });
}

}  // namespace

void add_league_show(Subcommand& league) {
    const auto options = std::make_shared<LeagueShowOptions>();
    Subcommand command =
        league.add("show", "Print the ratings", "petri league show --where 'width >= 20' --html league.html");
    command.texts("--where", options->filters, "TEST",
                  "Count only pairs that pass: of width, height, size, walls, proteins, or a bot's tag");
    command.text("--of", options->subject, "NAME", "Whose head-to-head results and lost games to give (the newest's)");
    options->add_conditions_flags(command);
    options->report.add_flags(command);
    command.text("--csv", options->csv, "FILE", "Write the table as CSV");
    options->on_run(command, [options] { show_league(*options); });
}

}  // namespace petri
