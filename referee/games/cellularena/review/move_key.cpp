#include "referee/games/cellularena/review/move_key.h"

#include <fmt/format.h>

#include <set>

#include "referee/support/sha1.h"

namespace petri {
namespace {

struct Mirror {
    bool swaps_columns = false;
    bool swaps_rows = false;

    Coord image_of(Coord cell, const Board& board) const {
        return {swaps_columns ? board.width() - 1 - cell.x : cell.x, swaps_rows ? board.height() - 1 - cell.y : cell.y};
    }
    Direction image_of(Direction facing) const {
        const bool is_along_a_row = neighbour({0, 0}, facing).y == 0;
        return (is_along_a_row ? swaps_columns : swaps_rows) ? opposite(facing) : facing;
    }
};

// With no ids, and no facing that has no effect.
std::string picture_of(const Position& position, int seat, Mirror mirror) {
    std::string picture = fmt::format("{} {} {} ", position.turn, fmt::join(position.stocks[seat].amounts, " "),
                                      fmt::join(position.stocks[1 - seat].amounts, " "));
    for (const Coord place : position.board.cells()) {
        const Cell& cell = position.board[mirror.image_of(place, position.board)];
        const Organ& organ = cell.organ;
        if (cell.is_organ()) {
            picture += fmt::format("{}{}", organ.owner == seat ? '+' : '-', name_of(organ.type));
            if (organ.type != OrganType::Basic && organ.type != OrganType::Root)
                picture += letter_of(mirror.image_of(organ.facing));
        } else {
            picture += cell.is_source() ? letter_of(cell.protein) : cell.is_wall() ? '#' : '.';
        }
    }
    return picture;
}

}  // namespace

std::string move_key(const Playback& playback, int turn, int seat) {
    const Position before = playback.position_for(turn);
    Position after = before;
    std::array<std::vector<Command>, 2> commands;
    commands[seat] = exact_move(playback.move(turn, seat), before, seat).commands;
    play_turn(after, commands);

    std::set<std::string> images;
    for (const Mirror mirror : {Mirror{}, Mirror{true, false}, Mirror{false, true}, Mirror{true, true}})
        images.insert(picture_of(before, seat, mirror) + picture_of(after, seat, mirror));
    return fingerprint_of(*images.begin() + playback.played(turn, seat).answer.problem);
}

}  // namespace petri
