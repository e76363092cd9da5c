#include "referee/cli/report_options.h"

#include "referee/cli/output_check.h"
#include "referee/runs/lineup.h"
#include "referee/support/diagnostics.h"
#include "referee/support/interrupt.h"
#include "referee/support/output.h"
#include "referee/view/reports/league_report.h"
#include "referee/view/reports/league_wording.h"
#include "referee/view/reports/report.h"
#include "referee/view/reports/tuning_report.h"
#include "referee/view/reports/wording.h"

namespace petri {

void ReportOptions::add_flags(Subcommand& command) {
    command.text("--html", html, "FILE", "Write the results as a page");
    command.flag("--json", json, "Print the results as JSON");
}

void ReportOptions::check(const std::vector<std::string>& inputs, const std::vector<std::string>& bots,
                          const std::string& folder) const {
    check_outputs({{"--html", html}, {"--csv", csv}, printed_by("--json", json)}, inputs, bots, folder);
}

void ReportOptions::present(const std::string& results, const std::function<void()>& write_page) const {
    const auto print_results = [&] {
        if (html != "-" && csv != "-") print(results);
    };
    do_both(print_results, [&] {
        if (!html.empty()) write_page();
    });
    if (!html.empty() && html != "-") log_info("Page: " + html);
}

void ReportOptions::present(const Standings& standings) const {
    if (!prints_words()) std::ranges::for_each(cautions_of(standings), log_warning);
    present(json ? report_json(standings) : report_text(standings), [&] {
        write_page_with_replays(html,
                                [&](const ReplayAddress& address_of) { return report_page(standings, address_of); });
    });
}

void ReportOptions::present(const TuningRun& tuning, const std::optional<Standings>& check) const {
    std::ranges::for_each(tuning_cautions(tuning, check), log_warning);
    present(json ? tuning_json(tuning, check) : tuning_text(tuning, check),
            [&] { write_file(html, tuning_page(tuning, check)); });
}

void ReportOptions::present(const Store& store, const LeagueTable& table, std::optional<int> subject) const {
    if (!prints_words()) std::ranges::for_each(league_cautions(table), log_warning);
    present(json ? league_json(table) : league_text(table, subject), [&] {
        write_page_with_replays(
            html, [&](const ReplayAddress& address_of) { return league_page(store, table, subject, address_of); });
    });
}

void play_and_present(const std::string& folder, const std::function<void()>& play,
                      const std::function<bool()>& has_results, const std::function<void()>& present) {
    const std::string advice = folder.empty() ? "Nothing was stored: with --out DIR, a run can be resumed."
                                              : "Run the same command again to go on from " + folder + ".";
    try {
        play();
    } catch (const Interrupted&) {
        forget_interrupt();
        present();
        log_info("Interrupted. " + advice);
        throw;
    } catch (const Error& error) {
        if (folder.empty() && has_results()) present();
        if (dynamic_cast<const BotError*>(&error) != nullptr) throw;
        const std::string cause = error.what();
        throw Error(cause + (cause.ends_with('?') ? " " : ". ") + advice);
    }
    present();
}

}  // namespace petri
