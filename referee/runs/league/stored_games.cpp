#include "referee/runs/league/stored_games.h"

#include <algorithm>
#include <map>

#include "referee/runs/seeds.h"
#include "referee/support/error.h"

namespace petri {
namespace {

constexpr int kFirstPairsKept = 10;
constexpr int kLossesKept = 20;
constexpr int kForfeitsKept = 5;

// Moves a pair from `orders` to `pairs` if both of its games are there.
void finish_pair(LeagueStore& store, std::int64_t pair) {
    const int finished = store.execute(R"(
        INSERT INTO pairs
        SELECT NULL, pair, conditions, first, second, map, sum(half_points1), sum(half_points1 = 1), sum(forfeits1),
               sum(forfeits2), sum(slow_turns1), sum(slow_turns2), width, height, walls, proteins
        FROM orders JOIN games USING (pair) WHERE pair = ? GROUP BY pair HAVING count(*) = 2)",
                                       pair);
    if (finished > 0) store.execute("DELETE FROM orders WHERE pair = ?", pair);
}

}  // namespace

std::int64_t league_seed(std::int64_t map) { return map_seed(0, map); }

// No map comes twice. A version that looks best for its luck on some maps, or was mended on those that it lost, would
// otherwise be judged on the same ones.
PairOrder place_order(LeagueStore& store, int conditions, std::array<int, 2> versions, int claim) {
    PairOrder order{.versions = versions};
    store.write([&] {
        order.map = store.number("SELECT seq FROM sqlite_sequence WHERE name = 'orders'");
        store.execute("INSERT INTO orders VALUES (NULL, ?, ?, ?, ?, ?)", conditions, versions[0], versions[1],
                      order.map, claim);
        order.pair = store.number("SELECT last_insert_rowid()");
    });
    return order;
}

std::optional<PairOrder> adopt_order(LeagueStore& store, int conditions, int claim,
                                     const std::function<bool(int)>& can_play) {
    std::optional<PairOrder> order;
    store.write([&] {
        auto row = store.query("SELECT pair, first, second, map, claim FROM orders WHERE conditions = ? AND claim != ?",
                               conditions, kLent);
        while (!order && row.executeStep()) {
            if (!can_play(row.getColumn(1)) || !can_play(row.getColumn(2)) || store.is_alive(row.getColumn(4)))
                continue;
            order = PairOrder{
                row.getColumn(0).getInt64(), {row.getColumn(1), row.getColumn(2)}, row.getColumn(3).getInt64()};
        }
        if (!order) return;
        store.execute("UPDATE orders SET claim = ? WHERE pair = ?", claim, order->pair);
        for (const int leg : {0, 1}) {
            order->is_played[leg] =
                store.number("SELECT 1 FROM games WHERE pair = ? AND leg = ?", order->pair, leg) != 0;
        }
    });
    return order;
}

// From the newest pair back, since that is where a version that is playing has its own.
bool is_among_first_games(const LeagueStore& store, std::int64_t pair) {
    auto order = store.query("SELECT first, second, conditions FROM orders WHERE pair = ?", pair);
    const auto is_new = [&](int version) {
        return store.number(
                   "SELECT count(*) FROM (SELECT 1 FROM pairs WHERE +conditions = ?1 AND (+first = ?2 OR "
                   "+second = ?2) ORDER BY finished DESC LIMIT ?3)",
                   order.getColumn(2).getInt(), version, kFirstPairsKept) < kFirstPairsKept;
    };
    return order.executeStep() && (is_new(order.getColumn(0)) || is_new(order.getColumn(1)));
}

bool has_room_for_log(const LeagueStore& store, int conditions, int loser, bool is_forfeit) {
    return store.number("SELECT count(*) FROM logs WHERE loser = ? AND is_forfeit = ? AND conditions = ?", loser,
                        is_forfeit ? 1 : 0, conditions) < (is_forfeit ? kForfeitsKept : kLossesKept);
}

bool add_game(LeagueStore& store, const LeagueGame& game) {
    if (store.execute("INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", game.pair, game.leg,
                      game.half_points, game.forfeits[0], game.forfeits[1], game.slow_turns[0], game.slow_turns[1],
                      game.width, game.height, game.walls, game.proteins) == 0) {
        return false;
    }
    for (const int side : {0, 1}) {
        if (!game.was_starved[side]) continue;
        store.execute(
            "CREATE TABLE IF NOT EXISTS starved (pair INTEGER NOT NULL, leg INTEGER NOT NULL, side INTEGER NOT NULL)");
        store.execute("INSERT INTO starved VALUES (?, ?, ?)", game.pair, game.leg, side);
    }
    for (const auto& [name, value] : game.tags)
        store.execute("INSERT INTO tags VALUES (?, ?, ?, ?)", game.pair, game.leg, name, value);
    if (!game.log.empty()) {
        const int side = game.half_points == 0 ? 0 : 1;
        const auto loser =
            static_cast<int>(store.number("SELECT iif(?, second, first) FROM orders WHERE pair = ?", side, game.pair));
        const auto conditions =
            static_cast<int>(store.number("SELECT conditions FROM orders WHERE pair = ?", game.pair));
        if (is_among_first_games(store, game.pair) ||
            has_room_for_log(store, conditions, loser, game.forfeits[side] > 0)) {
            store.execute("INSERT INTO logs VALUES (?, ?, ?, ?, ?, ?)", game.pair, game.leg, conditions, loser,
                          game.forfeits[side], game.log);
        }
    }
    finish_pair(store, game.pair);
    return true;
}

std::vector<LeagueGame> read_games(const LeagueStore& store) {
    std::vector<LeagueGame> games;
    std::map<std::pair<std::int64_t, int>, std::size_t> places;
    for (auto row = store.query("SELECT games.*, log FROM games LEFT JOIN logs USING (pair, leg)");
         row.executeStep();) {
        int column = 0;
        const auto next = [&] { return row.getColumn(column++); };  // braces evaluate in order
        games.push_back({next().getInt64(),
                         next(),
                         next(),
                         {next(), next()},
                         {next(), next()},
                         next(),
                         next(),
                         next(),
                         next(),
                         {},
                         next().getString()});
        places[{games.back().pair, games.back().leg}] = games.size() - 1;
    }
    for (auto row = store.query("SELECT pair, leg, name, value FROM tags"); row.executeStep();) {
        games[places.at({row.getColumn(0).getInt64(), row.getColumn(1)})].tags.push_back(
            {row.getColumn(2).getString(), row.getColumn(3).getString()});
    }
    for (const auto& [pair, leg, side] : starved_sides(store))
        games[places.at({pair, leg})].was_starved.at(side) = true;
    return games;
}

std::vector<StarvedSide> starved_sides(const LeagueStore& store) {
    std::vector<StarvedSide> sides;
    if (store.number("SELECT 1 FROM sqlite_master WHERE name = 'starved'") == 0) return sides;
    for (auto row = store.query("SELECT pair, leg, side FROM starved ORDER BY pair, leg"); row.executeStep();)
        sides.push_back({row.getColumn(0).getInt64(), row.getColumn(1), row.getColumn(2)});
    return sides;
}

std::vector<KeptLog> logs_lost_by(const LeagueStore& store, int version, int conditions, const PairFilter& filter) {
    std::vector<KeptLog> logs;
    auto row = store.query(
        "SELECT pair || '-' || leg, log FROM logs CROSS JOIN games USING (pair, leg) "
        "WHERE loser = ? AND conditions = ?" +
            filter.sql + " ORDER BY is_forfeit DESC, pair",
        version, conditions);
    for (std::size_t i = 0; i < filter.values.size(); ++i) row.bind(static_cast<int>(i) + 3, filter.values[i]);
    while (row.executeStep()) logs.push_back({row.getColumn(0).getString(), version, row.getColumn(1).getString()});
    return logs;
}

std::vector<std::string> names_of_logs(const LeagueStore& store, int conditions) {
    std::vector<std::string> names;
    auto row = store.query("SELECT pair || '-' || leg FROM logs WHERE conditions = ? ORDER BY pair DESC, leg DESC",
                           conditions);
    while (row.executeStep()) names.push_back(row.getColumn(0).getString());
    return names;
}

std::string log_named(const LeagueStore& store, const std::string& name) {
    // A cast reads the number with which a text begins.
    auto row = store.query("SELECT log FROM logs WHERE pair = CAST(?1 AS INTEGER) AND pair || '-' || leg = ?1", name);
    if (!row.executeStep()) throw Error("the league in " + store.folder().string() + " has no game " + name);
    return row.getColumn(0).getString();
}

std::vector<std::int64_t> seeds_lost_by(const LeagueStore& store, int version, int league) {
    std::vector<std::int64_t> seeds;
    auto row = store.query(R"(
        SELECT map, min(iif(first = ?1, half_points1, 4 - half_points1)) AS worst FROM pairs
        WHERE +conditions IN (SELECT id FROM conditions WHERE league = ?2) AND ?1 IN (first, second)
          AND (iif(first = ?1, half_points1, 4 - half_points1) + draws) < 4
        GROUP BY map ORDER BY worst, map)",
                           version, league);
    while (row.executeStep()) seeds.push_back(league_seed(row.getColumn(0).getInt64()));
    return seeds;
}

}  // namespace petri
