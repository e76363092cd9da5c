#include "referee/runs/tuning/tuner.h"

#include <fmt/core.h>

#include <utility>

#include "referee/bots/shell_words.h"
#include "referee/runs/store/same_run.h"
#include "referee/runs/tournament/stored_tournament.h"
#include "referee/runs/tuning/parameter_file.h"
#include "referee/support/diagnostics.h"
#include "referee/support/text.h"

namespace petri {
namespace {

std::string folder_of_check(const Store& store, const TuningRun& tuning) {
    return store.folder() / fmt::format("check-after-{}", tuning.trials_learnt());
}

}  // namespace

Tuner::Tuner(Lineup& lineup, TuningSettings settings, const std::string& folder)
    : lineup_(lineup), tuning_(lineup.seat_for(0).name, std::move(settings)) {
    if (folder.empty()) return;
    Store& store = store_.emplace(folder, RunKind::Tuning, Store::Access::Make);
    begin_or_resume(store, settings_text(tuning_.settings()), tuning_.settings().conditions, {lineup.seat_for(0)},
                    lineup);
    tuning_.add_games_in(store);
    has_results_ = store.has_results();
    if (tuning_.games() >= tuning_.players())
        log_info(
            fmt::format("Going on from the {} in {}", count_of(tuning_.games() / tuning_.players(), "pair"), folder));
}

void Tuner::play(int trials, std::optional<Shard> shard, int jobs, const std::function<void()>& tick) {
    tuning_.learn_from_whole_batches(trials);
    planned_ = shard ? tuning_.end_of_batch(trials) : trials;
    shard_ = shard.value_or(Shard());
    run_games(*this, lineup_, jobs, tick);
}

std::optional<GameOrder> Tuner::next() {
    const int players = tuning_.players();
    const std::int64_t end = players * tuning_.end_of_batch(planned_);
    while (next_game_ < end &&
           (tuning_.has_game(next_game_) || next_game_ / players % shard_.count != shard_.number - 1))
        ++next_game_;
    if (next_game_ >= end) return std::nullopt;
    const std::int64_t trial = next_game_ / players;
    return game_of_pair(next_game_++, tuning_.settings().conditions, map_seed(tuning_.settings().seed, trial),
                        {seat_with(tuning_.values_of(trial, 0)), seat_with(tuning_.values_of(trial, 1))});
}

void Tuner::take(GameResult game) {
    if (const auto forfeit = tuning_.forfeit_in(game); forfeit && !std::exchange(has_warned_, true))
        log_warning("forfeits count as losses, and there was one: " + forfeit->in_words());
    if (store_) add_game(*store_, store_->latest_conditions(), game, KeptLogs::Losses);
    tuning_.add(game);
    has_results_ |= game.fault.empty();
    tuning_.learn_from_whole_batches(planned_);
}

GameOrder::Seat Tuner::seat_with(const std::vector<std::string>& values) const {
    GameOrder::Seat seat = lineup_.seat_for(0);
    seat.extra_arguments = set_arguments(values);
    if (std::error_code too_long; std::filesystem::exists(seat.given, too_long)) seat.given = shell_word(seat.given);
    seat.given += " " + joined_words(seat.extra_arguments);
    return seat;
}

Tournament Tuner::check(int pairs, int jobs) const {
    std::vector<GameOrder::Seat> players;
    for (const auto& [name, values] :
         {std::pair("tuned", tuning_.spsa().result()), std::pair("start", tuning_.spsa().history().front())}) {
        players.push_back(seat_with(assignments(tuning_.parameters(), values)));
        players.back().version = static_cast<int>(players.size()) - 1;
        players.back().name = name;
    }
    return {{.conditions = tuning_.settings().conditions, .seed = ~tuning_.settings().seed},
            lineup_,
            players,
            {pairs, jobs, store_ ? folder_of_check(*store_, tuning_) : "", KeptLogs::None}};
}

std::optional<Standings> stored_check(const Referee& referee, const Store& store, const TuningRun& tuning) {
    if (!kind_of_run_in(folder_of_check(store, tuning))) return std::nullopt;
    std::deque<Store> check;
    check.emplace_back(folder_of_check(store, tuning), RunKind::Tournament, Store::Access::Read);
    return read_tournament(check).standings(referee);
}

}  // namespace petri
