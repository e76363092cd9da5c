#include "referee/runs/tournament/standings.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace petri {
namespace {

constexpr std::size_t kLongestHistory = 400;
constexpr std::int64_t kLevelPairsToGiveUp = 1000;

struct Category {
    int rank = 0;
    std::string label;
};

// Thirds, roughly, of what the official generator makes.
Category density(int cells, const GameRecord& game, int step_percent) {
    const int band = std::min(2, 100 * cells / (game.width * game.height) / step_percent);
    if (band == 0) return {band, fmt::format("under {}%", step_percent)};
    if (band == 1) return {band, fmt::format("{}% to {}%", step_percent, 2 * step_percent)};
    return {band, fmt::format("{}% or more", 2 * step_percent)};
}

constexpr std::array kBreakdownNames{"seat", "board", "walls", "proteins", "ending"};

std::array<Category, kBreakdownNames.size()> categories_of(const GameRecord& game) {
    return {Category{game.first_seat(), fmt::format("player {}", game.first_seat())},
            Category{game.width * 1000 + game.height, fmt::format("{} x {}", game.width, game.height)},
            density(game.walls, game, 12), density(game.sources, game, 8),
            Category{static_cast<int>(game.ending), std::string(name_of(game.ending))}};
}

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

void Examples::add(const GameRecord& game) {
    ++count;
    if (first.size() == kKept) return;
    first.push_back(game);
    if (first.size() > most_listed) first.back().held_log.reset();
}

Standings::Standings(TournamentSettings settings)
    : settings_(std::move(settings)), schedule_(settings_), times_(settings_.bots.size()) {
    for (const std::array<int, 2> bots : schedule_.pairings()) {
        PairingStandings& pairing = pairings_.emplace_back();
        pairing.bots = bots;
        pairing.double_losses.most_listed = std::max<std::size_t>(1, Examples::kListed / schedule_.pairings().size());
        for (const char* name : kBreakdownNames) pairing.breakdowns.push_back({name});
    }
}

void Standings::add_pair(const GameRecord& first, const GameRecord& second) {
    if (verdict()) return;
    PairingStandings& pairing = pairings_[schedule_.pairing_of(first.game)];
    add_game(pairing, first);
    add_game(pairing, second);
    const int half_points = first.half_points(0) + second.half_points(1);
    ++pairing.pentanomial.counts[half_points];
    const std::array<std::int64_t, 4> moves{static_cast<std::int64_t>(schedule_.pairing_of(first.game)), first.seed,
                                            first.answers.value_or(0), second.answers.value_or(0)};
    const bool is_new = settings_.boards.count() == 0 || pairs_on_chosen_boards_.insert(moves).second;
    if (is_new) ++pairing.evidence.counts[half_points];
    if (is_new && half_points == 0) pairing.double_losses.add(first);
    if (first.answers && first.answers == second.answers) ++pairing.pairs_played_alike;
    pairs_spanned_ = first.game / 2 + 1;
    if (is_new) extend_history(pairing);
    if (settings_.sprt && first.game == 2 * pairs_tested_) {
        ++pairs_tested_;
        llr_ = settings_.sprt->log_likelihood_ratio(pairing.evidence);
    }
}

void Standings::add_game(PairingStandings& pairing, const GameRecord& game) {
    ++games_;
    const int half_points = game.half_points(game.first_seat());
    ++pairing.tally.by_half_points[half_points];
    auto breakdown = pairing.breakdowns.begin();
    for (Category& category : categories_of(game)) {
        Breakdown::Row& row = (breakdown++)->rows[category.rank];
        row.label = std::move(category.label);
        ++row.tally.by_half_points[half_points];
    }
    for (const GameRecord::Seat& seat : game.seats) {
        if (seat.status != Status::Ok) ++pairing.forfeits[seat.bot == pairing.bots[0] ? 0 : 1];
        TurnTimes& times = times_[seat.bot];
        times.slowest_first_ms = std::max(times.slowest_first_ms, seat.first_us / 1000.0);
        times.slowest_ms = std::max(times.slowest_ms, seat.max_us / 1000.0);
        times.total_ms += seat.mean_us / 1000.0 * (game.turns - 1);
        times.turns += game.turns - 1;
        const bool had_a_slow_turn = seat.max_us > 1000 * TimeLimits{}.turn;
        times.slow_turns += seat.slow_turns.value_or(had_a_slow_turn ? 1 : 0);
        times.may_be_more |= !seat.slow_turns && had_a_slow_turn;
        ++times.games;
        times.starved_games += seat.was_starved.value_or(false) ? 1 : 0;
    }
    if (game.ending == Ending::Forfeit) forfeits_.add(game);
    if (game.can_be_watched() && (game.is_loss() || game.ending != Ending::Forfeit))
        (game.is_loss() ? kept_losses_ : other_kept_games_).add(game);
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
    for (const Rating& rating : rate(static_cast<int>(times_.size()), encounters))
        ranked.push_back({static_cast<int>(ranked.size()), rating});
    std::ranges::stable_sort(ranked, std::greater(), [](const Ranked& entry) { return entry.rating.elo; });
    return ranked;
}

Standings standings_of(const TournamentSettings& settings, const std::map<std::int64_t, GameRecord>& games) {
    Standings standings(settings);
    const GameRecord* before = nullptr;
    for (const auto& [number, game] : games) {
        if (number % 2 == 1 && before != nullptr && before->game == number - 1) standings.add_pair(*before, game);
        before = &game;
    }
    return standings;
}

}  // namespace petri
