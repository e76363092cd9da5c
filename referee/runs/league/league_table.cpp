#include "referee/runs/league/league_table.h"

#include <algorithm>
#include <cmath>

#include "referee/runs/league/filter.h"
#include "referee/runs/league/stored_games.h"
#include "referee/runs/league/stored_versions.h"
#include "referee/statistics/ladder.h"

namespace petri {
namespace {

constexpr int kFewestGamesToJudge = 20;

// The columns that the query below gives.
enum LeagueColumn : std::uint8_t {
    PairNumber,
    FirstVersion,
    SecondVersion,
    HalfPoints,
    Draws,
    Forfeits,
    SlowTurns = Forfeits + 2
};

// Adds up pairs, or single games, between every two versions.
class LeagueSums {
public:
    LeagueSums(LeagueTable& table, std::vector<StarvedSide> starved)
        : table_(table), between_(table.rows.size() * table.rows.size()), starved_(std::move(starved)) {}

    void add(SQLite::Statement& row, int games) {
        const auto column = [&](int index) { return row.getColumn(index).getInt(); };
        const std::array versions{column(FirstVersion), column(SecondVersion)};
        const int half_points = column(HalfPoints);
        const int draws = column(Draws);
        const int wins = (half_points - draws) / 2;
        const std::int64_t pair = row.getColumn(PairNumber).getInt64();
        between_.at(versions[0] * table_.rows.size() + versions[1]) += Tally{{games - wins - draws, draws, wins}};
        if (games == 2) results_.add(pair, versions, half_points);
        add_starved(pair, versions);
        for (const int side : {0, 1}) {
            table_.rows.at(versions[side]).forfeits += column(Forfeits + side);
            table_.rows.at(versions[side]).slow_turns += column(SlowTurns + side);
        }
        table_.games += games;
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
    void add_starved(std::int64_t pair, Pairing versions) {
        std::array<bool, 2> of_users{};  // by leg
        for (const StarvedSide& starved : std::ranges::equal_range(starved_, pair, {}, &StarvedSide::pair)) {
            LeagueRow& row = table_.rows.at(versions.at(starved.side));
            ++row.starved_games;
            of_users.at(starved.leg) |= row.version.is_users();
        }
        table_.starved_games += std::ranges::count(of_users, true);
    }

    LeagueTable& table_;
    std::vector<Tally> between_;
    std::vector<StarvedSide> starved_;
    LeagueResults results_;
};

LeagueResults add_up_games(const LeagueStore& store, LeagueTable& table) {
    LeagueSums sums(table, starved_sides(store));
    const PairFilter filter = filter_of(store, table.filters);
    const auto add_up = [&](const std::string& draws, const std::string& source, int games) {
        // The + keeps SQLite from the index: reading the rows in order is several times quicker.
        auto row = store.query("SELECT pair, first, second, half_points1, " + draws +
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

LeagueTable table_of(const LeagueStore& store, const Conditions& conditions, const std::vector<std::string>& filters) {
    LeagueTable table{store.folder(), {conditions.league, conditions.limits}, filters};
    std::vector<Version> versions;
    LeagueResults results;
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
        results = add_up_games(store, table);
    });
    if (versions.empty()) return table;
    const Ladder ladder(static_cast<int>(versions.size()), results.encounters());
    for (LeagueRow& row : table.rows) {
        row.rating = ladder.lead(row.version.number, kAnchor);
        table.ranking.push_back(row.version.number);
    }
    std::ranges::stable_sort(table.ranking, std::greater(),
                             [&](int version) { return elo_or_last(table.rows[version]); });
    table.verdict = verdict_of(versions, results, ladder);
    table.leaders = leaders_of(table, ladder);
    for (LeagueRow& row : table.rows) row.placing = placing_of(table, ladder, row);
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
