#include "referee/tournament/report.h"

#include <memory>

#include "referee/cli/report_options.h"
#include "referee/cli/subcommands.h"
#include "referee/support/diagnostics.h"
#include "referee/support/output.h"
#include "referee/tournament/results_folder.h"

namespace petri {

void ReportOptions::add_flags(Subcommand& command) {
    command.text("--html", html, "FILE", "Write the results as a page");
    command.flag("--json", json, "Print the results as JSON");
}

void ReportOptions::present(const Standings& standings, const std::vector<std::string>& folders) const {
    print(json ? report_json(standings, folders) : report_text(standings, folders));
    if (html.empty()) return;
    write_report_page(html, standings, folders);
    log_info("Page: " + html);
}

std::string how_to_go_on(const std::string& folder) {
    if (folder.empty()) return "Nothing was stored: with --out DIR, a run can be resumed.";
    return "Run the same command again to go on from " + folder + ".";
}

void add_report(CommandLine& line) {
    const auto options = std::make_shared<ReportOptions>();
    const auto folders = std::make_shared<std::vector<std::string>>();
    Subcommand command =
        line.add("report", "Show a stored tournament, or merge its shards", "petri report results --html results.html");
    command.texts("DIR", *folders, "", "Folders that tournament --out wrote");
    options->add_flags(command);
    command.on_run([options, folders] {
        const StoredTournament stored = read_results(*folders);
        options->present(standings_of(stored.settings, stored.games), *folders);
        return kExitDone;
    });
}

}  // namespace petri
