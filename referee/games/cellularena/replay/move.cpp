#include "referee/games/cellularena/replay/move.h"

#include <fmt/format.h>

#include "referee/games/cellularena/replay/line_words.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"
#include "shared/protocol/command_parser.h"
#include "shared/protocol/command_writer.h"

namespace petri {
namespace {

// The official parser takes exactly one blank between words, which a person should not need to know.
std::string with_single_blanks(std::string_view line) {
    std::vector<std::string_view> parts;
    for (LineWords words(trimmed(line)); !words.rest().empty();) parts.push_back(words.next());
    return fmt::format("{}", fmt::join(parts, " "));
}

}  // namespace

WrittenCommand::WrittenCommand(const Command& command) : Command(command), text(to_text(command)) {}

WrittenCommand::WrittenCommand(const std::string& line) : text(line) {
    const std::optional<Command> command = parse_command(line);
    Command::operator=(command.value_or(Command{}));
    is_malformed = !command;
}

std::vector<std::string> texts_of(const Move& move) {
    std::vector<std::string> texts;
    for (const WrittenCommand& command : move) texts.push_back(command.text);
    return texts;
}

Move typed_move(std::string_view flag, std::string_view text, const Position& position, int seat) {
    Move move;
    const std::string lines = with_replaced(text, ";", "\n");
    for (const std::string_view line : lines_of(lines)) {
        const std::string command = with_single_blanks(line);
        if (command.empty()) continue;
        if (move.emplace_back(command).is_malformed) {
            throw Error(fmt::format("{}: {} is not a command; write GROW ID X Y TYPE [N|E|S|W], SPORE ID X Y or WAIT",
                                    flag, quote(command)));
        }
    }
    if (move.empty()) throw Error(fmt::format("{} needs a command; to do nothing, write WAIT", flag));
    const int organisms = count_roots(position.board, seat);
    if (std::ssize(move) > organisms) {
        throw Error(fmt::format("{} has {}, but after turn {} player {} has {}", flag,
                                count_of(std::ssize(move), "command"), position.turn, seat,
                                count_of(organisms, "organism")));
    }
    move.resize(organisms);
    return move;
}

std::string move_in_words(const Move& move) {
    std::vector<std::string> commands = texts_of(move);
    std::erase(commands, "WAIT");
    return commands.empty() && !move.empty() ? "WAIT" : fmt::format("{}", fmt::join(commands, "; "));
}

ExactMove exact_move(const Move& move, const Position& position, int seat) {
    ExactMove exact;
    Judge judge(position, seat);
    for (const Command& command : move) exact.skipped.push_back(judge.judge(command));
    exact.growths = judge.accepted();
    for (const auto& [from, target, organ] : exact.growths) {
        const int id = position.board[from].organ.id;
        exact.commands.push_back(organ.type == OrganType::Root ? Command::spore(id, target)
                                                               : Command::grow(id, target, organ.type, organ.facing));
    }
    return exact;
}

}  // namespace petri
