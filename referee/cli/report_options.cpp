#include "referee/cli/report_options.h"

#include "referee/cli/output_check.h"
#include "referee/runs/bot_error.h"
#include "referee/support/diagnostics.h"
#include "referee/support/interrupt.h"
#include "referee/support/output.h"
#include "referee/view/reports/report.h"
#include "referee/view/reports/wording.h"

namespace petri {

void ReportOptions::add_flags(Subcommand& command) {
    command.text("--html", html, "FILE", "Write the results as a page");
    command.flag("--json", json, "Print the results as JSON");
}

void ReportOptions::check(const std::vector<std::string>& inputs, const std::vector<std::string>& bots,
                          const std::string& folder) const {
    check_outputs({{"--html", html}, printed_by("--json", json)}, inputs, bots, folder);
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
    if (json || html == "-") {  // the words have them otherwise
        for (const std::string& caution : cautions_of(standings)) log_warning(caution);
    }
    present(json ? report_json(standings, folders) : report_text(standings, folders),
            [&] { write_report_page(html, standings, folders); });
}

void play_and_present(const std::string& folder, const std::function<void()>& play,
                      const std::function<bool()>& has_results, const std::function<void()>& present) {
    const std::string advice = folder.empty() ? "Nothing was stored: with --out DIR, a run can be resumed."
                                              : "Run the same command again to go on from " + folder + ".";
    try {
        play();
    } catch (const Interrupted&) {
        present();
        log_info("Interrupted. " + advice);
        throw;
    } catch (const Error& error) {
        if (folder.empty() && has_results()) present();
        if (dynamic_cast<const BotError*>(&error) != nullptr) throw;
        throw Error(error.what() + (". " + advice));
    }
    present();
}

}  // namespace petri
