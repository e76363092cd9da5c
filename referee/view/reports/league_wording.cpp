#include "referee/view/reports/league_wording.h"

#include <fmt/format.h>

#include <cmath>
#include <span>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/support/text.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

constexpr std::size_t kMostLeadersNamed = 4;
constexpr double kBoundThatSaysNothing = 800;  // a score of 99%

bool has_a_best(const LeagueTable& table) {
    const auto is_users = [](const LeagueRow& row) { return row.version.is_users(); };
    return !table.leaders.empty() && std::ranges::count_if(table.rows, is_users) > 1;
}

// To two digits.
std::int64_t roughly(double number) {
    const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(std::max(number, 1.0))) - 1));
    return std::llround(std::round(number / unit) * unit);
}

// The bounds are rounded outwards, so that they still hold.
std::string margin_in_words(const SureLead& lead) {
    const auto [near, far] = std::minmax({std::abs(lead.least), std::abs(lead.most)});
    if (near < 1) return far > kBoundThatSaysNothing ? "" : fmt::format(", by up to {:.0f} Elo", std::ceil(far));
    if (far > kBoundThatSaysNothing) return fmt::format(", by at least {:.0f} Elo", std::floor(near));
    return fmt::format(", by {:.0f} to {:.0f} Elo", std::floor(near), std::ceil(far));
}

std::string lead_in_words(double elo) {
    if (std::abs(elo) < 1) return "as strong";
    return fmt::format("{:.0f} Elo {}", std::abs(elo), elo > 0 ? "stronger" : "weaker");
}

// After a clean sweep, only the bound on the losing side says anything.
std::string doubt_in_words(const SureLead& lead) {
    const auto [near, far] = std::minmax({std::ceil(-lead.least), std::ceil(lead.most)});
    if (far <= kBoundThatSaysNothing) return fmt::format(", and they are within {:.0f} Elo", far);
    if (near > kBoundThatSaysNothing) return ", but on very few games";
    return fmt::format(", and is at most {:.0f} Elo {}", near, -lead.least < lead.most ? "weaker" : "stronger");
}

// `role` is what the rival is to the newest version, such as "the best before it", or empty.
std::string comparison_in_words(const LeagueTable& table, const Comparison& comparison, const std::string& role) {
    const std::string& name = table.rows[table.verdict.value().newest].version.name;
    const std::string rival = table.rows[comparison.rival].version.name + (role.empty() ? "" : ", " + role);
    const SureLead& lead = comparison.lead;
    if (lead.strength() != Strength::CannotTell) {
        return fmt::format("{} is {} than {}{}, with 95% confidence.", name,
                           lead.strength() == Strength::Stronger ? "better" : "worse", rival, margin_in_words(lead));
    }
    if (!comparison.elo)
        return fmt::format("{} has played too few games to tell whether it is better than {}.", name, rival);
    return fmt::format("The games so far cannot tell {0} from {1}: {0} looks {2}{3}.", name, rival,
                       lead_in_words(*comparison.elo), doubt_in_words(lead));
}

std::string outlook_in_words(const LeagueTable& table, const Comparison& comparison) {
    const auto outlook = comparison.outlook();
    if (!outlook) return "";
    const Version& rival = table.rows[comparison.rival].version;
    if (rival.retired)
        return fmt::format(" {} is retired, so the two can be compared only through others.", rival.name);
    return fmt::format(" A difference of {} Elo would take about {} more games between them to show.",
                       roughly(outlook->elo), roughly(static_cast<double>(outlook->games)));
}

}  // namespace

std::string league_in_words(const LeagueTable& table) {
    const auto [turn, first_turn] = table.conditions.limits;
    const bool is_referees = turn == TimeLimits::kReferees && first_turn == turn;
    const std::string clock =
        is_referees ? "the referee's time limits"
                    : fmt::format("{} a turn and {} for the first", limit_in_words(turn), limit_in_words(first_turn));
    return fmt::format("{} {}, with {}{}{}", count_of(table.games, "game"), rules_in_words(table.conditions), clock,
                       table.filters.empty() ? "" : ", where ", fmt::join(table.filters, " and "));
}

std::string newest_in_words(const LeagueTable& table) {
    if (!table.verdict) return "";
    const auto& [newest, with_best, with_last] = *table.verdict;
    const char* role = !table.rows[with_best.rival].version.is_users() ? ""
                       : with_best.is_rated_best                       ? "the best before it"
                                                                       : "one of the best before it";
    std::string words = comparison_in_words(table, with_best, role) + outlook_in_words(table, with_best);
    if (const std::string level = level_in_words(table, newest); !level.empty())
        words += fmt::format(" {} is {}.", with_best.outlook() ? table.rows[newest].version.name : "It", level);
    if (with_last && with_last->elo)
        words += " " + comparison_in_words(table, *with_last, "the version just before it");
    return words;
}

std::string best_in_words(const LeagueTable& table) {
    if (!has_a_best(table)) return "";
    std::vector<std::string> close;
    for (const int version : std::span(table.leaders).subspan(1)) close.push_back(table.rows[version].version.name);
    if (close.size() > kMostLeadersNamed) {
        close[kMostLeadersNamed - 1] = fmt::format("{} more", close.size() - kMostLeadersNamed + 1);
        close.resize(kMostLeadersNamed);
    }
    const std::string words = "Your best version by rating is " + table.rows[table.leaders[0]].version.name;
    if (close.empty()) return words + ".";
    return fmt::format("{}, but {}{}{} may be as good.", words, fmt::join(close.begin(), close.end() - 1, ", "),
                       close.size() > 1 ? " and " : "", close.back());
}

std::string losses_command(const LeagueTable& table, const std::string& name) {
    const std::string folder = table.folder == kDefaultLeagueFolder ? "" : " " + shell_word("--dir=" + table.folder);
    return fmt::format("petri league show{} {} --html=league.html", folder, shell_word("--of=" + name));
}

std::vector<std::string> league_cautions(const LeagueTable& table) {
    std::vector<std::string> cautions;
    if (table.starved_games > 0)
        cautions.push_back(starvation_in_words("a version of yours", share_of_games(table.starved_games, table.games)));
    for (const auto& [conditions, games] : table.elsewhere) {
        std::string flags = conditions.league > 0 ? fmt::format(" --league {}", conditions.league) : "";
        flags += fmt::format(" --turn-ms {} --first-turn-ms {}", conditions.limits.turn, conditions.limits.first_turn);
        if (conditions.players != table.conditions.players) flags += fmt::format(" --players {}", conditions.players);
        cautions.push_back(fmt::format("Not counted here: {} {}", count_of(games, "game"),
                                       conditions.rules == table.conditions.rules
                                           ? "under other rules or clocks. To see those:" + flags
                                           : "of another build of the game, or with other parameters."));
    }
    return cautions;
}

std::vector<VersionGroup> groups_of(const LeagueTable& table) {
    std::vector<VersionGroup> groups{{"your versions"}, {"built-in yardsticks"}};
    for (const int version : table.ranking)
        groups[table.rows[version].version.is_users() ? 0 : 1].versions.push_back(version);
    std::erase_if(groups, [](const VersionGroup& group) { return group.versions.empty(); });
    return groups;
}

std::string rating_of(const LeagueRow& row) {
    if (row.is_anchor) return "0";
    return row.rating ? rating_in_words(*row.rating) : "-";
}

std::string level_in_words(const LeagueTable& table, int version) {
    constexpr std::array kRelations{"below", "about", "above"};
    const std::optional<LevelPlacing>& placing = table.rows[version].placing;
    return placing ? fmt::format("{} level {}", kRelations[static_cast<int>(placing->relation)], placing->level) : "";
}

std::string remarks_on(const LeagueTable& table, int version) {
    const bool is_best = has_a_best(table) && version == table.leaders[0];
    std::vector<std::string> remarks{is_best ? "best" : "", level_in_words(table, version),
                                     table.rows[version].version.retired ? "retired" : ""};
    std::erase(remarks, "");
    return fmt::to_string(fmt::join(remarks, ", "));
}

}  // namespace petri
