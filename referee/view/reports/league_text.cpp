#include <fmt/core.h>

#include "referee/support/text.h"
#include "referee/view/reports/league_report.h"
#include "referee/view/reports/league_wording.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

std::string group_text(const LeagueTable& table, const VersionGroup& group) {
    constexpr std::string_view kRow = "  {:>14} {:>8} {:>7} {:>9} {:>11}  {}\n";
    std::string text =
        "\n" + fmt::format(kRow, "Elo", "games", "score", "forfeits", slow_in_words(table.conditions), group.heading);
    for (const int version : group.versions) {
        const LeagueRow& row = table.rows[version];
        const std::string remarks = remarks_on(table, version);
        text += fmt::format(kRow, rating_of(row), row.games, percent(row.tally), row.forfeits, row.slow_turns,
                            row.version.name + (remarks.empty() ? "" : " (" + remarks + ")"));
    }
    return text;
}

std::string head_to_head_text(const LeagueTable& table, const LeagueRow& row) {
    if (row.against.empty()) return "";
    std::string text = fmt::format("\n{} head to head\n", row.version.name);
    for (const int other : table.ranking) {
        if (const auto tally = row.against.find(other); tally != row.against.end()) {
            text += fmt::format("  {:>6}  {:<18} {}\n", percent(tally->second), tally_in_words(tally->second),
                                table.rows[other].version.name);
        }
    }
    return text;
}

}  // namespace

std::string league_text(const LeagueTable& table, std::optional<int> subject) {
    std::string text;
    for (const std::string& conclusion : {newest_in_words(table), best_in_words(table)}) {
        if (!conclusion.empty()) text += conclusion + "\n";
    }
    text += (text.empty() ? "" : "\n") + league_in_words(table) + "\n";
    for (const std::string& caution : league_cautions(table)) text += caution + "\n";
    for (const VersionGroup& group : groups_of(table)) text += group_text(table, group);
    if (subject) text += head_to_head_text(table, table.rows[*subject]);
    if (table.verdict && table.games > 0) {
        text += fmt::format("\nTo watch a version's lost games: {}\n",
                            losses_command(table, table.rows[subject.value_or(table.verdict->newest)].version.name));
    }
    return printable(text);
}

}  // namespace petri
