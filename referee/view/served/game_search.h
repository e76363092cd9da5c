#pragma once

// Which games a visitor wants listed.

#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "referee/games/cellularena/review/game_shelf.h"

namespace petri {

constexpr std::array<std::string_view, 4> kResultsOfABot{"won", "drew", "lost", "unfinished"};

// As the form gives it. What is empty asks for nothing.
struct GameSearch {
    std::string words;
    std::string bot;  // this and the next are a name, or else a part of some
    std::string opponent;
    std::string result;  // the bot's, from kResultsOfABot
    std::string seed;
    std::int64_t page = 1;
};

std::string_view result_of_seat(const GameOutline& game, std::size_t seat);

class GameFinder {
public:
    GameFinder(const GameShelf& shelf, GameSearch search);

    // Words such as "v3 lost against v1 seed 7" have moved to their fields, in place of what those held.
    const GameSearch& search() const { return search_; }
    const std::set<std::string>& names() const { return names_; }

    // Whether the bot, the opponent and the result fit.
    bool fits_players(const GameOutline& game) const;

    // The seed too, and each other word must be in `text`, in any case.
    bool fits(const GameOutline& game, const std::string& text) const;

private:
    void read_words();
    std::string name_at(const std::vector<std::string>& words, std::size_t at) const;
    bool is_meant(const std::string& name, const std::string& wanted) const;

    GameSearch search_;
    std::set<std::string> names_;
    std::vector<std::string> other_words_;  // in upper case
};

}  // namespace petri
