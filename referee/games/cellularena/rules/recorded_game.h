#pragma once

#include <array>
#include <string>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/games/cellularena/rules/position.h"
#include "referee/games/cellularena/rules/turn.h"

namespace petri {

// A game that takes raw answers and writes its own log. Matches, scenarios and replays all run through it.
class RecordedGame {
public:
    RecordedGame(Position start, MatchSetup setup);

    // The start of a logged game, to be played again. `file` names it in errors.
    static RecordedGame start_of(const MatchLog& log, const std::string& file);

    const Position& position() const { return position_; }
    const MatchLog& log() const { return log_; }
    bool is_over() const { return log_.outcome.has_value(); }

    void set_id(std::int64_t id) { log_.setup.id = id; }

    // The exact bytes that `seat` is sent now, and the number of lines that it owes in return.
    std::string input_for(int seat) const;
    int lines_wanted(int seat) const { return count_roots(position_.board, seat); }

    // Adds to a stock before the next turn. Only scenarios do.
    void give(int seat, const Stock& gift);

    // An answer that is not Ok forfeits; one that holds a malformed line becomes Invalid here.
    TurnEvents play(std::array<Answer, 2> answers);

    // Plays a turn of a log again, with its gifts.
    TurnEvents replay(const TurnRecord& turn);

private:
    Position position_;
    MatchLog log_;
    std::array<Stock, 2> gifts_{};
};

}  // namespace petri
