#include "referee/league/league_table.h"

#include <algorithm>
#include <cmath>

#include "referee/league/filter.h"
#include "referee/league/stored_versions.h"
#include "referee/statistics/ladder.h"

namespace petri {
namespace {

constexpr int kFewestGamesToJudge = 20;

// The columns that the query below gives.
enum LeagueColumn : std::uint8_t { FirstVersion, SecondVersion, HalfPoints, Draws, Forfeits, SlowTurns = Forfeits + 2 };

// Adds up pairs, or single games, between every two versions.
class LeagueSums {
public:
    explicit LeagueSums(LeagueTable& table) : table_(table), between_(table.rows.size() * table.rows.size()) {}

    void add(SQLite::Statement& row, int games) {
        const auto column = [&](int index) { return row.getColumn(index).getInt(); };
        const std::array versions{column(FirstVersion), column(SecondVersion)};
        const int half_points = column(HalfPoints);
        const int draws = column(Draws);
        const int wins = (half_points - draws) / 2;
        Meetings& meetings = between_.at(versions[0] * table_.rows.size() + versions[1]);
        meetings.tally += Tally{{games - wins - draws, draws, wins}};
        if (games == 2) ++meetings.pairs.counts.at(half_points);
        for (const int side : {0, 1}) {
            table_.rows.at(versions[side]).forfeits += column(Forfeits + side);
            table_.rows.at(versions[side]).slow_turns += column(SlowTurns + side);
        }
        table_.games += games;
    }

    // Fills in the rows' tallies.
    std::vector<Encounter> finish() {
        std::vector<Encounter> encounters;
        for (std::size_t index = 0; index < between_.size(); ++index) {
            const auto& [tally, pairs] = between_[index];
            if (tally.games() == 0) continue;
            const auto first = static_cast<int>(index / table_.rows.size());
            const auto second = static_cast<int>(index % table_.rows.size());
            table_.rows[first].tally += table_.rows[first].against[second] = tally;
            table_.rows[second].tally += table_.rows[second].against[first] = tally.reversed();
            encounters.push_back({first, second, pairs});
        }
        return encounters;
    }

private:
    struct Meetings {
        Tally tally;
        Pentanomial pairs;
    };

    LeagueTable& table_;
    std::vector<Meetings> between_;
};

std::vector<Encounter> add_up_games(const LeagueStore& store, LeagueTable& table) {
    LeagueSums sums(table);
    const PairFilter filter = filter_of(store, table.filters);
    const auto add_up = [&](const std::string& draws, const std::string& source, int games) {
        // The + keeps SQLite from the index: reading the rows in order is several times quicker.
        auto row = store.query("SELECT first, second, half_points1, " + draws +
                                   ", forfeits1, forfeits2, slow_turns1, slow_turns2 FROM " + source +
                                   " WHERE +conditions = ?" + filter.sql,
                               table.conditions.id);
        for (std::size_t i = 0; i < filter.values.size(); ++i) row.bind(static_cast<int>(i) + 2, filter.values[i]);
        while (row.executeStep()) sums.add(row, games);
    };
    add_up("draws", "pairs", 2);
    add_up("half_points1 = 1", "orders CROSS JOIN games USING (pair)", 1);
    return sums.finish();
}

double elo_or_last(const LeagueRow& row) { return row.rating ? row.rating->elo : -INFINITY; }

std::optional<LeagueVerdict> verdict_of(const LeagueTable& table, const std::vector<Version>& versions,
                                        const Ladder& ladder) {
    const Version* newest = newest_of(versions);
    if (newest == nullptr) return std::nullopt;
    LeagueVerdict verdict{newest->number};
    const auto is_earlier = [&](int version) {
        return version < newest->number && versions[version].is_users() && table.rows[version].tally.games() > 0;
    };
    if (const auto best = std::ranges::find_if(table.ranking, is_earlier); best != table.ranking.end())
        verdict.best_before = *best;
    for (int version = 0; version < newest->number; ++version) {
        if (is_earlier(version)) verdict.last_before = version;
    }
    const auto has_played = [&](int version) { return table.rows[version].tally.games() >= kFewestGamesToJudge; };
    if (has_played(verdict.newest)) verdict.lead = ladder.lead(verdict.newest, verdict.best_before);
    if (verdict.lead && verdict.last_before != verdict.best_before)
        verdict.lead_over_last = ladder.lead(verdict.newest, verdict.last_before);
    // As they are shown, so that the words agree with them.
    if (verdict.lead && std::round(std::abs(verdict.lead->elo)) > std::round(verdict.lead->error.value())) {
        verdict.strength = verdict.lead->elo > 0 ? Strength::Stronger : Strength::Weaker;
    }
    return verdict;
}

}  // namespace

std::optional<LevelPlacing> LeagueTable::placing_of(int version) const {
    constexpr double kNear = 175;  // half of the widest step between levels
    const LeagueRow& row = rows[version];
    if (!row.version.is_users() || !row.rating || row.tally.games() < kFewestGamesToJudge) return std::nullopt;
    std::optional<LevelPlacing> placing;
    double nearest = INFINITY;
    for (const LeagueRow& other : rows) {
        if (other.version.level == 0 || !other.rating || other.tally.games() < kFewestGamesToJudge / 2) continue;
        const double lead = row.rating->elo - other.rating->elo;
        if (std::abs(lead) >= nearest) continue;
        nearest = std::abs(lead);
        using enum LevelPlacing::Relation;
        placing = {nearest <= kNear ? About : lead > 0 ? Above : Below, other.version.level};
    }
    return placing;
}

LeagueTable table_of(const LeagueStore& store, const Conditions& conditions, const std::vector<std::string>& filters) {
    LeagueTable table{{conditions.league, conditions.limits}, filters};
    std::vector<Version> versions;
    std::vector<Encounter> encounters;
    store.read([&] {
        versions = read_versions(store);
        for (const Version& version : versions) table.rows.push_back({version});
        for (const Conditions& stored : store.all_conditions()) {
            if (stored.league == conditions.league && stored.limits == conditions.limits) {
                table.conditions = stored;
            } else if (const std::int64_t games =
                           store.number("SELECT 2 * (SELECT count(*) FROM pairs WHERE conditions = ?1) + (SELECT "
                                        "count(*) FROM orders CROSS JOIN games USING (pair) WHERE conditions = ?1)",
                                        stored.id)) {
                table.elsewhere.push_back({stored, games});
            }
        }
        encounters = add_up_games(store, table);
    });
    if (versions.empty()) return table;
    const Ladder ladder(static_cast<int>(versions.size()), encounters);
    for (LeagueRow& row : table.rows) {
        row.rating = ladder.lead(row.version.number, kAnchor);
        table.ranking.push_back(row.version.number);
    }
    std::ranges::stable_sort(table.ranking, std::greater(),
                             [&](int version) { return elo_or_last(table.rows[version]); });
    table.verdict = verdict_of(table, versions, ladder);
    return table;
}

LeagueTable current_table_of(const std::filesystem::path& folder) {
    LeagueTable table;
    naming_the_store(folder, [&] {
        const LeagueStore store(folder);
        table = table_of(store, store.latest_conditions());
    });
    return table;
}

}  // namespace petri
