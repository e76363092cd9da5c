#include <fmt/format.h>

#include <memory>

#include "referee/bots/bot_program.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/cli/subcommands.h"
#include "referee/runs/league/named_bots.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {
namespace {

struct BuildOptions {
    std::string bot;
    bool is_debug = false;
};

std::vector<std::string> command_of_source(std::vector<std::string> words, bool is_debug) {
    const std::string path = words[0];
    const Language& language = *language_of(path);
    const std::vector<std::string> command = language.build_in_place != nullptr
                                                 ? std::vector<std::string>{language.build_in_place(path, is_debug)}
                                                 : build_source(language, path, one_file_at(language, path),
                                                                is_debug ? BuildFor::Debugger : BuildFor::Profiler)
                                                       .command;
    words.insert(words.erase(words.begin()), command.begin(), command.end());
    return words;
}

std::vector<std::string> command_of_bot(const BuildOptions& options) {
    const std::vector<std::string> words = words_of_bot(options.bot);
    if (!words.empty() && is_source(words[0])) return command_of_source(words, options.is_debug);
    const BotProgram bot = find_bot_or_version(options.bot);
    if (options.is_debug)
        throw Error(fmt::format(
            "--debug needs a source file, and {} is not one. For a version, save what petri league source prints",
            quote(options.bot)));
    if (bot.unpacked && bot.kind != BotProgram::Kind::Source)
        throw Error(fmt::format("the league keeps {} as a program, which runs only in its games", quote(options.bot)));
    return bot.arguments;
}

}  // namespace

void add_build(CommandLine& line) {
    const auto options = std::make_shared<BuildOptions>();
    Subcommand command =
        line.add("build", "Build a bot, and print the command that runs it, for a debugger or a profiler",
                 "petri build main.cpp --debug");
    command.text("BOT", options->bot, "", "A source file, or any other bot");
    command.flag("--debug", options->is_debug,
                 "Build it unoptimised and with its language's checks, such as the sanitizers");
    command.on_run([options] {
        std::vector<std::string> words = command_of_bot(*options);
        for (std::string& word : words) word = shell_word(word);
        print(fmt::format("{}\n", fmt::join(words, " ")));
        return kExitDone;
    });
}

}  // namespace petri
