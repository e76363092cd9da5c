#include <fmt/core.h>

#include <algorithm>

#include "referee/league/stored_games.h"
#include "referee/record/match_json.h"
#include "referee/record/match_summary.h"
#include "referee/replay/match_film.h"
#include "referee/support/output.h"
#include "referee/view/reports/chart.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/league_report.h"
#include "referee/view/reports/league_wording.h"
#include "referee/view/reports/replay_folder.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

std::string ratings_html(const LeagueTable& table) {
    HtmlRows rows;
    for (const int version : table.ranking) {
        const LeagueRow& row = table.rows[version];
        const auto is_users = [](const LeagueRow& other) { return other.version.is_users(); };
        const auto number = std::count_if(table.rows.begin(), table.rows.begin() + version + 1, is_users);
        rows.push_back({escaped(row.version.name), is_users(row) ? std::to_string(number) : "",
                        unbroken(rating_of(row)), std::to_string(row.tally.games()), percent(row.tally),
                        std::to_string(row.forfeits), std::to_string(row.slow_turns), remarks_on(table, version)});
    }
    return section_html("Ratings", html_stacking_table({"version", "number", "Elo, with its 95% error", "games",
                                                        "score", "forfeits", "turns over 50 ms", ""},
                                                       rows));
}

std::string progress_html(const LeagueTable& table) {
    Chart chart{"Elo with its 95% error", "the version's number"};
    double count = 0;
    for (const LeagueRow& row : table.rows) {
        count += row.version.is_users() ? 1 : 0;
        if (!row.rating) continue;
        if (row.version.is_users()) {
            chart.points.push_back(
                {count, row.rating->elo, row.rating->error.value(), row.version.name + ": " + rating_of(row)});
        } else if (row.version.level > 0 || row.version.number == kAnchor) {
            chart.levels.push_back({row.rating->elo, row.version.number != kAnchor
                                                         ? fmt::format("level {}", row.version.level)
                                                         : row.version.name});
        }
    }
    const std::string html = html_chart(chart);
    return html.empty() ? "" : section_html("Strength by version", html);
}

std::string head_to_head_html(const LeagueTable& table, int subject) {
    constexpr std::size_t kMostShown = 12;
    std::vector<int> shown;
    for (const int version : table.ranking) {
        if ((shown.size() < kMostShown || version == subject) && !table.rows[version].against.empty())
            shown.push_back(version);
    }
    std::vector<std::string> headings{"score of"};
    HtmlRows rows;
    for (const int version : shown) {
        const LeagueRow& row = table.rows[version];
        headings.push_back(row.version.name);
        rows.push_back({escaped(row.version.name)});
        for (const int other : shown) {
            const auto tally = row.against.find(other);
            rows.back().push_back(tally == row.against.end()
                                      ? ""
                                      : fmt::format(R"({} <span class="note">of&nbsp;{}</span>)",
                                                    percent(tally->second), tally->second.games()));
        }
    }
    return rows.empty() ? "" : section_html("Head to head", html_table(headings, rows));
}

std::string losses_html(const LeagueRow& row, const std::vector<LostGameLink>& losses) {
    HtmlRows rows;
    for (const auto& [address, words] : losses) rows.push_back({link_html(address, "watch"), escaped(words)});
    return rows.empty() ? "" : section_html("Games that " + row.version.name + " lost", html_table({"", "game"}, rows));
}

}  // namespace

std::string league_page(const LeagueTable& table, std::optional<int> subject, const std::vector<LostGameLink>& losses) {
    std::string html = fmt::format(R"(<p class="conclusion">{}</p><p class="note">{}</p>)",
                                   escaped(newest_in_words(table)), escaped(league_in_words(table)));
    for (const std::string& caution : league_cautions(table)) html += "<p>" + escaped(caution) + "</p>";
    html += ratings_html(table) + progress_html(table) + head_to_head_html(table, subject.value_or(kAnchor));
    if (subject) html += losses_html(table.rows[*subject], losses);
    return html_document("League", html);
}

void write_league_page(const std::string& path, const LeagueStore& store, const LeagueTable& table,
                       std::optional<int> subject) {
    std::vector<LostGameLink> losses;
    ReplayFolder replays(path);
    const PairFilter filter = filter_of(store, table.filters);
    for (const KeptLog& kept :
         subject ? logs_lost_by(store, *subject, table.conditions.id, filter) : std::vector<KeptLog>()) {
        const MatchLog log = parse_match_log(JsonValue::parse(kept.text, kept.name));
        const std::string address = replays.add(kept.name, [&] { return film_of(log, kept.name); });
        if (address.empty()) continue;
        losses.push_back({address, fmt::format("Seed {}: {}", log.setup.seed.value_or(0), result_in_words(log))});
    }
    write_file(path, league_page(table, subject, losses));
}

}  // namespace petri
