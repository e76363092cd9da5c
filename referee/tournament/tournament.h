#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "referee/tournament/frozen_match.h"
#include "referee/tournament/results_folder.h"
#include "referee/tournament/standings.h"

namespace petri {

enum class KeptLogs : std::uint8_t { None, Losses, All };  // Losses: a pairing's first bot's, and all forfeits

struct TournamentPlan {
    std::optional<int> pairs;  // of each pairing; without it, until the test has a verdict
    int jobs = 1;
    std::string folder;  // may be empty
    KeptLogs logs = KeptLogs::Losses;
};

class Tournament {
public:
    Tournament(const TournamentSettings& settings, std::vector<SeatedBot> bots, TournamentPlan plan);

    // Plays what is not stored yet. After an exception, Interrupted too, the standings so far are still good.
    void play();

    const Standings& standings() const { return standings_; }

private:
    bool play_next_game();
    std::optional<std::int64_t> take_game();
    void count_whole_pairs();
    bool is_decided() const;
    bool keeps_log(const GameRecord& record) const;

    std::vector<SeatedBot> bots_;
    TournamentPlan plan_;
    Schedule schedule_;
    std::int64_t end_;  // the first game past the plan

    std::mutex mutex_;  // for all that follows
    Standings standings_;
    GamesByNumber waiting_;  // finished, but behind a game that is not
    std::optional<ResultsFolder> folder_;
    std::int64_t next_to_play_ = 0;
    std::int64_t next_to_count_ = 0;
    std::set<int> warned_of_memory_;
};

}  // namespace petri
