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

// Adds up pairs, or single games, between every two versions.
class LeagueSums {
public:
    // Few pairs have any troubles, so they are read only where the first of these says that there are some.
    static constexpr std::string_view kColumns =
        "pair, first, second, half_points1, draws, forfeits1 + forfeits2 + slow_turns1 + slow_turns2 + starved, "
        "forfeits1, slow_turns1, starved1, forfeits2, slow_turns2, starved2, starved";

    LeagueSums(const Store& store, LeagueTable& table)
        : store_(store),
          table_(table),
          filter_(store, table.filters),
          between_(table.rows.size() * table.rows.size()) {}

    void add(Row row, int games) {
        const std::int64_t pair = row.integer64();
        if (!filter_.passes(pair)) return;
        const Pairing versions{row.integer(), row.integer()};
        const int half_points = row.integer();
        const int draws = row.integer();
        if (versions[0] < 0 || versions[0] >= versions[1] || versions[1] >= std::ssize(table_.rows) ||
            half_points < 0 || half_points > 4)
            store_.fail_as_damaged("a pair makes no sense");
        const int wins = (half_points - draws) / 2;
        between_[versions[0] * table_.rows.size() + versions[1]] += Tally{{games - wins - draws, draws, wins}};
        if (games == 2) results_.add(pair, versions, half_points);
        table_.games += games;
        if (row.integer() > 0) add_troubles(row, versions);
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
    void add_troubles(Row& row, Pairing versions) {
        int users = 0;
        int starved_of_user = 0;
        for (const int version : versions) {
            LeagueRow& sums = table_.rows[version];
            sums.forfeits += row.integer();
            sums.slow_turns += row.integer();
            const int starved = row.integer();
            sums.starved_games += starved;
            if (!sums.version.is_users()) continue;
            ++users;
            starved_of_user = starved;
        }
        table_.starved_games += users == 2 ? row.integer() : starved_of_user;
    }

    const Store& store_;
    LeagueTable& table_;
    PairFilter filter_;
    std::vector<Tally> between_;
    LeagueResults results_;
};

constexpr std::string_view kLoneGames =
    "legs WHERE game IN (SELECT 2 * pair FROM orders UNION ALL SELECT 2 * pair + 1 FROM orders) AND";

LeagueResults add_up_games(const Store& store, LeagueTable& table) {
    LeagueSums sums(store, table);
    for (const int games : {2, 1}) {
        store.for_each_row(
            fmt::format("SELECT {} FROM {} conditions = ?", LeagueSums::kColumns,
                        games == 2 ? "pairs WHERE" : kLoneGames),
            [&](Row row) { sums.add(row, games); }, store.id_of(table.conditions));
    }
    return sums.finish();
}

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
    if (!row.version.is_users() || row.tally.games() < kFewestGamesToJudge) return std::nullopt;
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
                store.number(fmt::format("SELECT 2 * (SELECT count(*) FROM pairs WHERE conditions = ?1) + (SELECT "
                                         "count(*) FROM {} conditions = ?1)",
                                         kLoneGames),
                             id);
            if (games > 0) table.elsewhere.push_back({other, games});
        }
        results = add_up_games(store, table);
    });
    if (versions.empty()) return table;
    const Ladder ladder(static_cast<int>(versions.size()), results.encounters());
    for (LeagueRow& row : table.rows) {
        row.rating = ladder.lead(row.version.number, kAnchor);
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
    const PairFilter filter(store, table.filters);
    const auto add = [&](const GameResult& game) {
        for (const GameResult::Seat& seat : game.seats) {
            if (seat.rank > 0 && filter.passes(game.pair())) losses[seat.version].push_back(game);
        }
    };
    for_each_game(store, add, fmt::format("log != '' AND conditions = {}", store.id_of(table.conditions)));
    for (auto& [version, games] : losses) std::ranges::stable_partition(games, &GameResult::is_forfeit);
    return losses;
}

std::vector<std::int64_t> seeds_lost_by(const Store& store, int version, int league) {
    std::vector<std::int64_t> seeds;
    store.for_each_row(
        R"(
        SELECT seed, min(iif(first = ?1, half_points1, 4 - half_points1)) AS worst FROM pairs
        WHERE conditions IN (SELECT id FROM conditions WHERE league = ?2) AND ?1 IN (first, second)
          AND (iif(first = ?1, half_points1, 4 - half_points1) + draws) < 4
        GROUP BY seed ORDER BY worst, min(pair))",
        [&](Row row) { seeds.push_back(row.integer64()); }, version, league);
    return seeds;
}

}  // namespace petri
