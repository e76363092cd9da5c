#include "referee/cli/report_options.h"

#include "referee/cli/output_check.h"
#include "referee/support/diagnostics.h"
#include "referee/support/output.h"
#include "referee/tournament/report.h"

namespace petri {

void ReportOptions::add_flags(Subcommand& command) {
    command.text("--html", html, "FILE", "Write the results as a page");
    command.flag("--json", json, "Print the results as JSON");
}

void ReportOptions::check(const std::vector<std::string>& inputs, const std::vector<std::string>& bots) const {
    check_outputs({{"--html", html}, printed_by("--json", json)}, inputs, bots);
}

void ReportOptions::present(const std::string& results, const std::function<void()>& write_page) const {
    const auto print_results = [&] {
        if (html != "-") print(results);
    };
    do_both(print_results, [&] {
        if (!html.empty()) write_page();
    });
    if (!html.empty() && html != "-") log_info("Page: " + html);
}

void ReportOptions::present(const Standings& standings, const std::vector<std::string>& folders) const {
    present(json ? report_json(standings, folders) : report_text(standings, folders),
            [&] { write_report_page(html, standings, folders); });
}

std::string how_to_go_on(const std::string& folder) {
    if (folder.empty()) return "Nothing was stored: with --out DIR, a run can be resumed.";
    return "Run the same command again to go on from " + folder + ".";
}

}  // namespace petri
