#include "referee/games/cellularena/analysis/exact_move.h"

#include "shared/protocol/command_parser.h"

namespace petri {

ExactMove exact_move(const Move& move, const Position& position, int seat) {
    ExactMove exact;
    Judge judge(position, seat);
    for (const std::string& line : move) exact.skipped.push_back(judge.judge(parse_command(line).value_or(Command{})));
    exact.growths = judge.accepted();
    for (const auto& [from, target, organ] : exact.growths) {
        const int id = position.board[from].organ.id;
        exact.commands.push_back(organ.type == OrganType::Root ? Command::spore(id, target)
                                                               : Command::grow(id, target, organ.type, organ.facing));
    }
    return exact;
}

}  // namespace petri
