#pragma once

// How long would this turn have taken on an idle machine? That is the wall time, less the waits for a processor: those
// of the bot's threads and child processes, and those of the referee that held the bot up. The kernel counts them, and
// the time in which the host of a virtual machine took its cores away.
//
// Waits can overlap, and those of a thread that has ended are lost. The doubt then goes to the bot, but it is always
// charged for its computing: that of all its threads shared among the cores, or that of its longest chain. A chain is
// computing that came one piece after another, as when a thread wakes because another has finished.

#include <chrono>
#include <map>
#include <optional>

#include "referee/process/process_tree.h"
#include "referee/process/stopwatch.h"

namespace petri {

class TurnClock {
public:
    using Duration = Stopwatch::Wall::duration;

    // A turn this short is taken by the wall clock, since asking the kernel would take about as long.
    static constexpr std::chrono::milliseconds kInstantTurn{1};
    // The referee must wake this often, to see the threads that live for less than a turn.
    static constexpr std::chrono::milliseconds kBetweenLooks{4};

    using StolenTime = std::chrono::milliseconds (*)();  // a test has a host of its own

    explicit TurnClock(ProcessTree& tree, StolenTime stolen = stolen_time) : tree_(tree), stolen_time_(stolen) {}

    void restart();

    // Call it whenever the referee wakes. `was_awaited` if the bot had answered by then, or could not go on without it.
    void wake(bool was_awaited);

    // Leaves out the time since the referee woke, in which it worked for the bot.
    void forgive() { wall_.forgive(); }

    Duration wall_time() const { return wall_.elapsed(); }

    // For a bot that has not answered, and may be waiting for a processor at this moment.
    bool is_surely_past(Duration limit);

    // For a bot that has answered, or is past its limit.
    Duration own_time();

private:
    struct Account {
        ThreadTimes seen;       // since its birth
        Duration chain{};       // the longest of this turn that ends in this thread
        Duration settled{};     // on the wall clock: its waits until then have all been counted
        bool is_ready = false;  // at the last look
        bool is_new = true;     // in this turn
    };

    void look();
    Duration computing_of_processes();
    void note_chain(Duration chain, bool is_finished);
    void doubt_since(Duration time);
    Duration less_waits(Duration uncounted) const;

    ProcessTree& tree_;
    StolenTime stolen_time_;
    Stopwatch wall_;
    std::map<pid_t, Account> accounts_;    // by thread
    std::map<pid_t, Duration> processes_;  // the computing of each since its birth
    Duration referees_waiting_{};          // since its birth
    bool ends_threads_ = false;

    struct Turn {
        Duration waits{};
        std::optional<Duration> stolen_before;
        Duration stolen{};
        Duration computing{};  // by the threads' counts, and by the processes' where those show more
        Duration computing_of_processes{};
        Duration longest_chain{};
        Duration longest_finished_chain{};  // a thread that wakes goes on from this
        Duration last_wake{};
        Duration last_glance{};
        Duration last_look{};
        Duration doubted_until{};
        Duration surely_used{};  // by the last look
        bool was_crowded = false;
        bool was_idle = false;    // no thread was ready at the last look
        bool has_births = false;  // anywhere on the machine, since the last look
    } turn_;
};

}  // namespace petri
