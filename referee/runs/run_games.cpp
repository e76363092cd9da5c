#include "referee/runs/run_games.h"

#include <fmt/format.h>

#include <condition_variable>
#include <mutex>
#include <set>

#include "referee/process/workers.h"
#include "referee/runs/start_guard.h"
#include "referee/support/diagnostics.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {
namespace {

std::string game_in_brief(const PlayedGame& game) {
    std::vector<std::string> scores;
    scores.reserve(game.order.seats.size());
    for (std::size_t seat = 0; seat < game.order.seats.size(); ++seat)
        scores.push_back(fmt::format("{} {}", game.order.seats[seat].name, game.result.seats[seat].score.value_or(0)));
    return fmt::format("Game {}: {}; {}", game.order.number, fmt::join(scores, ", "),
                       game.result.is_forfeit() ? game.result.forfeit_in_words() : game.result.ending);
}

// A referee may have a bug that shows on a few seeds. One that fails on most is of no use.
class FaultGuard {
public:
    void note(const GameResult& game) {
        constexpr std::size_t kFewestPairs = 4;
        constexpr int kMostInARow = 40;
        ++games_;
        in_a_row_ = game.fault.empty() ? 0 : in_a_row_ + 1;
        if (game.fault.empty()) return;
        ++faults_;
        last_ = game.fault;
        if (!pairs_.insert(game.pair()).second) return;
        log_warning(fmt::format("the games on seed {} are not counted, since the referee {}", game.seed, game.fault));
        if (pairs_.size() >= kFewestPairs && (2 * faults_ > games_ + kMargin || in_a_row_ >= kMostInARow)) give_up();
    }

    void require_a_result() const {
        if (faults_ > 0 && faults_ == games_) give_up();
    }

private:
    static constexpr int kMargin = 3;

    [[noreturn]] void give_up() const {
        throw Error(
            fmt::format("the referee failed in {} of {}. In the last it {}", faults_, count_of(games_, "game"), last_));
    }

    std::int64_t games_ = 0;
    std::int64_t faults_ = 0;
    int in_a_row_ = 0;
    std::set<std::int64_t> pairs_;
    std::string last_;
};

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
        if (!scheduler_.has_results()) faults_.require_a_result();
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
        log_detail(game_in_brief(game));

        lock.lock();
        --playing_;
        warn_once_of_memory(game);
        faults_.note(game.result);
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
        for (const PlayedGame& game : games) scheduler_.take(game.result);
        progress_.notify_all();
    }

    void warn_once_of_memory(const PlayedGame& game) {
        for (std::size_t seat = 0; seat < game.processes.size(); ++seat) {
            const GameOrder::Seat& player = game.order.seats[seat];
            if (!warned_.contains(player.bot) && warn_of_memory(player.name, game.processes[seat]))
                warned_.insert(player.bot);
        }
    }

    Scheduler& scheduler_;
    Lineup& lineup_;

    std::mutex mutex_;  // for the scheduler, and all that follows
    std::condition_variable progress_;
    StartGuard guard_;
    FaultGuard faults_;
    int playing_ = 0;
    bool has_failed_ = false;
    std::set<int> warned_;
};

}  // namespace

void run_games(Scheduler& scheduler, Lineup& lineup, int jobs, const std::function<void()>& tick) {
    do_both([&] { Dispatcher(scheduler, lineup).run(jobs, tick); }, [&] { lineup.send_notes(true); });
}

}  // namespace petri
