#include "referee/view/reports/league_wording.h"

#include <fmt/format.h>

#include "referee/support/text.h"
#include "referee/view/reports/wording.h"

namespace petri {

std::string league_in_words(const LeagueTable& table) {
    const auto [turn, first_turn] = table.conditions.limits;
    const auto limit = [](int ms) { return ms > 0 ? fmt::format("{} ms", ms) : "no limit"; };
    return fmt::format("{} in league {}, with {} a turn and {} for the first{}{}", count_of(table.games, "game"),
                       table.conditions.league, limit(turn), limit(first_turn), table.filters.empty() ? "" : ", where ",
                       fmt::join(table.filters, " and "));
}

std::string newest_in_words(const LeagueTable& table) {
    if (!table.verdict) return "";
    const auto& [newest, best_before, lead, strength, last_before, lead_over_last] = *table.verdict;
    const std::string& name = table.rows[newest].version.name;
    const std::string rival =
        table.rows[best_before].version.name + (best_before == kAnchor ? "" : ", the best before it");
    const std::string comma = best_before == kAnchor ? "" : ",";
    if (!lead) return fmt::format("{} has played too few games to tell whether it is better than {}.", name, rival);
    std::string words =
        strength == Strength::CannotTell
            ? fmt::format("The games so far cannot tell {} from {}: {} Elo.", name, rival, rating_in_words(*lead))
            : fmt::format("{} is {} than {}{} with 95% confidence: {} Elo.", name,
                          strength == Strength::Stronger ? "better" : "worse", rival, comma, rating_in_words(*lead));
    if (lead_over_last) {
        words += fmt::format(" Against {}, the last before it: {} Elo.", table.rows[last_before].version.name,
                             rating_in_words(*lead_over_last));
    }
    if (const std::string level = level_in_words(table, newest); !level.empty())
        words += fmt::format(" It is {}.", level);
    return words;
}

std::vector<std::string> league_cautions(const LeagueTable& table) {
    std::vector<std::string> cautions;
    cautions.reserve(table.elsewhere.size());
    for (const auto& [conditions, games] : table.elsewhere) {
        cautions.push_back(fmt::format(
            "Not counted here: {} under other rules or clocks. To see those: --league {} --turn-ms {} --first-turn-ms "
            "{}",
            count_of(games, "game"), conditions.league, conditions.limits.turn, conditions.limits.first_turn));
    }
    return cautions;
}

std::string rating_of(const LeagueRow& row) {
    if (row.version.number == kAnchor) return "0";
    return row.rating ? rating_in_words(*row.rating) : "-";
}

std::string level_in_words(const LeagueTable& table, int version) {
    constexpr std::array kRelations{"below", "about", "above"};
    const std::optional<LevelPlacing> placing = table.placing_of(version);
    return placing ? fmt::format("{} level {}", kRelations[static_cast<int>(placing->relation)], placing->level) : "";
}

std::string remarks_on(const LeagueTable& table, int version) {
    std::string level = level_in_words(table, version);
    if (!table.rows[version].version.retired) return level;
    return level.empty() ? "retired" : level + ", retired";
}

}  // namespace petri
