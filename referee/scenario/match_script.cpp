#include "referee/scenario/match_script.h"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/support/text.h"
#include "shared/game/constants.h"
#include "shared/protocol/command_parser.h"

namespace petri {
namespace {

// The ids of new organs depend on what both players grow, so a script that must meet any bot names them by cell.
// A cell with no organ gives the id 0, and the rules skip that command.
std::string with_organ_id(std::string command, const Board& board) {
    const std::size_t start = command.find(' ') + 1;
    const std::size_t comma = command.find(',', start);
    const std::size_t end = command.find(' ', start);
    if (command.starts_with("WAIT") || command[start] != '@' || comma > end || end == std::string::npos) return command;
    const auto x = parse_integer(command.substr(start + 1, comma - start - 1));
    const auto y = parse_integer(command.substr(comma + 1, end - comma - 1));
    if (!x || !y || *x < 0 || *x >= board.width() || *y < 0 || *y >= board.height()) return command;
    const Cell& cell = board[{static_cast<int>(*x), static_cast<int>(*y)}];
    return command.replace(start, end - start, std::to_string(cell.is_organ() ? cell.organ.id : 0));
}

void read_gift(const JsonValue& event, Stock& gift) {
    event.allow_only({"step", "do", "seat", "proteins"});
    const std::vector<JsonValue> amounts = event.at("proteins").items(gift.amounts.size());
    for (std::size_t i = 0; i < amounts.size(); ++i)
        gift.amounts[i] += amounts[i].integer(0, kLargestGift - gift.amounts[i]);
}

void read_commands(const JsonValue& event, const Board& board, std::vector<std::string>& commands) {
    event.allow_only({"step", "do", "seat", "commands"});
    const auto is_command = [&](const std::string& text) {
        return text.find_first_of("\r\n") == std::string::npos && parse_command(with_organ_id(text, board));
    };
    for (const JsonValue& item : event.at("commands").items()) {
        // Advice is printed with semicolons, but one may also be in a command's message.
        std::vector<std::string> parts;
        std::istringstream text(item.string());
        for (std::string part; std::getline(text, part, ';');) parts.emplace_back(trimmed(part));
        if (parts.size() < 2 || !std::ranges::all_of(parts, is_command)) parts = {item.string()};
        if (!is_command(parts[0]))
            item.fail(quote(parts[0]) + " is not a command such as 'GROW @1,2 2 2 TENTACLE E' on this board");
        commands.insert(commands.end(), parts.begin(), parts.end());
    }
}

}  // namespace

MatchScript read_match_script(Position start, const std::optional<JsonValue>& options,
                              const std::vector<JsonValue>& events) {
    MatchScript script{.start = std::move(start), .last_turn = kLastTurn};
    const int played = script.start.turn;
    script.first_bot_turn = played + 1;
    if (options) {
        options->allow_only({"seat", "turns", "bot_from"});
        if (const auto seat = options->find("seat")) script.bot_seat = seat->integer(0, 1);
        if (const auto turns = options->find("turns"))
            script.last_turn = played + turns->integer(1, kLastTurn - played);
        if (const auto step = options->find("bot_from"))
            script.first_bot_turn = step->integer(played + 1, script.last_turn);
    }
    for (const JsonValue& event : events) {
        constexpr std::array<std::string_view, 2> kEvents{"give", "play"};
        const bool is_gift = event.at("do").index_in(kEvents) == 0;
        const int turn = event.at("step").integer(played + 1, script.last_turn);
        MatchScript::Seat& seat = script.seats[event.at("seat").integer(0, 1)];
        if (is_gift) {
            read_gift(event, seat.gifts[turn]);
        } else {
            read_commands(event, script.start.board, seat.commands[turn]);
        }
    }
    return script;
}

Answer ScriptedPlayer::ask(std::string_view /*input*/, int lines, int /*limit_ms*/) {
    Answer answer;
    if (const auto due = script_.commands.find(position_.turn + 1); due != script_.commands.end()) {
        for (const std::string& command : due->second) answer.lines.push_back(with_organ_id(command, position_.board));
    }
    answer.lines.resize(lines, "WAIT");
    return answer;
}

}  // namespace petri
