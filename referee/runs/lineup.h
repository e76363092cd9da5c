#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "referee/bots/bot_files.h"
#include "referee/bots/held_bot.h"
#include "referee/runs/journal.h"
#include "referee/runs/run_folder.h"
#include "referee/runs/scheduler.h"

namespace petri {

// The bots of a run. Every game that it returns was played by the bots that the run began with.
class Lineup {
public:
    explicit Lineup(const std::vector<std::string>& given);

    int size() const { return static_cast<int>(bots_.size()); }
    const HeldBot& operator[](int bot) const { return bots_[bot]; }

    // Notes the bots' files in the first folder that it is given. Throws BotError if they are not as that has them.
    void keep_notes_in(const RunFolder& folder);

    // For any thread. Throws BotError and Interrupted.
    PlayedGame play(const GameOrder& order);

private:
    struct Attempt;

    Attempt attempt(const GameOrder& order);
    void require_unchanged(int bot);
    void store_notes();

    std::deque<HeldBot> bots_;
    BotFiles files_;
    std::mutex notes_mutex_;
    std::optional<Journal> notes_;
};

}  // namespace petri
