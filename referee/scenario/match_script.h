#pragma once

// The script of a scenario in Cellularena.

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/rules/position.h"
#include "referee/process/answerer.h"
#include "referee/support/json_reader.h"

namespace petri {

struct MatchScript {
    // What the script has for one seat, by turn.
    struct Seat {
        std::map<int, Stock> gifts;
        std::map<int, std::vector<std::string>> commands;  // "@x,y" may stand for the id of the organ there
    };

    Position start;
    int bot_seat = 0;        // its commands are the solution, which a bot replaces
    int first_bot_turn = 0;  // before it, a bot only reads along
    int last_turn = 0;
    std::array<Seat, 2> seats;
};

MatchScript read_match_script(Position start, const std::optional<JsonValue>& options,
                              const std::vector<JsonValue>& events);

// Plays a seat's commands for the coming turn of `position`, and waits with any organism that has none.
class ScriptedPlayer : public Answerer {
public:
    ScriptedPlayer(const MatchScript::Seat& script, const Position& position) : script_(script), position_(position) {}

    Answer ask(std::string_view input, int lines, int limit_ms) override;

private:
    const MatchScript::Seat& script_;
    const Position& position_;
};

}  // namespace petri
