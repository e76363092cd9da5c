#pragma once

// The record of a game of Cellularena: plain data, no rules.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "referee/record/answer.h"
#include "shared/game/stock.h"

namespace petri {

constexpr std::string_view kMatchArena = "cellularena";
constexpr int kLargestGift = 1'000'000;  // of one protein, in one turn

struct MatchSetup {
    std::optional<std::int64_t> seed;  // neither this nor the league for a map file
    std::optional<int> league;
    TimeLimits limits;
    std::array<std::string, 2> names;
    std::array<std::string, 2> bots;       // as the user gave them
    std::string about;                     // a scenario's note for its readers
    std::array<int, 2> first_own_turns{};  // in a fork, the answers before these were not these players'
    std::int64_t id = 0;                   // tells a copy of the game from another that went alike; 0 if it has none
};

struct PlayerTurn {
    Stock gift;  // from a scenario, before the turn
    Answer answer;
    std::vector<std::string> skipped;  // for each line, why it was skipped, or ""
    Stock stock;                       // after the turn
    int organs = 0;
};

struct TurnRecord {
    int number = 0;  // from 1, or from after the map's turn
    std::array<PlayerTurn, 2> players;
    std::string board;  // a digest of the board after the turn; empty if it was not recorded
};

enum class Ending : std::uint8_t { Forfeit, WipeOut, Stalemate, Starvation, FullBoard, LastTurn };

constexpr std::array<std::string_view, 6> kEndingNames{"forfeit",    "wipe-out",   "stalemate",
                                                       "starvation", "full-board", "last-turn"};
constexpr std::string_view name_of(Ending ending) { return kEndingNames[static_cast<int>(ending)]; }

struct Outcome {
    Ending ending = Ending::LastTurn;
    std::array<int, 2> scores{};
    bool tie_break = false;  // the scores are total stocks

    std::optional<int> winner() const {
        if (scores[0] == scores[1]) return std::nullopt;
        return scores[0] > scores[1] ? 0 : 1;
    }

    bool operator==(const Outcome&) const = default;
};

struct MatchLog {
    MatchSetup setup;
    std::string map;  // the starting position, as a map file
    std::vector<TurnRecord> turns;
    std::optional<Outcome> outcome;  // none for a game that was stopped early
};

}  // namespace petri
