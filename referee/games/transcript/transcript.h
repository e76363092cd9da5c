#pragma once

// The log of a game whose rules Petri does not know: what the referee and the bots said.

#include <optional>
#include <string>
#include <vector>

#include "referee/runs/referee.h"

namespace petri {

constexpr std::string_view kTranscriptArena = "transcript";

// One time that the referee asked a bot.
struct Exchange {
    int seat = 0;
    std::string input;
    int lines = 0;     // wanted; with none, the input is only passed on
    int limit_ms = 0;  // the referee's, whatever Petri allowed
    Answer answer;
};

struct Transcript {
    struct Player {
        std::string name;
        std::string given;
        std::string stderr_text;  // of the whole game, if Petri did not see its turns
    };
    struct Tooltip {
        int seat = 0;
        std::string text;
    };
    struct Turn {
        std::vector<Exchange> exchanges;
        std::string summary;
        std::vector<Tooltip> tooltips;
    };

    std::int64_t id = 0;
    Conditions conditions;
    std::string build;  // a digest of a game made with the SDK
    std::int64_t seed = 0;
    std::vector<Player> players;

    std::vector<Turn> turns;         // none under a referee that starts the bots itself
    std::vector<std::string> views;  // for the game's own viewer: one before each exchange, and one at the end
    std::string properties;          // what the referee says of the game, as lines of NAME=VALUE
    std::vector<int> scores;         // none if it failed
    std::string fault;               // completes "the referee ..."

    bool has_turns() const { return conditions.choice.command.empty(); }

    // The referee's text, with names in place of $0 and so on, and without its marks for colours.
    std::string in_plain_words(std::string text) const;
};

// With no turn yet.
Transcript transcript_for(const GameOrder& order);

// Those that wanted an answer.
std::vector<const Exchange*> exchanges_of(const Transcript& transcript, int seat);

// With no versions, and no log.
GameResult result_of(const Transcript& transcript);

PlayedGame played_game(const GameOrder& order, Transcript transcript, std::vector<ProcessReport> processes);

// Of a game that played_game has made, while its log is in memory.
const Transcript& transcript_of(const GameResult& game);

}  // namespace petri
