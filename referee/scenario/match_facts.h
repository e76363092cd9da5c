#pragma once

#include "referee/games/cellularena/rules/recorded_game.h"
#include "referee/record/fact.h"

namespace petri {

constexpr std::string_view kCostFact = "cost";  // in hundredths of a value

// What a scenario can expect of a game of Cellularena.
class MatchFacts : public Observable {
public:
    MatchFacts(const RecordedGame& game, int bot_seat) : game_(game), bot_seat_(bot_seat) {}

    Facts facts() const override;
    std::optional<std::string> describe(Coord cell) const override;

    // Of the bot's last move, beside the script's.
    void set_cost(double cost) { cost_ = cost; }

private:
    const RecordedGame& game_;
    int bot_seat_;
    double cost_ = 0;
};

}  // namespace petri
