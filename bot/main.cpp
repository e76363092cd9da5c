#include <iostream>
#include <string_view>

#include "bot/runner/runner.h"
#include "bot/workbench/fastest_search.h"
#include "generated/strategy_makers.h"
#include "generated/strategy_names.h"

namespace {

constexpr std::string_view kHelp = R"(Plays Cellularena on stdin and stdout, as on CodinGame.
Usage: petri-bot [OPTIONS]

Options:
  --strategy NAME     )" PETRI_BUILT_IN_NAMES R"( (the first is the default)
  --ms N              Think for N ms a turn, in place of CodinGame's limits
  --evals N           Do N evaluations a turn, and never read the clock
  --level 1..10       Play at a fixed strength, and never read the clock: see levels.md in the manual
  --seed N            Seed its random choices (1)
  --set NAME=VALUE    Change a setting of the search: see bot.md in the manual
  --weights FILE      Play these weights from petri-train, in place of the built-in ones
  --debug             Tell what it thought on stderr
  --analyse           Answer queries about positions, in JSON: see analysis.md in the manual
  --version           Tell the version

Environment:
  PETRI_TURNS_PLAYED  The turns before the first input; petri sets it for a saved position

Example:
  petri match 'dijkstra --debug' random --stderr
)";

}  // namespace

int main(int argc, char** argv) {
    using namespace petri;
    for (int i = 1; i < argc; ++i) {
        const std::string_view word = argv[i];
        if (word != "--help" && word != "-h" && word != "--version") continue;
        std::cout << (word == "--version" ? "petri-bot " PETRI_VERSION "\n" : kHelp);
        return 0;
    }
    std::vector<NamedStrategy> strategies;
    for (const StrategyMaker make : kStrategyMakers) {
        strategies.push_back({kBuiltInNames[strategies.size()], make == make_search ? make_fastest_search : make});
    }
    return run_bot(argc, argv, strategies);
}
