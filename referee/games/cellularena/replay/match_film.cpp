#include "referee/games/cellularena/replay/match_film.h"

#include <fmt/core.h>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/replay/annotations.h"
#include "referee/games/cellularena/replay/reach.h"
#include "referee/games/cellularena/replay/turn_story.h"
#include "referee/games/cellularena/rules/map_drawing.h"
#include "shared/game/facing.h"
#include "shared/protocol/command_parser.h"

namespace petri {
namespace {

Piece piece_of(Coord cell, const Organ& organ) {
    return {cell, std::string(name_of(organ.type)), organ.owner, organ.facing, organ.id, organ.parent_id};
}

Grid grid_of(const Board& board, const TurnEvents& events) {
    Grid grid{.rows = std::vector<std::string>(board.height()), .overlays = reach_overlays(board)};
    for (const Coord cell : board.cells()) {
        grid.rows[cell.y] += board[cell].is_organ() ? '.' : MapDrawing::symbol_of(board[cell]);
        if (board[cell].is_organ()) grid.pieces.push_back(piece_of(cell, board[cell].organ));
    }
    for (const TurnEvents::Death& death : events.deaths) grid.fallen.push_back(piece_of(death.cell, death.organ));
    return grid;
}

std::vector<Counter> counters_of(const Position& position) {
    std::vector<Counter> counters;
    for (const int seat : kSeats) {
        counters.push_back({"organs", static_cast<double>(count_organs(position.board, seat)), seat});
        const Stock income = income_of(position.board, seat);
        for (const Protein protein : kProteins) {
            const auto amount = static_cast<double>(position.stocks[seat][protein]);
            counters.push_back({{letter_of(protein)}, amount, seat, "stock", income[protein]});
        }
    }
    return counters;
}

std::string problem_with_line(const PlayerTurn& player, std::size_t index) {
    if (player.answer.is_missing()) return "not played: the answer was incomplete";
    if (!parse_command(player.answer.lines[index])) return "not a command: the player is out";
    return player.skipped[index].empty() ? "" : "skipped: " + player.skipped[index];
}

Report report_of(const PlayerTurn& player, int seat, const Annotations& annotations) {
    Report report{.side = seat, .stderr_text = annotations.other_lines};
    for (std::size_t i = 0; i < player.answer.lines.size(); ++i) {
        report.lines.push_back({player.answer.lines[i], problem_with_line(player, i)});
        if (!player.skipped[i].empty()) ++report.skipped;
    }
    // A script, or a game from CodinGame, has no times.
    if (player.answer.milliseconds > 0) report.milliseconds = player.answer.milliseconds;
    if (annotations.value) report.stderr_text += fmt::format("@value {:+.2f}\n", *annotations.value);
    for (const std::string& best : annotations.best) report.stderr_text += "@best " + best + "\n";
    return report;
}

// `record` is null at the start.
Frame frame_after(const TurnRecord* record, const TurnEvents& events, const Position& position) {
    Frame frame{.step = position.turn, .counters = counters_of(position), .picture = grid_of(position.board, events)};
    if (record == nullptr) return frame;

    const TurnRecord& turn = *record;
    frame.events = story_of(events, turn, position.board);
    frame.bookmark = highlight_of(events, turn);
    for (const int seat : kSeats) {
        Annotations annotations = read_annotations(turn.players[seat].answer.stderr_text, seat, position.board);
        frame.reports.push_back(report_of(turn.players[seat], seat, annotations));
        if (annotations.marks.empty()) continue;
        std::get<Grid>(frame.picture)
            .overlays.push_back({.name = fmt::format("P{}'s marks", seat),
                                 .marks = std::move(annotations.marks),
                                 .starts_on = true,
                                 .badges = true,
                                 .meaning = "what the bot drew with @mark on stderr"});
    }
    return frame;
}

}  // namespace

Film film_heading(const MatchSetup& setup) {
    std::string title = fmt::format("{} against {}", setup.names[0], setup.names[1]);
    if (setup.league) title += fmt::format(", league {}", *setup.league);
    if (setup.seed) title += fmt::format(", seed {}", *setup.seed);
    return {.arena = std::string(kMatchArena),
            .title = title,
            .sides = {"P0 " + setup.names[0], "P1 " + setup.names[1]},
            .legend = {{'.', "empty"},
                       {'#', "wall", Tile::Art::Wall},
                       {'A', "protein A", Tile::Art::Source, 0x4FCB8B, "A"},
                       {'B', "protein B", Tile::Art::Source, 0xE9DD4A, "B"},
                       {'C', "protein C", Tile::Art::Source, 0xF58BC1, "C"},
                       {'D', "protein D", Tile::Art::Source, 0xB39BFA, "D"}},
            .about = setup.about};
}

Frame frame_of(const RecordedGame& game, const TurnEvents& events) {
    return frame_after(game.log().turns.empty() ? nullptr : &game.log().turns.back(), events, game.position());
}

Film film_of(const Playback& playback) {
    Film film = film_heading(playback.log().setup);
    for (int turn = playback.start(); turn <= playback.last_turn(); ++turn) {
        const TurnRecord* record = turn == playback.start() ? nullptr : &playback.record_of(turn);
        film.frames.push_back(frame_after(record, playback.events_of(turn), playback.position_after(turn)));
    }
    film.ending = result_in_words(playback.log());
    return film;
}

}  // namespace petri
