#include "referee/runs/tournament/tournament.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/runs/run_games.h"
#include "referee/support/diagnostics.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {
namespace {

bool is_loss_or_forfeit(const GameRecord& game) { return game.is_loss() || game.ending == Ending::Forfeit; }

}  // namespace

Tournament::Tournament(const TournamentSettings& settings, Lineup& lineup, std::vector<SeatedBot> players,
                       TournamentPlan plan)
    : lineup_(lineup),
      players_(std::move(players)),
      plan_(std::move(plan)),
      schedule_(settings),
      end_(schedule_.games_in(plan_.pairs.value_or(kMostPairs))),
      standings_(settings) {
    if (!plan_.folder.empty()) open_folder(settings);
    count_whole_pairs();
}

void Tournament::open_folder(TournamentSettings settings) {
    folder_.emplace(plan_.folder, kTournamentFiles);
    for (std::size_t i = 0; i < players_.size(); ++i) {
        identify(settings.bots[i], lineup_[players_[i].bot], players_[i].extra_arguments);
    }
    journal_ = open_results(*folder_, settings, waiting_);
    lineup_.keep_notes_in(*folder_);
    if (!waiting_.empty())
        log_info(fmt::format("Going on from the {} in {}", count_of(std::ssize(waiting_), "game"), plan_.folder));
}

void Tournament::play(const std::function<void()>& tick) {
    run_games(*this, lineup_, plan_.jobs, tick);
    if (journal_) journal_->require_intact();
}

std::optional<std::int64_t> Tournament::games_planned() const {
    return plan_.pairs ? std::optional(schedule_.games_of_shard_in(*plan_.pairs)) : std::nullopt;
}

std::optional<GameOrder> Tournament::next() {
    std::int64_t game = schedule_.in_shard_from(std::max(next_to_play_, next_to_count_));
    while (waiting_.contains(game)) game = schedule_.in_shard_from(game + 1);
    if (game >= end_ || is_decided()) return std::nullopt;
    next_to_play_ = game + 1;

    const TournamentSettings& settings = standings_.settings();
    const auto [first, second] = schedule_.seats_of(game);
    MatchSetup setup{schedule_.seed_of(game),
                     settings.league,
                     settings.limits,
                     {settings.bots[first].name, settings.bots[second].name},
                     {settings.bots[first].given, settings.bots[second].given}};
    if (settings.boards.maps.empty())
        return GameOrder{game, setup, generate_map(*setup.seed, settings.league), {players_[first], players_[second]}};
    const ChosenBoards::Map& map = settings.boards.maps[*setup.seed];
    setup.seed.reset();
    setup.league.reset();
    return GameOrder{game, setup, parse_map(map.text, map.file), {players_[first], players_[second]}};
}

// The log comes first, so that a record never names one that is missing.
void Tournament::take(const PlayedGame& game) {
    const std::int64_t number = game.order.number;
    GameRecord record =
        record_of(number, schedule_.seed_of(number), schedule_.seats_of(number), game.order.start.board, game.log);
    record.has_log = keeps_log(record);
    if (record.has_log) {
        write_file(log_path(folder_->path(), number), log_text(game.log));
    } else if (folder_ && plan_.logs == KeptLogs::Losses && number < kSampledGames) {
        write_file(sample_path(folder_->path(), number), log_text(game.log));
    }
    if (!record.has_log && plan_.is_for_a_page && is_loss_or_forfeit(record))
        record.held_log = std::make_shared<MatchLog>(game.log);
    if (journal_) journal_->append(record_line(record));
    waiting_.emplace(number, std::move(record));
    count_whole_pairs();
}

void Tournament::count_whole_pairs() {
    while (!is_decided()) {
        next_to_count_ = schedule_.in_shard_from(next_to_count_);
        if (next_to_count_ >= end_ || !waiting_.contains(next_to_count_) || !waiting_.contains(next_to_count_ + 1))
            return;
        standings_.add_pair(waiting_.extract(next_to_count_).mapped(), waiting_.extract(next_to_count_ + 1).mapped());
        next_to_count_ += 2;
    }
}

bool Tournament::is_decided() const { return standings_.verdict() || (!plan_.pairs && standings_.is_test_stuck()); }

bool Tournament::keeps_log(const GameRecord& record) const {
    if (!folder_ || plan_.logs == KeptLogs::None) return false;
    return plan_.logs == KeptLogs::All || is_loss_or_forfeit(record);
}

}  // namespace petri
