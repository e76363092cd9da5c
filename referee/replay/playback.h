#pragma once

#include <string>
#include <vector>

#include "referee/cellularena/position.h"
#include "referee/record/match_log.h"

namespace petri {

// A log played again under the rules. Its results are the rules', whatever the record claims.
class Playback {
public:
    // `file` names the log in errors. Turns recorded after the game's end are left out.
    Playback(const MatchLog& recorded, const std::string& file);

    const MatchLog& log() const { return log_; }

    // Turn `start()` is the map itself: 0, unless the game began from a saved position.
    int start() const { return positions_.front().turn; }
    int last_turn() const { return positions_.back().turn; }

    const Position& position_after(int turn) const { return positions_.at(turn - start()); }
    const PlayerTurn& played(int turn, int seat) const { return log_.turns.at(turn - start() - 1).players[seat]; }

    // The exact bytes that `seat` was sent for `turn`, and the number of lines that it owed.
    std::string input(int turn, int seat) const;
    int lines_wanted(int turn, int seat) const { return count_roots(position_after(turn - 1).board, seat); }

private:
    MatchLog log_;
    std::vector<Position> positions_;
};

}  // namespace petri
