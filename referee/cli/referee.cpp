#include <memory>
#include <sstream>

#include "referee/bots/bot_program.h"
#include "referee/cli/game_options.h"
#include "referee/cli/output_check.h"
#include "referee/cli/subcommands.h"
#include "referee/games/cellularena/log/foreign_results.h"
#include "referee/games/cellularena/match/match_plan.h"
#include "referee/runs/league/named_bots.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {
namespace {

struct RefereeOptions {
    std::array<std::string, 2> bots;
    GameOptions game;
    std::vector<std::string> properties;
    std::string log;
    std::string format;
    bool serve = false;
};

// The official runner takes any Java properties here. Only the seed means anything to this game.
std::optional<std::int64_t> seed_among(const std::vector<std::string>& properties) {
    for (const std::string& property : properties) {
        std::istringstream words(with_replaced(with_replaced(property, "=", " "), ":", " "));
        std::string word;
        while (words >> word && upper_case(word) != "SEED") {
        }
        if (!words && !parse_integer(property)) continue;
        std::string value;
        words >> value;
        if (const auto seed = parse_integer(value); seed && word == "seed") return seed;
        throw Error("-d takes seed= and a 64-bit integer, not " + quote(property));
    }
    return std::nullopt;
}

void run_referee(const RefereeOptions& options) {
    if (options.bots[0].empty() || options.bots[1].empty()) throw Error("name both bots, with -p1 and -p2");
    check_outputs({{"-l", options.log}}, {}, {options.bots[0], options.bots[1]});
    set_verbosity(Verbosity::Quiet);  // cg-brutaltester takes any stderr for an error
    const Conditions conditions = choose_game(options.game).conditions;
    MatchPlan plan{{find_bot_or_version(options.bots[0]), find_bot_or_version(options.bots[1])},
                   conditions.limits,
                   seed_among(options.properties),
                   conditions.league};
    if (options.game.seed) plan.seed = options.game.seed;
    RecordedGame game = plan.new_game();
    play_match(game, plan.commands());

    // The log comes first: cg-brutaltester kills a referee once it has read the scores.
    if (!options.log.empty()) write_file(options.log, runner_log_text(game.log()));
    const Board& board = game.position().board;
    if (options.format == "psyleague") {
        print(psyleague_result(game.log(), board));
    } else if (options.format == "cgarena") {
        print(cgarena_result(game.log(), board));
    } else {
        print(brutaltester_result(game.log()));
    }
}

}  // namespace

std::vector<std::string> with_java_flags_respelt(std::vector<std::string> arguments) {
    if (arguments.empty() || arguments[0] != "referee") return arguments;
    for (std::string& word : arguments) {
        const std::string name = word.substr(0, word.find('='));
        if (name == "-p1" || name == "-p2" || name == "-seed" || name == "-league") word.insert(0, "-");
    }
    return arguments;
}

void add_referee(CommandLine& line) {
    const auto options = std::make_shared<RefereeOptions>();
    Subcommand command =
        line.add("referee", "Stand in for the official jar under cg-brutaltester, psyleague or cgarena",
                 "petri referee -p1 ./new -p2 ./old -d seed=12 -l game.json");
    command.text("--p1", options->bots[0], "BOT", "Player 0; -p1 is the same");
    command.text("--p2", options->bots[1], "BOT", "Player 1; -p2 is the same");
    command.texts("-d", options->properties, "seed=N", "The seed, as the official runner takes it; -seed N works too");
    options->game.add_seed_flag(command);
    options->game.add_rules_flags(command);
    command.text("-l", options->log, "FILE", "Write the game's log, with the scores and errors that those tools read");
    command.flag("-s", options->serve, "Ignored");
    command.choice("--format", options->format, {"psyleague", "cgarena"},
                   "Print that tool's JSON in place of the scores");
    command.on_run([options] {
        run_referee(*options);
        return kExitDone;
    });
}

}  // namespace petri
