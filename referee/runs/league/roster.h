#pragma once

#include <map>
#include <mutex>

#include "referee/runs/league/store.h"
#include "referee/runs/league/version.h"
#include "referee/runs/lineup.h"
#include "referee/support/temporary_folder.h"

namespace petri {

// Makes a league's versions ready to play, each when it is first needed, and stores what is learnt of their files.
class Roster {
public:
    explicit Roster(const LeagueStore& store);

    Lineup& lineup() { return lineup_; }

    // Its place in the lineup. Throws BotError if it has changed, and Error if it cannot be built here.
    int place_of(const Version& version);
    int version_at(int place) const;

private:
    BotProgram program_of(const Version& version) const;

    const LeagueStore& store_;
    LeagueStore notes_store_;  // for the games' threads
    TemporaryFolder unpacked_;
    Lineup lineup_;
    mutable std::mutex mutex_;
    std::vector<int> versions_;  // by place
};

}  // namespace petri
