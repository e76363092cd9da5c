#include "referee/runs/league/league_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "referee/runs/store/stored_games.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/statistics/ladder.h"

namespace petri {
namespace {

constexpr int kFewestGamesToJudge = 20;

// SQL for the games whose pairs are not finished.
std::string lone_games(const Store& store, const Conditions& conditions) {
    return fmt::format(
        "game IN (SELECT game FROM orders CROSS JOIN games WHERE orders.conditions = {0} AND game BETWEEN {1} * pair "
        "AND {1} * pair + {1} - 1)",
        store.id_of(conditions), conditions.players);
}

// Adds up pairs, whole or not, between every two versions.
class LeagueSums {
public:
    LeagueSums(const Store& store, LeagueTable& table)
        : store_(store),
          table_(table),
          comparisons_(table.conditions.comparisons_in_a_duel()),
          filter_(store, table.filters, table.conditions.players),
          between_(table.rows.size() * table.rows.size()),
          results_(comparisons_) {}

    // Few pairs have any troubles, so they are read only where there are some.
    void add_whole_pairs() {
        const auto add_row = [&](Row row) {
            const std::int64_t pair = row.integer64();
            if (!filter_.passes(pair)) return;
            PairSums sums{{{{row.integer()}, {row.integer()}}}, comparisons_, row.integer(), row.integer()};
            if (row.integer() > 0) {
                for (PairSums::Side& side : sums.sides)
                    side = {side.version, row.integer(), row.integer(), row.integer()};
                sums.starved = row.integer();
            }
            add(sums);
            results_.add(pair, {sums.sides[0].version, sums.sides[1].version}, sums.half_points);
        };
        store_.for_each_row(R"(
            SELECT pair, first, second, half_points1, draws, forfeits1 + forfeits2 + slow_turns1 + slow_turns2 + starved,
                   forfeits1, slow_turns1, starved1, forfeits2, slow_turns2, starved2, starved
            FROM pairs WHERE conditions = ?)",
                            add_row, store_.id_of(table_.conditions));
    }

    void add_lone_games() {
        const auto add_game = [&](const GameResult& game) {
            PairSums sums;
            sums.add(game);
            if (filter_.passes(game.pair())) add(sums);
        };
        for_each_game(store_, add_game, lone_games(store_, table_.conditions));
    }

    // Fills in the rows' tallies.
    LeagueResults finish() {
        for (std::size_t index = 0; index < between_.size(); ++index) {
            const Tally& tally = between_[index];
            if (tally.games() == 0) continue;
            const auto first = static_cast<int>(index / table_.rows.size());
            const auto second = static_cast<int>(index % table_.rows.size());
            table_.rows[first].tally += table_.rows[first].against[second] = tally;
            table_.rows[second].tally += table_.rows[second].against[first] = tally.reversed();
        }
        return std::move(results_);
    }

private:
    void add(const PairSums& sums) {
        const auto& [first, second] = sums.sides;
        if (first.version < 0 || first.version >= second.version || second.version >= std::ssize(table_.rows) ||
            sums.half_points < 0 || sums.half_points > 2 * sums.comparisons)
            store_.fail_as_damaged("a pair makes no sense");
        const int wins = (sums.half_points - sums.draws) / 2;
        between_[first.version * table_.rows.size() + second.version] +=
            Tally{{sums.comparisons - wins - sums.draws, sums.draws, wins}};
        const int games = sums.comparisons / (table_.conditions.players - 1);
        table_.games += games;
        int users = 0;
        int starved_of_user = 0;
        for (const PairSums::Side& side : sums.sides) {
            LeagueRow& row = table_.rows[side.version];
            row.games += games;
            row.forfeits += side.forfeits;
            row.slow_turns += side.slow_turns;
            row.starved_games += side.starved;
            if (!row.version.is_users()) continue;
            ++users;
            starved_of_user = side.starved;
        }
        table_.starved_games += users == 2 ? sums.starved : starved_of_user;
    }

    const Store& store_;
    LeagueTable& table_;
    int comparisons_;
    PairFilter filter_;
    std::vector<Tally> between_;
    LeagueResults results_;
};

double elo_or_last(const LeagueRow& row) { return row.rating ? row.rating->elo : -INFINITY; }

// Of the newest and its rivals the verdict knows best, and the two must not disagree.
bool may_be_as_good(const LeagueTable& table, const Ladder& ladder, int best, int version) {
    const auto& [newest, with_best, with_last] = table.verdict.value();
    for (const std::optional<Comparison>& comparison : {std::optional(with_best), with_last}) {
        if (comparison &&
            Pairing{comparison->rival, newest} == Pairing{std::min(best, version), std::max(best, version)})
            return comparison->lead.strength() != (best == newest ? Strength::Stronger : Strength::Weaker);
    }
    return sure_lead(ladder.lead(best, version).value(), kUsualRisk).strength() == Strength::CannotTell;
}

std::vector<int> leaders_of(const LeagueTable& table, const Ladder& ladder) {
    std::vector<int> leaders;
    for (const int version : table.ranking) {
        if (!table.verdict || !table.rows[version].version.is_users() || !table.rows[version].rating) continue;
        if (leaders.empty() || may_be_as_good(table, ladder, leaders[0], version)) leaders.push_back(version);
    }
    return leaders;
}

// By the nearest level that the games say something of.
std::optional<LevelPlacing> placing_of(const LeagueTable& table, const Ladder& ladder, const LeagueRow& row) {
    constexpr double kNear = 175;  // half of the widest step between levels
    if (!row.version.is_users() || row.games < kFewestGamesToJudge) return std::nullopt;
    std::optional<LevelPlacing> placing;
    double nearest = INFINITY;
    for (const LeagueRow& other : table.rows) {
        const std::optional<Rating> lead = ladder.lead(row.version.number, other.version.number);
        if (other.version.level == 0 || !lead || std::abs(lead->elo) >= nearest) continue;
        if (lead->error > std::max(2 * kNear, std::abs(lead->elo))) continue;
        nearest = std::abs(lead->elo);
        using enum LevelPlacing::Relation;
        placing = {nearest <= kNear ? About : lead->elo > 0 ? Above : Below, other.version.level};
    }
    return placing;
}

}  // namespace

Conditions current_conditions(const Store& store, const Referee& referee) {
    return store.conditions().value_or(Conditions{referee.top_league()});
}

LeagueTable table_of(const Store& store, const Conditions& conditions, const std::vector<std::string>& filters) {
    LeagueTable table{store.folder(), conditions, filters};
    std::vector<Version> versions;
    LeagueResults results;
    store.read([&] {
        versions = read_versions(store);
        for (const Version& version : versions) table.rows.push_back({version});
        for (const auto& [id, other] : store.all_conditions()) {
            if (other == conditions) continue;
            const std::int64_t games =
                other.players * store.number("SELECT count(*) FROM pairs WHERE conditions = ?", id) +
                store.number("SELECT count(*) FROM games WHERE " + lone_games(store, other));
            if (games > 0) table.elsewhere.push_back({other, games});
        }
        LeagueSums sums(store, table);
        sums.add_whole_pairs();
        sums.add_lone_games();
        results = sums.finish();
    });
    if (versions.empty()) return table;
    const Ladder ladder(static_cast<int>(versions.size()), results.encounters());
    const int anchor = results.anchor_among(versions);
    table.rows[anchor].is_anchor = true;
    for (LeagueRow& row : table.rows) {
        row.rating = ladder.lead(row.version.number, anchor);
        if (!row.version.is_removed) table.ranking.push_back(row.version.number);
    }
    std::ranges::stable_sort(table.ranking, std::greater(),
                             [&](int version) { return elo_or_last(table.rows[version]); });
    table.verdict = verdict_of(versions, results, ladder);
    table.leaders = leaders_of(table, ladder);
    for (LeagueRow& row : table.rows) row.placing = placing_of(table, ladder, row);
    return table;
}

std::map<int, std::vector<GameResult>> kept_losses_in(const Store& store, const LeagueTable& table) {
    std::map<int, std::vector<GameResult>> losses;
    const PairFilter filter(store, table.filters, table.conditions.players);
    const auto add = [&](const GameResult& game) {
        for (const GameResult::Seat& seat : game.seats) {
            const auto is_as_good = [&](const GameResult::Seat& other) {
                return other.version == seat.version && (other.rank == 0 || &other < &seat);
            };
            if (filter.passes(game.pair()) && std::ranges::none_of(game.seats, is_as_good))
                losses[seat.version].push_back(game);
        }
    };
    for_each_game(store, add, fmt::format("log != '' AND conditions = {}", store.id_of(table.conditions)));
    for (auto& [version, games] : losses) std::ranges::stable_partition(games, &GameResult::is_forfeit);
    return losses;
}

std::vector<std::int64_t> seeds_lost_by(const Store& store, int version, const Conditions& conditions) {
    std::vector<std::int64_t> seeds;
    store.for_each_row(
        R"(
        SELECT seed, min(iif(first = ?1, half_points1, ?3 - half_points1)) AS worst FROM pairs
        WHERE conditions IN (SELECT id FROM conditions WHERE league = ?2 AND rules = ?4) AND ?1 IN (first, second)
          AND (iif(first = ?1, half_points1, ?3 - half_points1) + draws) < ?3
        GROUP BY seed ORDER BY worst, min(pair))",
        [&](Row row) { seeds.push_back(row.integer64()); }, version, conditions.league,
        2 * conditions.comparisons_in_a_duel(), conditions.rules);
    return seeds;
}

}  // namespace petri
