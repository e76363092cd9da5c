#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <memory>

#include "referee/cli/game_options.h"
#include "referee/cli/league_options.h"
#include "referee/cli/subcommands.h"
#include "referee/games/referees.h"
#include "referee/runs/league/admission.h"
#include "referee/runs/league/league_table.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/runs/tournament/boards.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/json_writer.h"
#include "referee/support/output.h"
#include "referee/support/terminal.h"
#include "referee/support/text.h"

namespace petri {
namespace {

struct VersionOptions : LeagueOptions {
    std::string subject;  // a BOT or a NAME
    std::optional<std::string> name;
    std::string new_name;
    bool json = false;
};

// With a level, settings or weights, a built-in is another bot than its submission.
bool plays_as_submitted(const std::vector<std::string>& words) {
    return std::ranges::none_of(words, [](const std::string& word) {
        const std::string flag = word.substr(0, word.find('='));
        return flag == "--level" || flag == "--set" || flag == "--weights";
    });
}

std::string code_of_built_in(const BotProgram& bot) {
    const std::vector<std::string> words = words_of_built_in(bot.given);
    return std::string(plays_as_submitted(words) ? submission_of(words[0]) : "");
}

std::string admission_in_words(const Admission& admission) {
    const std::string& name = admission.version.name;
    if (admission.outcome == Admission::Outcome::Known)
        return fmt::format("That is already in the league, as {}.", name);
    if (admission.outcome == Admission::Outcome::BroughtBack)
        return fmt::format("That is already in the league, as {}, which is retired no longer.", name);
    const bool is_command = admission.version.kind == BotProgram::Kind::Command;
    return fmt::format("Added {}.{} To rate it: petri league run", name,
                       is_command ? " It is a command, so it plays where it is, and is retired if it changes;"
                                    " to keep its code, add its main file alone, not made executable."
                                  : "");
}

void add_version(const VersionOptions& options) {
    const ChosenGame game =
        kind_of_run_in(options.folder) ? options.game_in(options.open(Store::Access::Read)) : choose_game(options.game);
    const Admission admission = admit(options.folder, *game.referee, game.conditions, find_bot(options.subject),
                                      options.name, code_of_built_in);
    const Json json{{"name", admission.version.name}, {"is_new", admission.outcome == Admission::Outcome::Added}};
    print((options.json ? to_text(json) : printable(admission_in_words(admission))) + "\n");
}

void print_source(const VersionOptions& options) {
    const Store store = options.open(Store::Access::Read);
    const Version version = version_named(store, options.subject);
    const std::string code = version.kind == BotProgram::Kind::Command ? "" : kept_file(store, version.code);
    if (code.empty())
        throw Error(fmt::format("the league keeps no code for {}, which is {}", version.name, quote(version.given)));
    if (code.find('\0') != std::string::npos && version.kind == BotProgram::Kind::Executable &&
        is_terminal(STDOUT_FILENO))
        throw Error(version.name + " is an executable: send it to a file with >");
    print(is_terminal(STDOUT_FILENO) ? printable(with_replaced(code, "\r\n", "\n")) : code);
    if (version.kind == BotProgram::Kind::Source && version.program != version.code)
        log_info("That is the file as you added it. To paste the text that played, run `petri submission` on it.");
}

void retire_as_asked(const VersionOptions& options) {
    Store store = options.open(Store::Access::Write);
    retire_version(store, options.subject);
    print(printable(options.subject + " plays no more. Its games still count.\n"));
}

void rename_as_asked(const VersionOptions& options) {
    Store store = options.open(Store::Access::Write);
    rename_version(store, options.subject, options.new_name);
    print(printable(fmt::format("{} is now {}.\n", options.subject, options.new_name)));
}

void remove_as_asked(const VersionOptions& options) {
    Store store = options.open(Store::Access::Write);
    remove_version(store, options.subject);
    print(printable(options.subject + " is removed, and so are its games.\n"));
}

void print_lost_seeds(const VersionOptions& options) {
    const Store store = options.open(Store::Access::Read);
    const int version = version_named(store, options.subject).number;
    const Conditions conditions = options.conditions_in(store);
    print(seeds_text(seeds_lost_by(store, version, conditions), conditions.league,
                     referee_for(conditions.choice)->top_league()));
}

}  // namespace

void add_league_version_commands(Subcommand& league) {
    const auto options = std::make_shared<VersionOptions>();
    Subcommand add = league.add("add", "Keep a version of a bot", "petri league add mine.cpp --name v4");
    add.text("BOT", options->subject, "", PETRI_BUILT_IN_NAMES ", a source file, or a command line");
    add.text("--name", options->name, "NAME", "What to call it; by default, after its file");
    options->game.add_rules_flags(add);
    options->game.add_game_flags(add);
    options->game.add_players_flag(add);
    add.flag("--json", options->json, "Print its name as JSON");
    options->on_run(add, [options] { add_version(*options); });

    const auto add_with_name = [&](const char* name, const char* summary, const char* example,
                                   void (*action)(const VersionOptions&)) {
        Subcommand command = league.add(name, summary, example);
        command.text("NAME", options->subject, "", "A version, as `league show` names it");
        options->on_run(command, [options, action] { action(*options); });
        return command;
    };
    add_with_name("source", "Print a version's code, as it was added", "petri league source v3 > v3.cpp", print_source);
    add_with_name("retire", "Give a version no more games", "petri league retire v1", retire_as_asked);
    add_with_name("rename", "Give a version another name", "petri league rename mine.py-v2 v2", rename_as_asked)
        .text("NEW", options->new_name, "", "Its new name");
    add_with_name("remove", "Delete a version and its games", "petri league remove v1", remove_as_asked);
    add_with_name("seeds", "Print the seeds on which a version lost, for tournament --seeds",
                  "petri league seeds v3 > lost.txt", print_lost_seeds)
        .integer("--league", options->game.league, 1, 19, "Of games in this league (that of the last run)");
}

}  // namespace petri
