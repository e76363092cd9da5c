#include "referee/games/cellularena/replay/position_lines.h"

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/rules/map_drawing.h"
#include "referee/support/json_writer.h"

namespace petri {
namespace {

constexpr int kPositionLinesVersion = 1;

Json exported_organ(Coord cell, const Organ& organ) {
    return {{"x", cell.x},
            {"y", cell.y},
            {"type", name_of(organ.type)},
            {"facing", std::string(1, letter_of(organ.facing))}};
}

Json exported_position(const Position& position) {
    std::vector<std::string> rows(position.board.height());
    Json organs = Json::array();
    for (const Coord cell : position.board.cells()) {
        rows[cell.y] += MapDrawing::symbol_of(position.board[cell]);
        if (!position.board[cell].is_organ()) continue;
        const Organ& organ = position.board[cell].organ;
        organs.emplace_back(exported_organ(cell, organ))
            .update({{"seat", organ.owner}, {"id", organ.id}, {"parent", organ.parent_id}, {"root", organ.root_id}});
    }
    return {{"rows", rows},
            {"organs", std::move(organs)},
            {"stocks", {position.stocks[0].amounts, position.stocks[1].amounts}}};
}

Json exported_move(const Answer& answer, const Position& position, int seat) {
    Json move = Json::array();
    if (answer.is_missing()) return move;
    for (const Growth& growth : exact_move(parse_move(answer.lines), position, seat).growths) {
        move.emplace_back(exported_organ(growth.target, growth.organ))["from"] = position.board[growth.from].organ.id;
    }
    return move;
}

}  // namespace

std::string position_lines(const Playback& game, const GameLabel& label, bool with_inputs) {
    const Json summary = result_json(game.log());
    Json line{{"format", "petri-position"}, {"version", kPositionLinesVersion}, {"game", std::to_string(label.id)},
              {"names", label.names},       {"seed", summary["seed"]},          {"league", summary["league"]}};
    for (const char* field : {"winner", "scores", "turns", "ending"}) line["result"][field] = summary[field];
    std::string text;
    for (int turn = game.start() + 1; turn <= game.last_turn(); ++turn) {
        if (!game.is_own(turn, 0) || !game.is_own(turn, 1)) continue;
        const Position position = game.position_for(turn);
        line["turn"] = turn;
        line["position"] = exported_position(position);
        for (const int seat : kSeats) {
            const Answer& answer = game.played(turn, seat).answer;
            line["answers"][seat] = answer.lines;
            line["moves"][seat] = exported_move(answer, position, seat);
            if (with_inputs) line["inputs"][seat] = size_text(position.board) + turn_text(position, seat);
        }
        text += to_text(line) + '\n';
    }
    return text;
}

}  // namespace petri
