#include "referee/runs/league/league_run.h"

#include <fmt/core.h>

#include "referee/runs/store/stored_games.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/support/diagnostics.h"

namespace petri {

LeagueRun::LeagueRun(Store& store, const Referee& referee, const Conditions& conditions,
                     std::optional<std::int64_t> games)
    : store_(store),
      conditions_(conditions),
      stored_conditions_(store.use_conditions(conditions)),
      wanted_(games),
      planner_(store, referee.yardsticks(), stored_conditions_, store.take_claim()),
      lineup_(referee) {
    store.begin_playing();
    lineup_.send_notes_to([&store](int version, const FileNotes& news) { put_file_notes(store, version, news); });
    line_up(lineup_, store, planner_.versions());
}

void LeagueRun::play(int jobs, const std::function<void()>& tick) {
    for (const Version& version : std::vector(planner_.versions())) {
        if (version.retired) continue;
        try {
            if (version.kind == BotProgram::Kind::Command) lineup_.ready(version.number);
            lineup_.require_unchanged(version.number);
        } catch (const BotError& error) {
            set_aside(error);
        }
    }
    while (true) {
        try {
            run_games(*this, lineup_, jobs, tick);
            break;
        } catch (const BotError& error) {
            set_aside(error);
            planner_.give_up_orders();
            queued_.clear();
            begun_ = played_;
        }
    }
    if (!unplayed_part_.empty()) throw Error("the batch is not finished. " + unplayed_part_);
    const bool is_cut_short = !store_.is_batch() && (!wanted_ || played_ < *wanted_);
    if (is_cut_short) throw Error("the league has no two versions that can play: add one with `petri league add BOT`");
}

void LeagueRun::set_aside(const BotError& error) {
    const std::string name = planner_.versions()[error.bot].name;
    if (store_.is_batch()) {
        unplayed_part_ = fmt::format("{} cannot play here: {}", name, error.what());
    } else if (!error.change.empty()) {
        set_retired(store_, error.bot, error.change);
        log_warning(fmt::format("{} is retired, since {}. Its games so far stand; add it again to rate it as it is now",
                                name, error.change));
    } else {
        log_warning(fmt::format("{} is left out of this run: {}", name, error.what()));
    }
    planner_.leave_out(error.bot);
}

std::optional<GameOrder> LeagueRun::next() {
    if (begun_ == wanted_) return std::nullopt;
    while (queued_.empty()) {
        const std::optional<PairOrder> order = planner_.next();
        if (!order) return std::nullopt;
        queue(*order);
    }
    ++begun_;
    GameOrder order = std::move(queued_.front());
    queued_.pop_front();
    return order;
}

void LeagueRun::queue(const PairOrder& order) {
    line_up(lineup_, store_, planner_.versions());
    const auto seat = [&](int side) {
        const Version& version = planner_.versions()[order.versions[side]];
        return GameOrder::Seat{version.number, version.number, version.name, version.given};
    };
    // A bot may do better or worse for being alone among copies of another, so the two take that part in turn.
    const int players = conditions_.players;
    const std::vector sides{seat(0), seat(1), seat(static_cast<int>(order.pair % 2))};
    for (std::int64_t game = players * order.pair; game < players * (order.pair + 1); ++game) {
        if (store_.number("SELECT 1 FROM games WHERE game = ?", game) == 0)
            queued_.push_back(game_of_pair(game, conditions_, order.seed, sides));
    }
}

// A pair that is no longer on order was spoilt by the referee, or was of a version that has just been removed.
// Another game is played for each that does not count.
void LeagueRun::take(GameResult game) {
    store_.write([&] {
        const bool is_on_order = store_.number("SELECT 1 FROM orders WHERE pair = ?", game.pair()) != 0;
        if (is_on_order && game.fault.empty()) {
            add_game(store_, stored_conditions_, game, KeptLogs::Losses);
            ++played_;
            return;
        }
        planner_.cancel(game.pair());
        std::erase_if(queued_, [&](const GameOrder& order) { return order.number / game.players() == game.pair(); });
        const std::int64_t undone = std::min(played_, delete_games(store_, games_of_pair(game.pair(), game.players())));
        played_ -= undone;
        begun_ -= undone + 1;
    });
}

}  // namespace petri
