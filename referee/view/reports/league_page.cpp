#include <fmt/core.h>

#include <algorithm>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/runs/league/stored_games.h"
#include "referee/support/output.h"
#include "referee/view/reports/chart.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/league_report.h"
#include "referee/view/reports/league_wording.h"
#include "referee/view/reports/replay_folder.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

std::string ratings_html(const LeagueTable& table, const LossesByVersion& losses) {
    std::string html;
    for (const VersionGroup& group : groups_of(table)) {
        HtmlRows rows;
        for (const int version : group.versions) {
            const LeagueRow& row = table.rows[version];
            const auto is_users = [](const LeagueRow& other) { return other.version.is_users(); };
            const auto number = std::count_if(table.rows.begin(), table.rows.begin() + version + 1, is_users);
            const std::string lost = std::to_string(row.tally.losses());
            rows.push_back({escaped(row.version.name), is_users(row) ? std::to_string(number) : "",
                            unbroken(rating_of(row)), std::to_string(row.tally.games()), percent(row.tally),
                            losses.contains(version) ? link_html("", lost, fmt::format("lost-{}", version)) : lost,
                            std::to_string(row.forfeits), std::to_string(row.slow_turns), remarks_on(table, version)});
        }
        html += html_stacking_table({group.heading, "number", "Elo, with its 95% error", "games", "score", "lost",
                                     "forfeits", "turns over 50 ms", ""},
                                    rows);
    }
    return section_html("Ratings", R"(<div class="ratings">)" + html + "</div>");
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
    for (const VersionGroup& group : groups_of(table)) {
        for (const int version : group.versions) {
            if ((shown.size() < kMostShown || version == subject) && !table.rows[version].against.empty())
                shown.push_back(version);
        }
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

// A link to the table inside opens a version's list.
std::string losses_html(const LeagueTable& table, std::optional<int> subject, const LossesByVersion& losses) {
    std::string html;
    for (const auto& [version, links] : losses) {
        const LeagueRow& row = table.rows[version];
        HtmlRows rows;
        for (const auto& [address, words] : links) rows.push_back({link_html(address, "watch"), escaped(words)});
        const std::string more = version == subject || std::ssize(rows) >= row.tally.losses()
                                     ? ""
                                     : fmt::format(R"(<p class="note">For all that are kept: <code>{}</code></p>)",
                                                   escaped(losses_command(table, row.version.name)));
        html += fmt::format(R"(<details{}><summary>Games that {} lost</summary><div id="lost-{}">{}{}</div></details>)",
                            version == subject ? " open" : "", escaped(row.version.name), version,
                            html_table({"", "game"}, rows), more);
    }
    return html.empty() ? "" : section_html("Lost games", html);
}

}  // namespace

std::string league_page(const LeagueTable& table, std::optional<int> subject, const LossesByVersion& losses) {
    std::string html =
        fmt::format(R"(<p class="conclusion">{}</p><p class="conclusion">{}</p><p class="note">{}</p>)",
                    escaped(newest_in_words(table)), escaped(best_in_words(table)), escaped(league_in_words(table)));
    for (const std::string& caution : league_cautions(table)) html += "<p>" + escaped(caution) + "</p>";
    html += ratings_html(table, losses) + progress_html(table) + head_to_head_html(table, subject.value_or(kAnchor));
    return html_document("League", html + losses_html(table, subject, losses));
}

void write_league_page(const std::string& path, const LeagueStore& store, const LeagueTable& table,
                       std::optional<int> subject) {
    constexpr std::size_t kReplaysOfOthers = 100;  // shared among them, since each is a file to write
    const std::size_t share = std::max<std::size_t>(1, kReplaysOfOthers / std::max<std::size_t>(1, table.rows.size()));
    LossesByVersion losses;
    ReplayFolder replays(path);
    const PairFilter filter = filter_of(store, table.filters);
    for (const int version : table.ranking) {
        if (version != subject && !table.rows[version].version.is_users()) continue;
        std::vector<KeptLog> logs = logs_lost_by(store, version, table.conditions.id, filter);
        if (version != subject) logs.resize(std::min(logs.size(), share));
        for (const KeptLog& kept : logs) {
            const MatchLog log = parse_match_log(JsonValue::parse(kept.text, kept.name));
            const std::string address = replays.add(kept.name, [&] { return film_of(log, kept.name); });
            if (address.empty()) continue;
            losses[version].push_back(
                {address, fmt::format("Seed {}: {}", log.setup.seed.value_or(0), result_in_words(log))});
        }
    }
    write_file(path, league_page(table, subject, losses));
}

}  // namespace petri
