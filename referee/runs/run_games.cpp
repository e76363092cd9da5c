#include "referee/runs/run_games.h"

#include <condition_variable>
#include <mutex>
#include <set>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/match/match.h"
#include "referee/process/workers.h"
#include "referee/runs/start_guard.h"
#include "referee/support/diagnostics.h"

namespace petri {
namespace {

class Dispatcher {
public:
    Dispatcher(Scheduler& scheduler, Lineup& lineup)
        : scheduler_(scheduler), lineup_(lineup), guard_(scheduler.has_results()) {}

    void run(int jobs, const std::function<void()>& tick) {
        const auto tick_in_peace = [&] {
            const std::scoped_lock lock(mutex_);
            tick();
        };
        work_in_parallel(jobs, [this] { return play_next_or_stop_all(); }, tick_in_peace);
    }

private:
    bool play_next_or_stop_all() {
        try {
            return play_next();
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            has_failed_ = true;
            progress_.notify_all();
            throw;
        }
    }

    bool play_next() {
        std::unique_lock lock(mutex_);
        const std::optional<GameOrder> order = await_order(lock);
        if (!order) return false;
        const StartGuard::Ticket ticket = guard_.begin(*order);
        ++playing_;
        lock.unlock();

        PlayedGame game = lineup_.play(*order);
        log_detail("Game " + std::to_string(order->number) + ": " + result_in_words(game.log));

        lock.lock();
        --playing_;
        warn_of_memory(game);
        hand_over(guard_.end(ticket, std::move(game)));
        return true;
    }

    std::optional<GameOrder> await_order(std::unique_lock<std::mutex>& lock) {
        while (!has_failed_) {
            if (auto order = scheduler_.next()) return order;
            if (playing_ > 0) {
                progress_.wait(lock);
            } else if (guard_.holds_games()) {
                hand_over(guard_.give_up_waiting());
            } else {
                break;
            }
        }
        return std::nullopt;
    }

    void hand_over(const std::vector<PlayedGame>& games) {
        for (const PlayedGame& game : games) scheduler_.take(game);
        progress_.notify_all();
    }

    void warn_of_memory(const PlayedGame& game) {
        for (const int seat : kSeats) {
            const int bot = game.order.players[seat].bot;
            if (!warned_.contains(bot) && petri::warn_of_memory(game.log.setup.names[seat], game.processes[seat]))
                warned_.insert(bot);
        }
    }

    Scheduler& scheduler_;
    Lineup& lineup_;

    std::mutex mutex_;  // for the scheduler, and all that follows
    std::condition_variable progress_;
    StartGuard guard_;
    int playing_ = 0;
    bool has_failed_ = false;
    std::set<int> warned_;
};

}  // namespace

void run_games(Scheduler& scheduler, Lineup& lineup, int jobs, const std::function<void()>& tick) {
    Dispatcher(scheduler, lineup).run(jobs, tick);
}

}  // namespace petri
