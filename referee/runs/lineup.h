#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "referee/bots/versions/bot_files.h"
#include "referee/bots/versions/held_bot.h"
#include "referee/runs/journal.h"
#include "referee/runs/run_folder.h"
#include "referee/runs/scheduler.h"

namespace petri {

// The bots of a run. Every game that it returns was played by the bots that the run began with.
class Lineup {
public:
    explicit Lineup(const std::vector<std::string>& given = {});

    // Returns its number. Games may be going on meanwhile.
    int add(BotProgram bot);

    int size() const;
    HeldBot& operator[](int bot) const;

    // Takes up what an earlier run learnt of a bot's files. Throws BotError if they are not as they were.
    void recall(int bot, std::filesystem::file_time_type began, const std::vector<FileNote>& notes);

    // `keep` is told what is learnt from now on, by one thread at a time.
    void send_notes_to(std::function<void(const FileNote&)> keep) { keep_note_ = std::move(keep); }

    // Both of those, for the first folder that it is given.
    void keep_notes_in(const RunFolder& folder);

    // For any thread. Throws BotError and Interrupted.
    PlayedGame play(const GameOrder& order);

private:
    struct Attempt;

    Attempt attempt(const GameOrder& order);
    void require_unchanged(int bot);
    [[noreturn]] void refuse_changed(int bot, const std::string& change) const;
    void store_notes();

    mutable std::mutex bots_mutex_;
    std::vector<std::unique_ptr<HeldBot>> bots_;
    BotFiles files_;
    std::mutex notes_mutex_;
    std::function<void(const FileNote&)> keep_note_;
    std::optional<Journal> notes_;
};

}  // namespace petri
