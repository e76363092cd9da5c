#include "referee/view/reports/csv.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "referee/runs/store/stored_games.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/support/text.h"

namespace petri {
namespace {

using AttributeColumns = std::set<std::pair<int, std::string>>;  // by seat and name

constexpr std::array kSeatColumns{"bot",     "rank",   "score",      "status",  "first_ms",
                                  "mean_ms", "max_ms", "slow_turns", "starved", "problem"};

// A spreadsheet would run a name that begins like a formula.
std::string csv_text(const std::string& text) {
    const bool is_like_formula = text.find_first_of("=+-@") == 0 && !parse_decimal(text);
    return fmt::format(R"("{}{}")", is_like_formula ? "'" : "", with_replaced(one_line(text), "\"", "\"\""));
}

template <typename Number>
std::string csv_number(const std::optional<Number>& number) {
    return number ? fmt::to_string(+*number) : "";
}

std::string csv_heading(std::int64_t seats, const AttributeColumns& attributes) {
    std::string line = "game,id,seed,turns,ending";
    for (int seat = 0; seat < seats; ++seat) {
        for (const char* column : kSeatColumns) line += fmt::format(",{}{}", column, seat);
    }
    line += ",log";
    for (const auto& [seat, name] : attributes)
        line += "," + csv_text(seat == Attribute::kOfBoard ? name : fmt::format("{}@{}", name, seat));
    return line + "\n";
}

std::string csv_row(const GameResult& game, const std::vector<Version>& versions, const AttributeColumns& attributes) {
    std::string line =
        fmt::format("{},{},{},{},{}", game.number, game.id, game.seed, csv_number(game.turns), csv_text(game.ending));
    for (const GameResult::Seat& seat : game.seats) {
        const auto& times = seat.times;
        line += fmt::format(
            ",{},{},{},{},{},{},{},{}", csv_text(versions[seat.version].name), seat.rank, csv_number(seat.score),
            status_in_words(seat),
            times ? fmt::format("{},{},{}", times->first_us / 1000.0, times->mean_us / 1000.0, times->max_us / 1000.0)
                  : ",,",
            csv_number(seat.slow_turns), csv_number(seat.was_starved), csv_text(seat.problem));
    }
    line += "," + csv_text(game.log_file);
    for (const auto& [seat, name] : attributes) {
        line += ',';
        for (const Attribute& attribute : game.attributes) {
            if (attribute.seat != seat || attribute.name != name) continue;
            const double* measure = std::get_if<double>(&attribute.value);
            line += measure != nullptr ? fmt::to_string(*measure) : csv_text(std::get<std::string>(attribute.value));
        }
    }
    return line + "\n";
}

}  // namespace

std::string league_csv(const LeagueTable& table) {
    std::string csv = "name,elo,elo_error,games,wins,draws,losses,forfeits,slow_turns,retired\n";
    for (const int version : table.ranking) {
        const LeagueRow& row = table.rows[version];
        const std::string rating =
            row.rating ? fmt::format("{:.1f},{:.1f}", row.rating->elo, row.rating->error.value()) : ",";
        csv += fmt::format("{},{},{},{},{},{},{},{},{}\n", csv_text(row.version.name), rating, row.games,
                           row.tally.wins(), row.tally.draws(), row.tally.losses(), row.forfeits, row.slow_turns,
                           row.version.retired ? "yes" : "no");
    }
    return csv;
}

std::string games_csv(const std::deque<Store>& parts, const std::vector<std::string>& filters) {
    AttributeColumns attributes;
    std::int64_t seats = 2;
    for (const Store& part : parts) {
        part.for_each_row("SELECT DISTINCT seat, name FROM attributes WHERE game IN (SELECT game FROM games)",
                          [&](Row row) { attributes.insert({row.integer(), row.text()}); });
        seats = std::max(seats, part.number("SELECT max(seat) + 1 FROM seats"));
    }
    std::map<std::int64_t, std::string> rows;
    for (const Store& part : parts) {
        part.read([&] {
            const PairFilter filter(part, filters, part.conditions().value_or(Conditions()).players);
            const std::vector<Version> versions = read_versions(part);
            const auto add = [&](const GameResult& game) {
                if (filter.passes(game.pair())) rows.try_emplace(game.number, csv_row(game, versions, attributes));
            };
            for_each_game(part, add, fmt::format("conditions = {} AND fault = ''", part.latest_conditions()));
        });
    }
    std::string csv = csv_heading(seats, attributes);
    for (const auto& [number, row] : rows) csv += row;
    return csv;
}

}  // namespace petri
