#include <memory>

#include "generated/submissions.h"
#include "referee/cli/subcommands.h"
#include "referee/process/bot_program.h"
#include "referee/support/output.h"

namespace petri {

void add_submission(CommandLine& line) {
    const auto strategy = std::make_shared<std::string>("search");
    Subcommand command = line.add("submission", "Print the one file to paste into CodinGame",
                                  "petri submission --strategy dijkstra > bot.cpp");
    command.choice("--strategy", *strategy, {kBuiltInNames.begin(), kBuiltInNames.end()}, "Which bot");
    command.on_run([strategy] {
        if (*strategy == "search") print(embedded::search_submission);
        if (*strategy == "dijkstra") print(embedded::dijkstra_submission);
        if (*strategy == "random") print(embedded::random_submission);
        if (*strategy == "wait") print(embedded::wait_submission);
        return kExitDone;
    });
}

}  // namespace petri
