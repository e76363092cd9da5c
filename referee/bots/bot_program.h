#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "generated/strategy_names.h"
#include "referee/process/launch.h"
#include "referee/support/temporary_folder.h"

namespace petri {

constexpr std::size_t kLongestName = 48;  // a longer one is cut, and ends in "..."

// A BOT argument, made ready to run.
struct BotProgram {
    enum class Kind : std::uint8_t { BuiltIn, Source, Executable, Command };  // only a league keeps an Executable

    Kind kind = Kind::Command;
    std::string given;  // as the user wrote it
    std::string name;   // short, for results
    std::vector<std::string> arguments;
    std::function<std::string(std::string_view)> in_users_terms;  // as in LaunchOptions
    std::string identity;  // with the own file's content, tells this bot from any other on any machine
    std::filesystem::path folder = std::filesystem::current_path();  // that it runs in

    std::optional<std::size_t> own_file;        // of a command: the argument that is its script or executable
    std::string source;                         // of a source: the one file, as it would be pasted
    std::string origins;                        // of a source: where its lines are from
    bool is_lone_file = false;                  // of a source: no other file went into it
    std::filesystem::path build_folder;         // of a source
    std::string build;                          // of a source: a digest of how it was built
    std::shared_ptr<TemporaryFolder> unpacked;  // of what a league has kept
    bool is_for_another_game = false;           // a version in a league of one

    BotCommand command() const { return {arguments, {.folder = folder, .in_users_terms = in_users_terms}}; }
};

// A BOT argument as a shell would split it, except that a file's path stays whole.
std::vector<std::string> words_of_bot(const std::string& given);

// Its words, but for where its program and its own file are.
std::string identity_of_command(const BotProgram& bot);

// Takes a built-in name, a source file, an executable or a command line; the first two may have arguments too.
// Builds what needs building. Throws Error if there is no such bot, if it could be two, or if it does not compile.
BotProgram find_bot(const std::string& given);

// Whether find_bot would take this file for a source, and build it.
bool is_source(const std::string& path);

// A built-in, whatever files there are. It may be given as "builtin:search".
BotProgram find_built_in(const std::string& given);
std::vector<std::string> words_of_built_in(const std::string& given);

// A file that is whole already, and then its arguments. Its text is built as it stands.
BotProgram bot_as_kept(const std::vector<std::string>& words, const std::string& origins);

// Whether find_bot would take this word for something, even if that then failed to build.
bool names_a_bot(const std::string& word);

// For long BOT arguments that begin alike: its program, and the words that the others lack, as in "bot ... --depth 3".
std::string name_apart(const std::string& given, const std::vector<std::string>& others);

// Its short name, unless a different bot has that too, as `new/bot` and `old/bot` have.
std::string name_among(const BotProgram& bot, std::span<const BotProgram> bots);

}  // namespace petri
