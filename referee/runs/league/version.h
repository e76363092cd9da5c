#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/bots/bot_program.h"

namespace petri {

// Its rating is 0, and it is the first version of every league.
constexpr std::string_view kAnchorName = "dijkstra";
constexpr int kAnchor = 0;

constexpr int kLevels = 10;
constexpr int kLevelOfAnchor = 4;  // which plays as it does, move for move

// In the order of BotProgram::Kind.
constexpr std::array<std::string_view, 4> kKindNames{"built-in", "source", "executable", "command"};

// A bot in a league. All but a command are kept by their content.
struct Version {
    int number = 0;  // in the order of adding, with no gaps
    std::string name;
    BotProgram::Kind kind = BotProgram::Kind::Command;
    std::string given;
    std::string fingerprint;
    std::string file_name;               // of what is kept
    std::string program;                 // the digest of what is kept
    std::string code;                    // the digest of what `league source` prints
    std::vector<std::string> arguments;  // after what is kept; of a command, all its words
    std::optional<int> own_file;         // of a command
    std::string folder;                  // where it was added, and plays
    int level = 0;                       // of one of the built-in levels
    std::int64_t added = 0;              // in nanoseconds since 1970
    std::optional<std::string> retired;  // why

    bool is_users() const { return number != kAnchor && level == 0; }
};

// The last that the user added and has not retired.
inline const Version* newest_of(const std::vector<Version>& versions) {
    const auto newest = std::find_if(versions.rbegin(), versions.rend(),
                                     [](const Version& version) { return version.is_users() && !version.retired; });
    return newest != versions.rend() ? &*newest : nullptr;
}

}  // namespace petri
