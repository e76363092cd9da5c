#include "referee/runs/league/fingerprints.h"

#include <fmt/core.h>

#include <map>
#include <vector>

#include "referee/runs/league/stored_versions.h"

namespace petri {
namespace {

constexpr std::string_view kPairColumns = "pair, conditions, first, second, map";

class PairFingerprinter {
public:
    explicit PairFingerprinter(const LeagueStore& store) : league_(store.identity()) {
        for (const Version& version : read_versions(store)) versions_.push_back(version.name + version.fingerprint);
        for (const auto& [league, limits, id] : store.all_conditions())
            conditions_[id] = fmt::format("{} {} {}", league, limits.turn, limits.first_turn);
    }

    // `row` begins with kPairColumns.
    std::size_t operator()(SQLite::Statement& row, int leg = 0) const {
        return std::hash<std::string>()(
            fmt::format("{} {} {} {} {} {} {}", league_, row.getColumn(0).getInt64(), conditions_.at(row.getColumn(1)),
                        versions_.at(row.getColumn(2).getInt()), versions_.at(row.getColumn(3).getInt()),
                        row.getColumn(4).getInt64(), leg));
    }

private:
    std::string league_;
    std::vector<std::string> versions_;
    std::map<int, std::string> conditions_;
};

}  // namespace

std::unordered_set<std::size_t> pair_fingerprints(const LeagueStore& store) {
    const PairFingerprinter fingerprint(store);
    std::unordered_set<std::size_t> all;
    auto row = store.query(fmt::format("SELECT {0} FROM pairs UNION ALL SELECT {0} FROM orders", kPairColumns));
    while (row.executeStep()) all.insert(fingerprint(row));
    return all;
}

void for_each_game(const LeagueStore& store, int conditions,
                   const std::function<void(const FingerprintedGame&)>& visit) {
    const PairFingerprinter fingerprint(store);
    for (const std::string_view table : {"pairs", "orders"}) {
        auto row = store.query(fmt::format("SELECT {}, leg, games.half_points1, pair || '-' || leg "
                                           "FROM {} CROSS JOIN games USING (pair) WHERE +conditions = ?",
                                           kPairColumns, table),
                               conditions);
        while (row.executeStep()) {
            visit({fingerprint(row, row.getColumn(5)),
                   row.getColumn(7).getString(),
                   {row.getColumn(2), row.getColumn(3)},
                   row.getColumn(6)});
        }
    }
}

}  // namespace petri
