#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "referee/runs/store/store.h"
#include "referee/runs/tournament/standings.h"

namespace petri {

// As a store keeps them. The bots are kept apart.
std::string settings_text(const TournamentSettings& settings);

// Throws Error unless it is the game that the schedule has under its number.
void require_scheduled(const Store& store, const Schedule& schedule, const GameResult& game);

// Moves out the sample that begins with game `first`, unless one of its games is missing.
std::vector<GameResult> take_sample(std::map<std::int64_t, GameResult>& games, std::int64_t first,
                                    const Schedule& schedule);

struct StoredTournament {
    TournamentSettings settings;
    std::map<std::int64_t, GameResult> games;  // by number
    Selection selection;

    // Of every whole sample.
    Standings standings(const Referee& referee) &&;

    // On which the first bot lost a game, each once.
    std::vector<std::int64_t> lost_seeds() const;
};

// Joins parts of one tournament, such as its shards. Of a game that is in several, the first counts.
StoredTournament read_tournament(const std::deque<Store>& parts, const std::vector<std::string>& filters = {});

}  // namespace petri
