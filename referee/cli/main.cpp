#include <fmt/core.h>

#include <algorithm>

#include "referee/cli/subcommands.h"
#include "referee/support/diagnostics.h"
#include "referee/support/interrupt.h"
#include "referee/support/reporting_failures.h"
#include "referee/support/suspension.h"

namespace {

bool names_another_game(std::string_view argument) {
    const std::string_view flag = argument.substr(0, argument.find('='));
    return flag == "--game" || flag == "--referee";
}

}  // namespace

int main(int argc, char** argv) {
    using namespace petri;
    return reporting_failures([&] {
        const std::string_view first_word = argc > 1 ? argv[1] : "";
        // psyleague starts its referees with SIGINT ignored, so that Ctrl-C lets their games finish.
        catch_interrupts(first_word == "referee");
        notice_suspensions();
        CommandLine line;
        // Declaring them all would take as long as a game of instant bots.
        const bool is_named = std::ranges::count(kSubcommands, first_word, &NamedSubcommand::name) > 0;
        for (const auto& [name, add, needs_rules] : kSubcommands) {
            if (needs_rules && name == first_word && std::any_of(argv + 1, argv + argc, names_another_game))
                throw Error(
                    fmt::format("petri {} needs Cellularena's rules, so it cannot go with --game or --referee", name));
            if (!is_named || name == first_word) add(line);
        }
        return line.run(with_java_flags_respelt({argv + 1, argv + argc}));
    });
}
