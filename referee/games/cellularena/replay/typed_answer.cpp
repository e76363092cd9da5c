#include "referee/games/cellularena/replay/typed_answer.h"

#include <fmt/format.h>

#include "referee/games/cellularena/replay/line_words.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"
#include "shared/protocol/command_parser.h"

namespace petri {
namespace {

// The official parser takes exactly one blank between words, which a person should not need to know.
std::string with_single_blanks(std::string_view line) {
    std::vector<std::string_view> parts;
    for (LineWords words(trimmed(line)); !words.rest().empty();) parts.push_back(words.next());
    return fmt::format("{}", fmt::join(parts, " "));
}

}  // namespace

std::vector<std::string> typed_answer(std::string_view flag, std::string_view text, const Position& position,
                                      int seat) {
    std::vector<std::string> answer;
    const std::string lines = with_replaced(text, ";", "\n");
    for (const std::string_view line : lines_of(lines)) {
        const std::string command = with_single_blanks(line);
        if (command.empty()) continue;
        if (!parse_command(command)) {
            throw Error(fmt::format("{}: {} is not a command; write GROW ID X Y TYPE [N|E|S|W], SPORE ID X Y or WAIT",
                                    flag, quote(command)));
        }
        answer.push_back(command);
    }
    if (answer.empty()) throw Error(fmt::format("{} needs a command; to do nothing, write WAIT", flag));
    const int organisms = count_roots(position.board, seat);
    if (std::ssize(answer) > organisms) {
        throw Error(fmt::format("{} has {}, but after turn {} player {} has {}", flag,
                                count_of(std::ssize(answer), "command"), position.turn, seat,
                                count_of(organisms, "organism")));
    }
    answer.resize(organisms, "WAIT");
    return answer;
}

}  // namespace petri
