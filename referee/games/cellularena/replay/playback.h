#pragma once

#include <string>
#include <vector>

#include "referee/games/cellularena/replay/move.h"
#include "referee/games/cellularena/rules/recorded_game.h"

namespace petri {

// A log played again under the rules. Its results are the rules', whatever the record claims.
class Playback {
public:
    // `file` names the log in errors. Turns recorded after the game's end are left out.
    Playback(const MatchLog& recorded, const std::string& file);

    const std::string& file() const { return file_; }
    const MatchLog& log() const { return log_; }

    // Turn `start()` is the map itself: 0, unless the game began from a saved position.
    int start() const { return positions_.front().turn; }
    int last_turn() const { return positions_.back().turn; }

    const Position& position_after(int turn) const { return positions_.at(turn - start()); }
    const TurnEvents& events_of(int turn) const { return events_.at(turn - start()); }
    const TurnRecord& record_of(int turn) const { return log_.turns.at(turn - start() - 1); }
    const PlayerTurn& played(int turn, int seat) const { return record_of(turn).players[seat]; }
    Move move(int turn, int seat) const { return parse_move(played(turn, seat).answer.lines); }
    // False for an answer that a fork took over from another game, or was given by hand.
    bool is_own(int turn, int seat) const { return turn >= log_.setup.first_own_turns[seat]; }

    // What the players faced on `turn`: the position before it, with a scenario's gifts.
    Position position_for(int turn) const;

    // The exact bytes that `seat` was sent for `turn`, and the number of lines that it owed.
    std::string input(int turn, int seat) const;
    int lines_wanted(int turn, int seat) const { return count_roots(position_after(turn - 1).board, seat); }

    // Throws Error unless the game has this turn, and was not over after it.
    void require_play_after(int turn) const;

    // A live game whose log holds the turns through `turn`, ready for other answers to the next. Throws as above.
    RecordedGame fork_after(int turn, MatchSetup setup) const;

private:
    std::string file_;
    MatchLog log_;
    std::vector<Position> positions_;
    std::vector<TurnEvents> events_;  // beside the position that they led to
};

}  // namespace petri
