#pragma once

// A bot that fails before its first answer may have a bug, which is a result, or may not be there at all, which is not.
// So such a game is held back until the bot has answered in one that began later. If it never does, the run stops.

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "referee/runs/referee.h"

namespace petri {

class StartGuard {
public:
    using Ticket = std::int64_t;

    // A bot that has played before gets more tries, since its bug may show on several maps in a row.
    static constexpr int kTriesAtFirst = 6;
    static constexpr int kTriesLater = 20;

    explicit StartGuard(bool is_resumed) : is_resumed_(is_resumed) {}

    Ticket begin(const GameOrder& order);

    // These two return the games that count now, and throw BotError.
    std::vector<PlayedGame> end(Ticket ticket, PlayedGame game);
    std::vector<PlayedGame> give_up_waiting();  // when no other game is coming

    bool holds_games() const { return !held_.empty(); }

private:
    struct Starts {
        std::set<Ticket> playing;
        Ticket last_answered = -1;
        std::set<Ticket> failed;  // since then
        std::string name;
        std::string problem;
    };

    void require_sound(int bot) const;
    [[noreturn]] void refuse(int bot) const;
    bool is_in_doubt(Ticket ticket, const PlayedGame& game) const;

    bool is_resumed_;
    Ticket next_ticket_ = 0;
    std::map<int, Starts> bots_;
    std::map<Ticket, PlayedGame> held_;
};

}  // namespace petri
