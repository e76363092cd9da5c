#pragma once

// A player's answer on one turn. It is parsed once, where it comes in: from a log, an analyst or a person.

#include <string>
#include <string_view>
#include <vector>

#include "referee/games/cellularena/rules/judge.h"

namespace petri {

// A command, with the line that it was written as. People are shown that line, and logs hold it.
struct WrittenCommand : Command {
    std::string text = "WAIT";
    bool is_malformed = false;  // the line is no command, and counts as a WAIT

    WrittenCommand() = default;
    explicit WrittenCommand(const Command& command);
    explicit WrittenCommand(const std::string& line);

    bool operator==(const WrittenCommand& other) const { return text == other.text; }
};

// How the JSON library writes one.
void to_json(auto& json, const WrittenCommand& command) { json = command.text; }

// A command for each organism.
using Move = std::vector<WrittenCommand>;

inline Move parse_move(const std::vector<std::string>& lines) { return {lines.begin(), lines.end()}; }
inline Move move_of(const std::vector<Command>& commands) { return {commands.begin(), commands.end()}; }
std::vector<std::string> texts_of(const Move& move);

// `seat`'s move from commands that a person typed after `flag`, parted by semicolons or line ends. Organisms that get
// no command wait. Throws Error for what is not a command, or for more commands than organisms.
Move typed_move(std::string_view flag, std::string_view text, const Position& position, int seat);

// On one line that typed_move accepts, without the WAITs that it adds itself.
std::string move_in_words(const Move& move);

// What the rules make of a move.
struct ExactMove {
    std::vector<Growth> growths;
    std::vector<Command> commands;     // one for each growth, with no distant target
    std::vector<std::string> skipped;  // for each command of the move, why it is skipped, or ""
};

ExactMove exact_move(const Move& move, const Position& position, int seat);

}  // namespace petri
