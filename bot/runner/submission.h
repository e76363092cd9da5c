#pragma once

#include <algorithm>
#include <sstream>

#include "bot/runner/turn_loop.h"

namespace petri {

// As read_turn, in a third of the characters: a referee's input needs no checks and no messages.
inline bool read_trusted_turn(std::istream& in, TurnInput& input) {
    int width = input.board.width();
    int height = input.board.height();
    if (++input.turn == 1) in >> width >> height;
    input.board = Board(width, height);
    int left = 0;
    for (in >> left; left > 0; --left) {
        Coord at;
        Organ organ;
        std::string name;
        char facing = 0;
        in >> at.x >> at.y >> name >> organ.owner >> organ.id >> facing >> organ.parent_id >> organ.root_id;
        if (!in) return false;
        organ.type = OrganType(std::find(kOrganNames.begin(), kOrganNames.end(), name) - kOrganNames.begin());
        organ.facing = Direction(kDirectionLetters.find(facing));
        const Content unowned = name == "WALL" ? Content::Wall : Content::Source;
        input.board[at] = {organ.owner < 0 ? unowned : Content::Organ, Protein(name[0] - 'A'), organ};
    }
    for (const int owner : {kMe, kEnemy}) {
        for (int& amount : input.stocks[owner].amounts) in >> amount;
    }
    return bool(in >> input.organisms);
}

// A submission's whole `main`. CodinGame gives no flags: these few are for measuring the very file that is sent.
inline int run_submission(int argc, char** argv, StrategyMaker make) {
    std::string flags;
    for (int i = 1; i < argc; ++i) (flags += ' ') += argv[i];
    std::replace(flags.begin(), flags.end(), '=', ' ');
    std::istringstream words(flags);
    Settings settings;
    for (std::string flag; words >> flag;) {
        if (flag == "--ms" && words >> settings.milliseconds && settings.milliseconds > 0) continue;
        if (flag == "--evals" && words >> settings.evaluations && settings.evaluations > 0) continue;
        if (flag == "--seed" && words >> settings.seed) continue;
        std::cerr << "expected --ms N, --evals N or --seed N\n";
        return 2;
    }
    answer_turns(*make(settings), read_trusted_turn, 0);
    return 0;
}

}  // namespace petri
