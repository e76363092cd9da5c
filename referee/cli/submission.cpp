#include <algorithm>
#include <memory>

#include "generated/strategy_names.h"
#include "generated/submissions.h"
#include "referee/cli/subcommands.h"
#include "referee/support/output.h"

namespace petri {

std::string_view submission_of(std::string_view strategy) {
    return kSubmissions.at(std::ranges::find(kBuiltInNames, strategy) - kBuiltInNames.begin());
}

void add_submission(CommandLine& line) {
    const auto strategy = std::make_shared<std::string>(kBuiltInNames[0]);
    Subcommand command = line.add("submission", "Print the one file to paste into CodinGame",
                                  "petri submission --strategy dijkstra > bot.cpp");
    command.choice("--strategy", *strategy, {kBuiltInNames.begin(), kBuiltInNames.end()}, "Which bot");
    command.on_run([strategy] {
        print(submission_of(*strategy));
        return kExitDone;
    });
}

}  // namespace petri
