#include "referee/runs/tournament/tournament.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "referee/runs/store/same_run.h"
#include "referee/runs/tournament/stored_tournament.h"
#include "referee/support/diagnostics.h"
#include "referee/support/text.h"

namespace petri {
namespace {

TournamentSettings with_bots(TournamentSettings settings, const std::vector<GameOrder::Seat>& players) {
    for (const GameOrder::Seat& player : players) settings.bots.push_back({player.version, player.name, player.given});
    return settings;
}

}  // namespace

Tournament::Tournament(const TournamentSettings& settings, Lineup& lineup, std::vector<GameOrder::Seat> players,
                       TournamentPlan plan)
    : lineup_(lineup),
      players_(std::move(players)),
      plan_(std::move(plan)),
      standings_(lineup.referee(), with_bots(settings, players_)),
      schedule_(standings_.settings()),
      end_(schedule_.games_in(plan_.pairs.value_or(kMostPairs))) {
    if (!plan_.folder.empty()) open_store();
}

void Tournament::open_store() {
    Store& store = store_.emplace(plan_.folder, RunKind::Tournament, Store::Access::Make);
    const TournamentSettings& settings = standings_.settings();
    begin_or_resume(store, settings_text(settings), settings.conditions, players_, lineup_);
    std::int64_t stored = 0;
    for_each_game(store, [&](GameResult game) {
        require_scheduled(store, schedule_, game);
        ++stored;
        waiting_.emplace(game.number, std::move(game));
        count_whole_samples();
    });
    if (stored > 0) log_info(fmt::format("Going on from the {} in {}", count_of(stored, "game"), plan_.folder));
}

void Tournament::play(const std::function<void()>& tick) { run_games(*this, lineup_, plan_.jobs, tick); }

std::optional<std::int64_t> Tournament::games_planned() const {
    return plan_.pairs ? std::optional(schedule_.games_of_shard_in(*plan_.pairs)) : std::nullopt;
}

std::optional<GameOrder> Tournament::next() {
    std::int64_t game = schedule_.in_shard_from(std::max(next_to_play_, next_to_count_));
    while (waiting_.contains(game)) game = schedule_.in_shard_from(game + 1);
    if (game >= end_ || is_decided()) return std::nullopt;
    next_to_play_ = game + 1;

    const TournamentSettings& settings = standings_.settings();
    GameOrder order{game, settings.conditions, schedule_.seed_of(game)};
    for (const int bot : schedule_.seats_of(game)) order.seats.push_back(players_[bot]);
    if (!settings.boards.maps.empty()) order.map = settings.boards.maps[order.seed].text;
    return order;
}

void Tournament::take(GameResult game) {
    if (store_) add_game(*store_, store_->latest_conditions(), game, plan_.logs);
    const bool is_shown = plan_.is_for_a_page && (game.is_forfeit() || game.has_first_side_lost());
    if (!is_shown || has_kept_log(game)) game.log.reset();
    waiting_.emplace(game.number, std::move(game));
    count_whole_samples();
}

void Tournament::count_whole_samples() {
    while (!is_decided()) {
        next_to_count_ = schedule_.in_shard_from(next_to_count_);
        if (next_to_count_ >= end_) return;
        const std::vector<GameResult> sample = take_sample(waiting_, next_to_count_, schedule_);
        if (sample.empty()) return;
        standings_.add_sample(sample);
        next_to_count_ += std::ssize(sample);
    }
}

bool Tournament::is_decided() const { return standings_.verdict() || (!plan_.pairs && standings_.is_test_stuck()); }

}  // namespace petri
