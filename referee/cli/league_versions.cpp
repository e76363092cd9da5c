#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <memory>

#include "referee/cli/game_options.h"
#include "referee/cli/league_options.h"
#include "referee/cli/subcommands.h"
#include "referee/runs/league/admission.h"
#include "referee/runs/league/stored_games.h"
#include "referee/runs/league/stored_versions.h"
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
    bool json = false;
};

// With a level, settings or weights, a built-in is another bot than its submission.
bool plays_as_submitted(const std::vector<std::string>& words) {
    return std::ranges::none_of(words, [](const std::string& word) {
        const std::string flag = word.substr(0, word.find('='));
        return flag == "--level" || flag == "--set" || flag == "--weights";
    });
}

Applicant examine_with_code(const BotProgram& bot, const std::optional<std::string>& name = {}) {
    Applicant applicant = examine(bot, name);
    if (bot.kind != BotProgram::Kind::BuiltIn) return applicant;
    const std::vector<std::string> words = words_of_built_in(bot.given);
    if (plays_as_submitted(words)) applicant.code = submission_of(words[0]);
    return applicant;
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
    const Applicant applicant = examine_with_code(find_bot(options.subject), options.name);
    LeagueStore store(options.folder, LeagueStore::IfMissing::Make);
    if (read_versions(store).empty()) admit(store, examine_with_code(find_built_in(std::string(kAnchorName))), false);
    const Admission admission = admit(store, applicant, options.name.has_value());
    const Json json{{"name", admission.version.name}, {"is_new", admission.outcome == Admission::Outcome::Added}};
    print((options.json ? to_text(json) : printable(admission_in_words(admission))) + "\n");
}

void print_source(const VersionOptions& options) {
    const LeagueStore store(options.folder);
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

void retire_version(const VersionOptions& options) {
    LeagueStore store(options.folder);
    const Version version = version_named(store, options.subject);
    if (version.number == kAnchor) throw Error(version.name + " cannot retire: every rating is measured from it");
    set_retired(store, version.number, "it was retired");
    print(printable(version.name + " plays no more. Its games still count.\n"));
}

void print_lost_seeds(const VersionOptions& options) {
    const LeagueStore store(options.folder);
    const int version = version_named(store, options.subject).number;
    const int league = options.conditions_in(store).league;
    print(seeds_text(seeds_lost_by(store, version, league), league));
}

}  // namespace

void add_league_version_commands(Subcommand& league) {
    const auto options = std::make_shared<VersionOptions>();
    Subcommand add = league.add("add", "Keep a version of a bot", "petri league add mine.cpp --name v4");
    add.text("BOT", options->subject, "", kBotHelp);
    add.text("--name", options->name, "NAME", "What to call it; by default, after its file");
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
    add_with_name("retire", "Give a version no more games", "petri league retire v1", retire_version);
    add_with_name("seeds", "Print the seeds on which a version lost, for tournament --seeds",
                  "petri league seeds v3 > lost.txt", print_lost_seeds)
        .integer("--league", options->league, 1, kFullLeague, "Of games in this league (that of the last run)");
}

}  // namespace petri
