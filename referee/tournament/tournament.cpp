#include "referee/tournament/tournament.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "referee/cellularena/map_generator.h"
#include "referee/match/match.h"
#include "referee/record/match_json.h"
#include "referee/record/match_summary.h"
#include "referee/support/diagnostics.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/tournament/progress.h"
#include "referee/tournament/wording.h"
#include "referee/tournament/workers.h"

namespace petri {

Tournament::Tournament(const TournamentSettings& settings, std::vector<SeatedBot> bots, TournamentPlan plan)
    : bots_(std::move(bots)),
      plan_(std::move(plan)),
      schedule_(settings),
      end_(schedule_.games_in(plan_.pairs.value_or(kMostPairs))),
      standings_(settings) {
    if (!plan_.folder.empty()) folder_.emplace(plan_.folder, settings, waiting_);
    if (!waiting_.empty())
        log_info(fmt::format("Going on from the {} in {}", count_of(std::ssize(waiting_), "game"), plan_.folder));
    count_whole_pairs();
    next_to_play_ = next_to_count_;
}

void Tournament::play() {
    Progress progress(standings_.games(),
                      plan_.pairs ? std::optional(schedule_.games_of_shard_in(*plan_.pairs)) : std::nullopt);
    work_in_parallel(
        plan_.jobs, [this] { return play_next_game(); },
        [&] {
            const std::scoped_lock lock(mutex_);
            progress.show(standings_.games(), running_score(standings_), std::abs(standings_.llr()) / Sprt::kBound);
        });
}

bool Tournament::play_next_game() {
    const auto game = take_game();
    if (!game) return false;
    const TournamentSettings& settings = standings_.settings();
    const auto [first, second] = schedule_.seats_of(*game);
    const MatchSetup setup{schedule_.seed_of(*game),
                           settings.league,
                           settings.limits,
                           {settings.bots[first].name, settings.bots[second].name},
                           {settings.bots[first].given, settings.bots[second].given}};
    const Position start = generate_map(*setup.seed, settings.league);
    const PlayedGame played = play_frozen_match(start, setup, {bots_[first], bots_[second]});
    log_detail(fmt::format("Game {}, seed {}: {}", *game, *setup.seed, result_in_words(played.log)));

    // The log comes first, so that a record never names one that is missing.
    GameRecord record = record_of(*game, {first, second}, start.board, played.log);
    record.has_log = keeps_log(record);
    if (record.has_log) write_file(log_path(folder_->path(), *game), log_text(played.log));

    const std::scoped_lock lock(mutex_);
    if (folder_) folder_->add(record);
    for (const int seat : kSeats) {
        if (played.peak_memory[seat] > kCodinGameMemory && warned_of_memory_.insert(record.seats[seat].bot).second) {
            check_memory(setup.names[seat], played.peak_memory[seat]);
        }
    }
    waiting_.emplace(*game, std::move(record));
    count_whole_pairs();
    return true;
}

std::optional<std::int64_t> Tournament::take_game() {
    const std::scoped_lock lock(mutex_);
    std::int64_t game = schedule_.in_shard_from(std::max(next_to_play_, next_to_count_));
    while (waiting_.contains(game)) game = schedule_.in_shard_from(game + 1);
    if (game >= end_ || is_decided()) return std::nullopt;
    next_to_play_ = game + 1;
    return game;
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
    return plan_.logs == KeptLogs::All || record.ending == Ending::Forfeit ||
           record.half_points(record.first_seat()) == 0;
}

}  // namespace petri
