#include "referee/cli/run_outputs.h"

#include <memory>

#include "referee/cli/output_check.h"
#include "referee/games/cellularena/log/match_json.h"
#include "referee/support/output.h"
#include "referee/view/page.h"
#include "referee/view/screen.h"

namespace petri {

void RunOutputs::add_flags(Subcommand& command) {
    command.text("--log", log, "FILE", "Write the run's log, for petri replay");
    command.text("--html", html, "FILE", "Write a page that replays the run");
    command.flag("--watch", watch, "Draw the run as it is played");
    command.flag("--json", json, "Print the result as JSON");
    command.exclude("--watch", "--json");
}

void RunOutputs::check(const std::string& input, const std::string& bot) const {
    check_outputs({{"--log", log}, {"--html", html}, printed_by("--json", json), printed_by("--watch", watch)}, {input},
                  {bot});
}

PlayOptions RunOutputs::play_options() const {
    if (!watch) return {};
    return {.watch = [screen = std::make_shared<LiveScreen>()](const Film& film, const Frame& frame) {
        screen->show(film, frame);
    }};
}

void RunOutputs::save(const ScenarioResult& result, const std::string& title) const {
    if (!log.empty()) write_file(log, std::visit([](const auto& record) { return log_text(record); }, result.log));
    if (!html.empty()) write_file(html, page_of(film_of(result, title)));
}

}  // namespace petri
