#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "referee/bots/versions/bot_files.h"
#include "referee/bots/versions/private_copy.h"
#include "referee/runs/referee.h"
#include "referee/support/error.h"

namespace petri {

// A run cannot go on with one of its bots, which has changed, cannot be built, or does not start.
class BotError : public Error {
public:
    BotError(int culprit, const std::string& message, std::string what_changed = "")
        : Error(message), bot(culprit), change(std::move(what_changed)) {}

    int bot;             // in the Lineup
    std::string change;  // such as "net.bin is gone", if it has changed
};

// The bots of a run. Every game that it returns was played by the bots that the run began with.
class Lineup {
public:
    using NoteKeeper = std::function<void(int bot, const FileNotes& news)>;

    // They get names that differ.
    explicit Lineup(const Referee& referee, const std::vector<BotProgram>& bots = {});

    const Referee& referee() const { return referee_; }

    // These two return its number. Games may be going on meanwhile.
    int add(const BotProgram& bot);
    // One that has played before. `program` is called when it is first needed, by the thread of that game.
    int add(const Version& version, std::function<BotProgram()> program);

    int size() const;
    Version version(int bot);
    GameOrder::Seat seat_for(int bot) const;

    // Its version, as a run that may be resumed or merged must know it, with these after its own arguments.
    Version lasting_version(int bot, const std::vector<std::string>& extra_arguments = {});

    // Takes up what an earlier run noted of its files.
    void recall(int bot, const Version& noted) { files_.recall(bot, noted); }

    // These throw BotError.
    PrivateCopy& ready(int bot);
    void require_unchanged(int bot);

    // `keep` is told what is learnt from now on, by one thread at a time.
    void send_notes_to(NoteKeeper keep) { keep_notes_ = std::move(keep); }
    bool sends_notes() const { return keep_notes_ != nullptr; }
    void send_notes(bool is_last);

    // For any thread. Throws BotError and Interrupted.
    PlayedGame play(const GameOrder& order);

private:
    struct Entry {
        Version version;
        std::function<BotProgram()> program;
        std::mutex mutex;
        std::optional<PrivateCopy> copy;
        std::atomic<bool> prefers_tracing = false;  // see LaunchOptions
    };
    struct Attempt;

    Entry& entry(int bot) const;
    Attempt attempt(const GameOrder& order);
    void pin_own_file(int bot);
    [[noreturn]] void refuse_changed(int bot, const std::string& change) const;

    const Referee& referee_;
    mutable std::mutex entries_mutex_;
    mutable std::deque<Entry> entries_;
    BotFiles files_;
    std::mutex notes_mutex_;
    NoteKeeper keep_notes_;
};

}  // namespace petri
