#include "referee/runs/tournament/standings.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "referee/runs/store/stored_games.h"

namespace petri {
namespace {

constexpr std::size_t kLongestHistory = 400;
constexpr std::int64_t kLevelPairsToGiveUp = 1000;

// When it is full, every other point is dropped.
void extend_history(PairingStandings& pairing) {
    if (pairing.evidence.pairs() % pairing.stride == 0) pairing.history.push_back(pairing.evidence);
    if (pairing.history.size() < kLongestHistory) return;
    pairing.stride *= 2;
    std::erase_if(pairing.history, [&](const Pentanomial& point) { return point.pairs() % pairing.stride != 0; });
}

}  // namespace

std::vector<Breakdown::Row> Breakdown::telling_rows() const {
    constexpr int kFewestGames = 30;  // a score from fewer is uncertain by more than 18 points
    std::vector<Row> telling;
    for (const auto& [rank, row] : rows) {
        if (row.tally.games() >= kFewestGames) telling.push_back(row);
    }
    return telling.size() > 1 ? telling : std::vector<Row>();
}

void TurnTimes::add(const GameResult::Seat& seat, int turns_of_game) {
    const auto [first_us, mean_us, max_us] = seat.times.value_or(GameResult::Times());
    slowest_first_ms = std::max(slowest_first_ms, first_us / 1000.0);
    slowest_ms = std::max(slowest_ms, max_us / 1000.0);
    const int later_turns = seat.times ? std::max(0, seat.last_turn.value_or(turns_of_game) - 1) : 0;
    total_ms += mean_us / 1000.0 * later_turns;
    turns += later_turns;
    const bool had_a_slow_turn = max_us > 1000 * TimeLimits{}.turn;
    slow_turns += seat.slow_turns.value_or(had_a_slow_turn ? 1 : 0);
    may_be_more |= !seat.slow_turns && had_a_slow_turn;
    ++games;
    starved_games += seat.was_starved.value_or(false) ? 1 : 0;
}

void Examples::add(const GameResult& game) {
    ++count;
    if (first.size() == kKept) return;
    first.push_back(game);
    if (first.size() > most_listed) first.back().log.reset();
}

bool has_kept_log(const GameResult& game) { return !game.log_file.empty() && !is_sample(game); }

Standings::Standings(const Referee& referee, TournamentSettings settings, Selection selection)
    : referee_(&referee),
      settings_(std::move(settings)),
      selection_(std::move(selection)),
      schedule_(settings_),
      times_(settings_.bots.size()) {
    for (const std::array<int, 2> bots : schedule_.pairings()) {
        PairingStandings& pairing = pairings_.emplace_back();
        pairing.bots = bots;
        pairing.pentanomial = pairing.evidence = Pentanomial::for_comparisons(schedule_.comparisons_in_a_sample());
        pairing.double_losses.most_listed = std::max<std::size_t>(1, Examples::kListed / schedule_.pairings().size());
    }
}

void Standings::add_sample(std::span<const GameResult> games) {
    if (verdict()) return;
    samples_spanned_ = games[0].number / std::ssize(games) + 1;
    ++samples_;
    const auto failed = std::ranges::find_if(games, [](const GameResult& game) { return !game.fault.empty(); });
    if (failed != games.end()) {
        faults_.add(*failed);
        return;
    }
    Meetings meetings;
    for (const GameResult& game : games) add_game(game, meetings);
    for (const auto& [index, meeting] : meetings) add_meeting(index, meeting, games);
    if (settings_.sprt && samples_ == samples_spanned_) {
        ++pairs_tested_;
        llr_ = settings_.sprt->log_likelihood_ratio(pairings_[0].evidence);
    }
}

void Standings::add_game(const GameResult& game, Meetings& meetings) {
    ++games_;
    std::set<std::pair<std::size_t, int>> forfeiters;  // by pairing, and which of its bots
    for (int seat = 0; seat < game.players(); ++seat) {
        times_[game.seats[seat].version].add(game.seats[seat], game.turns.value_or(1));
        for (int other = 0; other < game.players(); ++other) {
            const std::array bots{game.seats[seat].version, game.seats[other].version};
            const auto pairing = std::ranges::lower_bound(pairings_, bots, {}, &PairingStandings::bots);
            if (pairing == pairings_.end() || pairing->bots != bots) continue;
            const std::size_t index = pairing - pairings_.begin();
            meetings.try_emplace(index, Meeting{&game}).first->second.half_points += game.half_points(seat, other);
            add_comparison(*pairing, game, seat, game.half_points(seat, other));
            if (game.seats[seat].has_forfeited()) forfeiters.emplace(index, 0);
            if (game.seats[other].has_forfeited()) forfeiters.emplace(index, 1);
        }
    }
    for (const auto& [index, bot] : forfeiters) ++pairings_[index].forfeits[bot];
    if (game.is_forfeit()) forfeits_.add(game);
    if ((has_kept_log(game) || game.log) && (game.has_first_side_lost() || !game.is_forfeit()))
        (game.has_first_side_lost() ? kept_losses_ : other_kept_games_).add(game);
}

void Standings::add_comparison(PairingStandings& pairing, const GameResult& game, int seat, int half_points) {
    ++pairing.tally.by_half_points[half_points];
    std::vector<Category> categories = referee_->categories_of(game);
    categories.insert(categories.begin(), {"seat", seat, fmt::format("player {}", seat)});
    pairing.breakdowns.resize(categories.size());
    for (auto breakdown = pairing.breakdowns.begin(); Category & category : categories) {
        breakdown->name = category.breakdown;
        Breakdown::Row& row = (breakdown++)->rows[category.order];
        row.label = std::move(category.label);
        ++row.tally.by_half_points[half_points];
    }
}

void Standings::add_meeting(std::size_t index, const Meeting& meeting, std::span<const GameResult> games) {
    PairingStandings& pairing = pairings_[index];
    ++pairing.pentanomial.counts[meeting.half_points];
    const auto is_like_first = [&](const GameResult& game) { return game.answers && game.answers == games[0].answers; };
    if (std::ranges::all_of(games, is_like_first)) ++pairing.pairs_played_alike;
    if (settings_.boards.count() > 0) {
        std::vector<std::int64_t> moves{static_cast<std::int64_t>(index), games[0].seed};
        for (const GameResult& game : games) moves.push_back(game.answers.value_or(0));
        if (!pairs_on_chosen_boards_.insert(moves).second) return;
    }
    ++pairing.evidence.counts[meeting.half_points];
    if (meeting.half_points == 0) pairing.double_losses.add(*meeting.first_game);
    extend_history(pairing);
}

bool Standings::is_test_stuck() const {
    const Pentanomial& results = pairings_[0].pentanomial;
    return pairs_tested_ >= kLevelPairsToGiveUp && results.counts[results.comparisons()] == pairs_tested_ &&
           std::abs(llr_) < 0.01;
}

std::vector<Standings::Ranked> Standings::ranking() const {
    std::vector<Encounter> encounters;
    encounters.reserve(pairings_.size());
    for (const PairingStandings& pairing : pairings_)
        encounters.push_back({pairing.bots[0], pairing.bots[1], pairing.evidence});
    std::vector<Ranked> ranked;
    const auto bots = static_cast<int>(times_.size());
    const Ladder ladder(bots, encounters, Ladder::Opponents::Scheduled);
    const auto is_measured = [](const Encounter& encounter) { return encounter.results.pairs() > 1; };
    // The fit takes pairings for independent, but a bot that has a good game beats everyone at its table.
    const double widening = schedule_.has_mixed_tables() ? std::sqrt((settings_.conditions.players + 1) / 3.0) : 1;
    for (int bot = 0; bot < bots; ++bot) {
        ranked.push_back({bot, ladder.about_the_mean(bot)});
        if (auto& error = ranked.back().rating.error) *error *= widening;
        if (!std::ranges::all_of(encounters, is_measured)) ranked.back().rating.error.reset();
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const Ranked& entry) { return entry.rating.elo; });
    return ranked;
}

}  // namespace petri
