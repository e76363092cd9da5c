#include "referee/process/turn_clock.h"

#include <algorithm>
#include <utility>

#include "referee/process/cores.h"

namespace petri {

void TurnClock::restart() {
    accounts_.clear();
    for (const Thread& thread : tree_.threads()) {
        if (const auto times = tree_.times_of(thread)) accounts_[thread.id] = {.seen = *times, .is_new = false};
    }
    turn_ = {};
    wall_.restart();
}

void TurnClock::wake(bool was_awaited) {
    wall_.charge();
    const Duration now = wall_time();
    if (now < kInstantTurn) return;

    // Any other wait of the referee's overlaps the bot's own time. The first may have come before the input was sent.
    const Duration waiting = own_thread_times().waiting;
    const Duration wait = std::min(waiting - std::exchange(referees_waiting_, waiting), now - turn_.last_wake);
    if (was_awaited || turn_.last_wake == Duration()) turn_.waits += wait;
    turn_.last_wake = now;

    if (now - turn_.last_glance < kInstantTurn) return;
    turn_.last_glance = now;
    turn_.has_births |= tree_.update();
    turn_.was_crowded |= tree_.is_crowded();
    const auto may_end_soon = [&](const Thread& thread) {
        const auto account = accounts_.find(thread.id);
        return account == accounts_.end() || account->second.is_new;
    };
    if (ends_threads_ || std::ranges::any_of(tree_.threads(), may_end_soon)) look();
}

bool TurnClock::is_surely_past(Duration limit) {
    // Its own time grows no faster than the wall's.
    if (turn_.surely_used + (wall_time() - turn_.last_look) > limit) look();
    return turn_.surely_used > limit;
}

// All that the answer depended on has run since it last waited, so those waits have been counted.
TurnClock::Duration TurnClock::own_time() {
    if (wall_time() < kInstantTurn) return wall_time();
    look();
    return less_waits({});
}

void TurnClock::look() {
    const Duration now = wall_time();
    const Duration computing_before = turn_.computing;
    Duration settled = now;
    std::map<pid_t, Account> unseen = std::exchange(accounts_, {});
    for (const Thread& thread : tree_.threads()) {
        const bool is_ready = thread.state() == 'R';
        const std::optional<ThreadTimes> times = tree_.times_of(thread);
        if (!times) continue;
        const auto known = unseen.extract(thread.id);
        Account& account = accounts_[thread.id] = known ? known.mapped() : Account{.settled = turn_.last_look};
        const Duration computed = times->computing - account.seen.computing;
        turn_.waits += times->waiting - account.seen.waiting;
        turn_.computing += computed;
        account.computing += computed;
        turn_.busiest = std::max(turn_.busiest, account.computing);
        account.seen = *times;
        if (!is_ready) {
            account.settled = now;
        } else if (computed > Duration()) {
            account.settled = turn_.last_look;
        }
        settled = std::min(settled, account.settled);
    }
    for (const auto& [thread, account] : unseen) {
        ends_threads_ = true;
        doubt_since(account.settled);
    }
    // If it has run at all, a thread may also have lived and ended unseen.
    if (std::exchange(turn_.has_births, false) && ends_threads_ && turn_.computing > computing_before)
        doubt_since(turn_.last_look);
    turn_.last_look = now;
    turn_.surely_used = less_waits(now - settled);
}

// Where there are cores enough, nobody waits.
void TurnClock::doubt_since(Duration time) {
    if (!turn_.was_crowded) return;
    turn_.waits += wall_time() - std::max(time, turn_.doubted_until);
    turn_.doubted_until = wall_time();
}

TurnClock::Duration TurnClock::less_waits(Duration uncounted) const {
    static const int cores = usable_cores();
    const Duration computing = std::min(std::max(turn_.busiest, turn_.computing / cores), wall_time());
    return std::max(wall_time() - turn_.waits - uncounted, computing);
}

}  // namespace petri
