#include "referee/replay/match_film.h"

#include <fmt/core.h>

#include "referee/cellularena/map_drawing.h"
#include "referee/record/match_summary.h"

namespace petri {
namespace {

Grid grid_of(const Board& board) {
    Grid grid{.rows = std::vector<std::string>(board.height())};
    for (const Coord cell : board.cells()) {
        grid.rows[cell.y] += board[cell].is_organ() ? '.' : MapDrawing::symbol_of(board[cell]);
        if (!board[cell].is_organ()) continue;
        const Organ& organ = board[cell].organ;
        grid.pieces.push_back(
            {cell, std::string(name_of(organ.type)), organ.owner, organ.facing, organ.id, organ.parent_id});
    }
    return grid;
}

}  // namespace

Film film_heading(const MatchSetup& setup) {
    return {.arena = "cellularena",
            .title = fmt::format("{} against {}", setup.names[0], setup.names[1]),
            .sides = {setup.names[0], setup.names[1]},
            .legend = {{'.', "empty"},
                       {'#', "wall", Tile::Art::Wall},
                       {'A', "protein A", Tile::Art::Source, 0x2E9E5B, "A"},
                       {'B', "protein B", Tile::Art::Source, 0xD9B310, "B"},
                       {'C', "protein C", Tile::Art::Source, 0xCC5FA8, "C"},
                       {'D', "protein D", Tile::Art::Source, 0x8A78E0, "D"}}};
}

Frame frame_of(const RecordedGame& game, const TurnEvents& /*events*/) {
    const Position& position = game.position();
    Frame frame{.step = position.turn, .picture = grid_of(position.board)};
    for (const int seat : kSeats) {
        frame.counters.push_back({"organs", static_cast<double>(count_organs(position.board, seat)), seat});
    }
    return frame;
}

Film film_of(const MatchLog& log, const std::string& file) {
    Film film = film_heading(log.setup);
    RecordedGame game = RecordedGame::start_of(log, file);
    film.frames.push_back(frame_of(game, {}));
    for (const TurnRecord& turn : log.turns) film.frames.push_back(frame_of(game, game.replay(turn)));
    film.ending = result_in_words(log);
    return film;
}

}  // namespace petri
