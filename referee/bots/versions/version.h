#pragma once

// Which bot is this? A bot is its code and the files that it reads. Petri notes what each of those files holds, again
// after the bot's own writes, and any other difference makes it another bot.

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "referee/bots/bot_program.h"

namespace petri {

struct FileNote {
    // A bot only writes an Output, only reads Data, and does both to a Memory. A Program is one that it runs.
    enum class Role : std::uint8_t { Output, Data, Memory, Program };
    static constexpr std::array<std::string_view, 4> kRoleNames{"output", "data", "memory", "program"};

    // As a digest: the bot may have written since, so whatever the file holds next is taken for its own.
    static constexpr std::string_view kUnsettled = "?";

    Role role = Role::Data;
    std::string digest;  // empty for a file that was not there

    bool is_written() const { return role == Role::Output || role == Role::Memory; }
    bool is_part_of_bot() const { return role != Role::Output && !digest.empty(); }
};

// By the path from the bot's home, if the two are near each other, so that a project can be moved.
using FileNotes = std::map<std::string, FileNote>;

// In the order of BotProgram::Kind.
constexpr std::array<std::string_view, 4> kKindNames{"built-in", "source", "executable", "command"};

// What a run knows of a bot.
struct Version {
    int number = 0;  // in its run, with no gaps
    std::string name;
    std::string given;
    BotProgram::Kind kind = BotProgram::Kind::Command;
    std::string fingerprint;  // of its words and its own code, the same on any machine
    std::string build;        // of its toolchain, which may differ between machines; empty if that does not matter
    FileNotes files;
    std::int64_t added = 0;  // in nanoseconds since 1970

    // How to run it again. A league keeps the content of all but a command.
    std::filesystem::path folder;
    std::vector<std::string> arguments;  // after what is kept; of a command, all its words
    std::optional<int> own_file;         // of a command
    std::string file_name;               // of what is kept
    std::string program;                 // the digest of what is kept
    std::string code;                    // the digest of what `league source` prints
    std::string origins;                 // of a source's lines

    int level = 0;                       // of one of the game's built-in levels
    std::optional<std::string> retired;  // why
    bool is_removed = false;             // only its number is left

    // A built-in that a league begins with is its anchor.
    bool is_users() const { return (number > 0 || kind != BotProgram::Kind::BuiltIn) && level == 0 && !is_removed; }

    // Where its files are, roughly: beside a command's own file, or else where it runs.
    std::filesystem::path home() const;
};

// With no files yet. Throws Error if its own file cannot be read.
Version version_of(const BotProgram& bot);

// `signature` is a digest of how it plays.
std::string fingerprint_of_built_in(std::string_view signature, const std::vector<std::string>& words);

// How `now` differs from `noted`, in words; empty if it is the same bot, as far as both have noted its files.
// What a bot has written is left out, since each machine has its own.
std::string difference_between(const Version& noted, const Version& now);

// Whether `now`, which has just played, has all the files of `noted` as they were, and needed no other.
bool has_same_files(const Version& noted, const Version& now);

// Throws Error where it could not be told whether this bot is still the same.
void require_known_files(const Version& version);

}  // namespace petri
