#include "referee/process/turn_clock.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "referee/process/cores.h"

namespace petri {

void TurnClock::restart() {
    accounts_.clear();
    for (const Thread& thread : tree_.threads()) {
        if (const auto times = tree_.times_of(thread)) accounts_[thread.id] = {.seen = *times, .is_new = false};
    }
    computing_of_processes();
    turn_ = {};
    if (wall_time() >= kInstantTurn) turn_.stolen_before = stolen_time_();  // which is too slow for an instant bot
    wall_.restart();
}

void TurnClock::wake(bool was_awaited) {
    wall_.charge();
    const Duration now = wall_time();
    if (now < kInstantTurn) return;
    if (!turn_.stolen_before) turn_.stolen_before = stolen_time_();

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
    turn_.computing_of_processes += computing_of_processes();  // first, so that it shows nothing newer than the threads

    // 1. Read each thread that is still there.
    Duration settled = now;
    std::vector<std::pair<Account*, Duration>> woken;
    std::map<pid_t, Account> ended = std::exchange(accounts_, {});
    for (const Thread& thread : tree_.threads()) {
        const bool is_ready = thread.state() == 'R';
        const std::optional<ThreadTimes> times = tree_.times_of(thread);
        if (!times) continue;
        const auto known = ended.extract(thread.id);
        Account& account = accounts_[thread.id] = known ? known.mapped() : Account{.settled = turn_.last_look};
        const Duration computed = times->computing - account.seen.computing;
        turn_.waits += times->waiting - account.seen.waiting;
        turn_.computing += computed;
        account.seen = *times;
        if (std::exchange(account.is_ready, is_ready)) {
            note_chain(account.chain += computed, !is_ready);
        } else if (is_ready || computed > Duration()) {
            woken.emplace_back(&account, computed);
        }
        if (!is_ready) {
            account.settled = now;
        } else if (computed > Duration()) {
            account.settled = turn_.last_look;
        }
        settled = std::min(settled, account.settled);
    }

    // 2. The waits of those that have ended are lost, but their processes still count their computing.
    for (const auto& [thread, account] : ended) {
        ends_threads_ = true;
        doubt_since(account.settled);
        note_chain(account.chain, true);
    }
    const Duration unseen = std::max(turn_.computing_of_processes - turn_.computing, Duration());
    turn_.computing += unseen;
    note_chain(turn_.longest_finished_chain + unseen / usable_cores(), true);

    // 3. Those that have woken may have waited for any that had finished, but not for one another. That is a guess, so
    // it is made only where waits get lost.
    const Duration finished = ends_threads_ ? turn_.longest_finished_chain : Duration();
    for (const auto& [account, computed] : woken) {
        account->chain = std::max(account->chain, finished) + computed;
        note_chain(account->chain, !account->is_ready);
    }

    // 4. A thread may also have lived and ended unseen, unless the bot has only slept.
    const bool is_idle = std::ranges::none_of(accounts_, [](const auto& entry) { return entry.second.is_ready; });
    const bool has_slept = (std::exchange(turn_.was_idle, is_idle) && is_idle) || turn_.computing == computing_before;
    if (std::exchange(turn_.has_births, false) && ends_threads_ && !has_slept) doubt_since(turn_.last_look);

    // 5. The host may have taken any core, and up to a step more than it shows.
    const Duration stolen = turn_.stolen_before ? stolen_time_() - *turn_.stolen_before : Duration();
    if (stolen > Duration()) turn_.stolen = stolen + kStolenTimeStep;

    turn_.last_look = now;
    turn_.surely_used = less_waits(now - settled);
}

// Since the last call.
TurnClock::Duration TurnClock::computing_of_processes() {
    std::map<pid_t, Duration> before = std::exchange(processes_, {});
    Duration sum{};
    for (const Thread& thread : tree_.threads()) {
        if (thread.id != thread.process) continue;
        const Duration computing = processes_[thread.id] = std::max(computing_of(thread.id), before[thread.id]);
        sum += computing - before[thread.id];
    }
    return sum;
}

void TurnClock::note_chain(Duration chain, bool is_finished) {
    turn_.longest_chain = std::max(turn_.longest_chain, chain);
    if (is_finished) turn_.longest_finished_chain = std::max(turn_.longest_finished_chain, chain);
}

// Where there are cores enough, nobody waits.
void TurnClock::doubt_since(Duration time) {
    if (!turn_.was_crowded) return;
    turn_.waits += wall_time() - std::max(time, turn_.doubted_until);
    turn_.doubted_until = wall_time();
}

TurnClock::Duration TurnClock::less_waits(Duration uncounted) const {
    const Duration computing = std::min(std::max(turn_.longest_chain, turn_.computing / usable_cores()), wall_time());
    return std::max(wall_time() - turn_.waits - turn_.stolen - uncounted, computing);
}

}  // namespace petri
