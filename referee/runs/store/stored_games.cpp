#include "referee/runs/store/stored_games.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr int kSampledGames = 40;
constexpr int kLossesKept = 20;
constexpr int kForfeitsKept = 5;
constexpr std::array<std::string_view, 7> kComparisons{"=", "==", "!=", "<", "<=", ">", ">="};

// Where its log is to be kept, if at all. A tournament studies each pairing's first bot, and keeps all its losses. The
// other runs may have no end, and keep only each version's first few.
std::string_view folder_for_log(Store& store, int conditions, const GameResult& game) {
    const auto has_room = [&](const GameResult::Seat& seat, const char* reason, int most) {
        return store.execute(
                   "INSERT OR IGNORE INTO logs SELECT ?1, ?2, ?3, ?4 WHERE ?5 > "
                   "(SELECT count(*) FROM logs WHERE version = ?1 AND conditions = ?2 AND reason = ?3)",
                   seat.version, conditions, reason, game.number, most) > 0;
    };
    const bool is_tournament = store.kind() == RunKind::Tournament;
    bool is_kept = is_tournament && (game.is_forfeit() || game.has_first_side_lost() || !game.fault.empty());
    bool is_sampled = false;
    for (const GameResult::Seat& seat : game.seats) {
        is_sampled |= has_room(seat, "sample", kSampledGames);
        if (is_tournament || (seat.rank == 0 && !seat.has_forfeited())) continue;
        is_kept |=
            seat.has_forfeited() ? has_room(seat, "forfeit", kForfeitsKept) : has_room(seat, "loss", kLossesKept);
    }
    return is_kept ? kLogsFolder : is_sampled ? kSampleFolder : "";
}

void insert_rows(Store& store, int conditions, const GameResult& game, const std::string& log) {
    store.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", game.number, game.id, conditions, game.seed,
                  game.turns, game.ending, game.answers, log, game.fault);
    for (int index = 0; const GameResult::Seat& seat : game.seats) {
        const auto time = [&](auto member) { return seat.times ? std::optional(*seat.times.*member) : std::nullopt; };
        store.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", game.number, index++,
                      seat.version, seat.rank, seat.score, std::string(status_in_words(seat)), seat.problem,
                      time(&GameResult::Times::first_us), time(&GameResult::Times::mean_us),
                      time(&GameResult::Times::max_us), seat.slow_turns, std::optional<int>(seat.was_starved),
                      seat.last_turn);
    }
    for (const Attribute& attribute : game.attributes) {
        const auto insert = [&](const auto& value) {
            store.execute("INSERT OR REPLACE INTO attributes VALUES (?, ?, ?, ?)", game.number, attribute.seat,
                          attribute.name, value);
        };
        std::visit(insert, attribute.value);
    }
}

void finish_pair_if_whole(Store& store, int conditions, const GameResult& last) {
    const std::string its_games = games_of_pair(last.pair(), last.players());
    if (store.number("SELECT count(*) FROM games WHERE " + its_games) < last.players()) return;
    PairSums sums;
    for_each_game(store, [&](const GameResult& game) { sums.add(game); }, its_games);
    const auto& [first, second] = sums.sides;
    store.execute("INSERT OR IGNORE INTO pairs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", last.pair(),
                  conditions, first.version, second.version, last.seed, sums.half_points, sums.draws, first.forfeits,
                  second.forfeits, first.slow_turns, second.slow_turns, first.starved, second.starved, sums.starved);
    store.execute("DELETE FROM orders WHERE pair = ?", last.pair());
}

GameResult::Seat seat_in(Row row) {
    GameResult::Seat seat{row.integer(), row.integer(), row.maybe<int>(), std::nullopt};
    const auto* status = std::ranges::find(kStatusNames, row.text());
    if (status != kStatusNames.end()) seat.status = static_cast<Status>(status - kStatusNames.begin());
    seat.problem = row.text();
    const auto first_us = row.maybe<std::int64_t>();
    const GameResult::Times times{first_us.value_or(0), row.integer64(), row.integer64()};
    if (first_us) seat.times = times;
    seat.slow_turns = row.maybe<int>();
    seat.was_starved = row.maybe<bool>();
    seat.last_turn = row.maybe<int>();
    return seat;
}

Attribute attribute_in(Row row) {
    Attribute attribute{.name = row.text(), .seat = row.integer()};
    const SQLite::Column value = row.next();
    if (attribute.seat == Attribute::kOfBoard) {
        attribute.value = value.getDouble();
    } else {
        attribute.value = value.getString();
    }
    return attribute;
}

// It is made afresh, so that a store from elsewhere cannot name any other file.
std::filesystem::path log_file_of(const Store& store, std::int64_t game, std::string_view stored) {
    if (stored.empty()) return {};
    return store.place_of_logs() / log_path(stored.starts_with(kSampleFolder) ? kSampleFolder : kLogsFolder, game);
}

// The rows of a table that belong to each game in turn.
class RowsByGame {
public:
    RowsByGame(const Store& store, std::string_view columns, std::string_view table, const std::string& where)
        : rows_(store.query(
              fmt::format("SELECT game, {} FROM {} {} ORDER BY game, seat", columns, table,
                          where == "1" ? "" : "WHERE game IN (SELECT game FROM games WHERE " + where + ")"))),
          has_row_(rows_.executeStep()) {}

    void for_each_of(std::int64_t game, const auto& visit) {
        for (; has_row_; has_row_ = rows_.executeStep()) {
            Row row(rows_);
            const std::int64_t number = row.integer64();
            if (number > game) return;
            if (number == game) visit(row);
        }
    }

private:
    SQLite::Statement rows_;
    bool has_row_;
};

std::vector<std::int64_t> pairs_passing(const Store& store, std::string_view test, int games_in_a_pair) {
    const std::size_t start = std::min(test.find_first_of("=!<>"), test.size());
    const std::size_t end = std::min(test.find_first_not_of("=!<>", start), test.size());
    const std::string name(trimmed(test.substr(0, start)));
    const auto* comparison = std::ranges::find(kComparisons, test.substr(start, end - start));
    std::string value(trimmed(test.substr(end)));
    if (name.empty() || comparison == kComparisons.end() || value.empty()) {
        throw Error(fmt::format("--where takes a name, one of = != < <= > >=, and a value, as in 'width >= 20'; not {}",
                                quote(test)));
    }
    const std::string seat = store.text("SELECT seat FROM attributes WHERE name = ? LIMIT 1", name);
    const bool is_measure = parse_integer(seat) == Attribute::kOfBoard;
    const bool is_order = comparison->find_first_of("<>") != std::string::npos;
    if ((is_measure || (is_order && seat.empty())) && value.ends_with('%')) value.pop_back();
    if ((is_measure || is_order) && !parse_decimal(value))
        throw Error(fmt::format("--where: {} is not a number, in {}", quote(value), quote(test)));
    if (seat.empty() && store.has_results()) {
        throw Error(fmt::format("--where: no game has {}; there are {}", quote(name),
                                shortened(fmt::to_string(fmt::join(names_of_attributes(store), ", ")), 300)));
    }

    // To SQLite every text is above every number.
    std::vector<std::int64_t> pairs;
    store.for_each_row(
        fmt::format("SELECT game / {} FROM attributes WHERE name = ? AND value {} ?{}", games_in_a_pair, *comparison,
                    is_order ? " AND value < ''" : ""),
        [&](Row row) { pairs.push_back(row.integer64()); }, name, value);
    std::ranges::stable_sort(pairs);  // they come in long runs, which suits this one
    return pairs;
}

}  // namespace

std::filesystem::path log_path(std::string_view folder, std::int64_t game) {
    return fmt::format("{}/{:06}.json", folder, game);
}

bool is_sample(const GameResult& game) { return game.log_file.parent_path().filename() == kSampleFolder; }

// The log comes first, so that a row never names one that is missing.
bool add_game(Store& store, int conditions, GameResult& game, KeptLogs kept) {
    bool is_new = false;
    store.write([&] {
        is_new = store.number("SELECT 1 FROM games WHERE game = ?", game.number) == 0;
        if (!is_new) return;
        const std::string_view folder = !game.log || kept == KeptLogs::None ? ""
                                        : kept == KeptLogs::All             ? kLogsFolder
                                                                            : folder_for_log(store, conditions, game);
        const std::filesystem::path log = folder.empty() ? "" : log_path(folder, game.number);
        game.log_file = log.empty() ? log : store.place_of_logs() / log;
        if (!log.empty()) write_file(game.log_file, game.log->text());
        insert_rows(store, conditions, game, log);
        if (store.kind() == RunKind::League) finish_pair_if_whole(store, conditions, game);
    });
    return is_new;
}

PairFilter::PairFilter(const Store& store, const std::vector<std::string>& tests, int games_in_a_pair) {
    for (const std::string& test : tests) {
        std::vector<std::int64_t> pairs = pairs_passing(store, test, games_in_a_pair);
        std::erase_if(pairs, [this](std::int64_t pair) { return !passes(pair); });
        pairs_ = std::move(pairs);
    }
}

void for_each_game(const Store& store, const std::function<void(GameResult)>& visit, const std::string& where) {
    store.read([&] {
        RowsByGame seats(
            store, "version, rank, score, status, problem, first_us, mean_us, max_us, slow_turns, starved, last_turn",
            "seats", where);
        RowsByGame attributes(store, "name, seat, value", "attributes", where);
        const std::int64_t versions = store.number("SELECT count(*) FROM versions");
        store.for_each_row(
            "SELECT id, game, seed, turns, ending, fault, answers, log FROM games WHERE " + where, [&](Row row) {
                GameResult game{row.integer64(),  row.integer64(), row.integer64(),
                                row.maybe<int>(), row.text(),      row.text()};
                game.answers = row.maybe<std::int64_t>();
                game.log_file = log_file_of(store, game.number, row.text());
                seats.for_each_of(game.number, [&](Row seat) { game.seats.push_back(seat_in(seat)); });
                attributes.for_each_of(game.number, [&](Row one) { game.attributes.push_back(attribute_in(one)); });
                const auto is_unknown = [&](const auto& seat) { return seat.version < 0 || seat.version >= versions; };
                if (game.number < 0 || game.seats.size() < 2 || std::ranges::any_of(game.seats, is_unknown))
                    store.fail_as_damaged("a game lacks its players");
                visit(std::move(game));
            });
    });
}

std::vector<GameInBrief> games_in_brief(const Store& store, int conditions) {
    std::vector<GameInBrief> games;
    const auto add = [&](Row row) {
        const GameInBrief::Seat seat{row.integer(), row.integer()};
        if (row.integer() == 0 || games.empty()) {
            const std::int64_t number = row.integer64();
            games.push_back({row.integer64(), log_file_of(store, number, row.text())});
        }
        games.back().seats.push_back(seat);
    };
    store.for_each_row(
        "SELECT version, rank, seat, game, id, log FROM games CROSS JOIN seats USING (game) "
        "WHERE conditions = ? AND fault = '' ORDER BY game, seat",
        add, conditions);
    return games;
}

void PairSums::add(const GameResult& game) {
    const auto [lowest, highest] = std::ranges::minmax(game.seats, {}, &GameResult::Seat::version);
    sides[0].version = lowest.version;
    sides[1].version = highest.version;
    for (Side& side : sides) {
        const auto any_copy = [&](auto test) {
            return std::ranges::any_of(game.seats,
                                       [&](const auto& seat) { return seat.version == side.version && test(seat); });
        };
        side.forfeits += any_copy([](const auto& seat) { return seat.has_forfeited(); }) ? 1 : 0;
        side.starved += any_copy([](const auto& seat) { return seat.was_starved == true; }) ? 1 : 0;
    }
    starved += std::ranges::count(game.seats, true, &GameResult::Seat::was_starved) > 0 ? 1 : 0;
    for (int seat = 0; seat < game.players(); ++seat) {
        sides[game.seats[seat].version == lowest.version ? 0 : 1].slow_turns += game.seats[seat].slow_turns.value_or(0);
        for (int other = 0; other < game.players(); ++other) {
            if (game.seats[seat].version >= game.seats[other].version) continue;
            ++comparisons;
            half_points += game.half_points(seat, other);
            draws += game.half_points(seat, other) % 2;
        }
    }
}

std::vector<std::string> names_of_attributes(const Store& store) {
    std::vector<std::string> names;
    store.for_each_row("SELECT name FROM attributes GROUP BY name ORDER BY min(seat) >= 0, name",
                       [&](Row row) { names.push_back(row.text()); });
    return names;
}

std::int64_t delete_games(Store& store, const std::string& where) {
    std::vector<std::filesystem::path> logs;
    store.write([&] {
        for_each_game(store, [&](const GameResult& game) { logs.push_back(game.log_file); }, where);
        for (const char* table : {"games", "attributes", "logs", "seats"})
            store.execute_script(fmt::format("DELETE FROM {} WHERE {}", table, where));
    });
    std::error_code gone;
    for (const std::filesystem::path& log : logs) remove(log, gone);
    return std::ssize(logs);
}

void delete_games_of(Store& store, int version) {
    store.write([&] {
        for (const char* table : {"pairs", "orders"})
            store.execute(fmt::format("DELETE FROM {} WHERE ? IN (first, second)", table), version);
        delete_games(store, fmt::format("game IN (SELECT game FROM seats WHERE version = {})", version));
    });
}

std::string games_of_pair(std::int64_t pair, int players) {
    return fmt::format("game BETWEEN {} AND {}", pair * players, (pair + 1) * players - 1);
}

}  // namespace petri
