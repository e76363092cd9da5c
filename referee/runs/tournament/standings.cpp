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
    total_ms += mean_us / 1000.0 * (turns_of_game - 1);
    turns += turns_of_game - 1;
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
        pairing.double_losses.most_listed = std::max<std::size_t>(1, Examples::kListed / schedule_.pairings().size());
    }
}

void Standings::add_pair(const GameResult& first, const GameResult& second) {
    if (verdict()) return;
    PairingStandings& pairing = pairings_[schedule_.pairing_of(first.number)];
    add_game(pairing, first);
    add_game(pairing, second);
    const int half_points = first.half_points_of_first_side() + second.half_points_of_first_side();
    ++pairing.pentanomial.counts[half_points];
    const std::array<std::int64_t, 4> moves{static_cast<std::int64_t>(schedule_.pairing_of(first.number)), first.seed,
                                            first.answers.value_or(0), second.answers.value_or(0)};
    const bool is_new = settings_.boards.count() == 0 || pairs_on_chosen_boards_.insert(moves).second;
    if (is_new) ++pairing.evidence.counts[half_points];
    if (is_new && half_points == 0) pairing.double_losses.add(first);
    if (first.answers && first.answers == second.answers) ++pairing.pairs_played_alike;
    pairs_spanned_ = first.pair() + 1;
    if (is_new) extend_history(pairing);
    if (settings_.sprt && first.number == 2 * pairs_tested_) {
        ++pairs_tested_;
        llr_ = settings_.sprt->log_likelihood_ratio(pairing.evidence);
    }
}

void Standings::add_game(PairingStandings& pairing, const GameResult& game) {
    ++games_;
    const int half_points = game.half_points_of_first_side();
    ++pairing.tally.by_half_points[half_points];

    std::vector<Category> categories = referee_->categories_of(game);
    categories.insert(categories.begin(),
                      {"seat", game.seat_of_side(0), fmt::format("player {}", game.seat_of_side(0))});
    pairing.breakdowns.resize(categories.size());
    for (auto breakdown = pairing.breakdowns.begin(); Category & category : categories) {
        breakdown->name = category.breakdown;
        Breakdown::Row& row = (breakdown++)->rows[category.order];
        row.label = std::move(category.label);
        ++row.tally.by_half_points[half_points];
    }

    for (const GameResult::Seat& seat : game.seats) {
        if (seat.has_forfeited()) ++pairing.forfeits[seat.version == pairing.bots[0] ? 0 : 1];
        times_[seat.version].add(seat, game.turns.value_or(1));
    }
    if (game.is_forfeit()) forfeits_.add(game);
    if ((has_kept_log(game) || game.log) && (half_points == 0 || !game.is_forfeit()))
        (half_points == 0 ? kept_losses_ : other_kept_games_).add(game);
}

bool Standings::is_test_stuck() const {
    return pairs_tested_ >= kLevelPairsToGiveUp && pairings_[0].pentanomial.counts[2] == pairs_tested_ &&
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
    for (int bot = 0; bot < bots; ++bot) {
        ranked.push_back({bot, ladder.about_the_mean(bot)});
        if (!std::ranges::all_of(encounters, is_measured)) ranked.back().rating.error.reset();
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const Ranked& entry) { return entry.rating.elo; });
    return ranked;
}

}  // namespace petri
