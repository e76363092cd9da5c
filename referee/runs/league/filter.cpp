#include "referee/runs/league/filter.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "referee/support/error.h"
#include "referee/support/text.h"

namespace petri {
namespace {

using NameAndSql = std::array<std::string_view, 2>;

constexpr std::array<NameAndSql, 5> kBoardMeasures{{{"width", "width"},
                                                    {"height", "height"},
                                                    {"size", "width * height"},
                                                    {"walls", "walls"},
                                                    {"proteins", "proteins"}}};
constexpr std::array<std::string_view, 7> kComparisons{"=", "==", "!=", "<", "<=", ">", ">="};

void require_tag(const LeagueStore& store, const std::string& name) {
    if (store.number("SELECT 1 FROM tags WHERE name = ?", name) != 0) return;
    std::vector<std::string> known;
    for (const auto& [measure, sql] : kBoardMeasures) known.emplace_back(measure);
    for (auto row = store.query("SELECT DISTINCT name FROM tags LIMIT 30"); row.executeStep();)
        known.push_back(row.getColumn(0).getString());
    throw Error(fmt::format("--where: no game has {}; there are {}", quote(name), fmt::join(known, ", ")));
}

void add_condition(const LeagueStore& store, std::string_view text, PairFilter& filter) {
    const std::size_t start = std::min(text.find_first_of("=!<>"), text.size());
    const std::size_t end = std::min(text.find_first_not_of("=!<>", start), text.size());
    const std::string name(trimmed(text.substr(0, start)));
    const auto* comparison = std::ranges::find(kComparisons, text.substr(start, end - start));
    std::string_view value = trimmed(text.substr(end));
    if (name.empty() || comparison == kComparisons.end() || value.empty()) {
        throw Error(fmt::format("--where takes a name, one of = != < <= > >=, and a value, as in 'width >= 20'; not {}",
                                quote(text)));
    }
    const auto* measure = std::ranges::find(kBoardMeasures, name, [](const NameAndSql& entry) { return entry[0]; });
    const bool is_of_board = measure != kBoardMeasures.end();
    const bool is_order = comparison->find_first_of("<>") != std::string::npos;
    if (is_of_board && value.ends_with('%')) value.remove_suffix(1);
    if ((is_of_board || is_order) && !parse_decimal(value))
        throw Error(fmt::format("--where: {} is not a number, in {}", quote(value), quote(text)));
    if (is_of_board) {
        filter.sql += fmt::format(" AND {} {} CAST(? AS REAL)", (*measure)[1], *comparison);
    } else {
        require_tag(store, name);
        filter.sql += fmt::format(" AND pair IN (SELECT pair FROM tags WHERE name = ? AND value {} ?{})", *comparison,
                                  is_order ? " AND typeof(value) != 'text'" : "");
        filter.values.push_back(name);
    }
    filter.values.emplace_back(value);
}

}  // namespace

PairFilter filter_of(const LeagueStore& store, const std::vector<std::string>& conditions) {
    PairFilter filter;
    for (const std::string& condition : conditions) add_condition(store, condition, filter);
    return filter;
}

}  // namespace petri
