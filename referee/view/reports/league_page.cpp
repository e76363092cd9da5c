#include <fmt/core.h>

#include <algorithm>

#include "referee/view/reports/chart.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/league_report.h"
#include "referee/view/reports/league_wording.h"
#include "referee/view/reports/replay_folder.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

struct LostGameLink {
    std::string address;
    std::string words;
};
using LossesByVersion = std::map<int, std::vector<LostGameLink>>;

std::string loss_in_words(const LeagueTable& table, const GameResult& game, int version) {
    const auto seat = std::ranges::find(game.seats, version, &GameResult::Seat::version) - game.seats.begin();
    const GameResult::Seat& own = game.seats[seat];
    const GameResult::Seat& other = *std::ranges::min_element(game.seats, {}, &GameResult::Seat::rank);
    const std::string words =
        fmt::format("Seed {}: as player {}, against {}", game.seed, seat, table.rows[other.version].version.name);
    if (!own.problem.empty()) return fmt::format("{}: {}it {}", words, game.when_it_failed(own), own.problem);
    if (own.has_forfeited()) return words + ", by forfeit";
    return own.score && other.score ? fmt::format("{}, by {} to {}", words, *own.score, *other.score) : words;
}

LossesByVersion links_to_losses(const Store& store, const LeagueTable& table, std::optional<int> subject,
                                const ReplayAddress& address_of) {
    constexpr std::size_t kReplaysOfOthers = 100;  // shared among them, since each may be a file to write
    const std::size_t share = std::max<std::size_t>(1, kReplaysOfOthers / std::max<std::size_t>(1, table.rows.size()));
    LossesByVersion links;
    for (auto& [version, games] : kept_losses_in(store, table)) {
        if (version != subject)
            games.resize(table.rows.at(version).version.is_users() ? std::min(games.size(), share) : 0);
        for (const GameResult& game : games) {
            if (const std::string address = address_of(game); !address.empty())
                links[version].push_back({address, loss_in_words(table, game, version)});
        }
    }
    return links;
}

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
                            unbroken(rating_of(row)), std::to_string(row.games), percent(row.tally),
                            losses.contains(version) ? link_html("", lost, fmt::format("lost-{}", version)) : lost,
                            std::to_string(row.forfeits), std::to_string(row.slow_turns), remarks_on(table, version)});
        }
        html += html_stacking_table({group.heading, "number", "Elo, with its 95% error", "games", "score", "lost",
                                     "forfeits", "turns " + slow_in_words(table.conditions), ""},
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
    std::size_t with_games = 0;
    for (const VersionGroup& group : groups_of(table)) {
        for (const int version : group.versions) {
            if (table.rows[version].against.empty()) continue;
            ++with_games;
            if (shown.size() < kMostShown || version == subject) shown.push_back(version);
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
    const std::string part = shown.size() == with_games
                                 ? ""
                                 : note_html(fmt::format("These are {} of the {} bots.", shown.size(), with_games));
    return rows.empty() ? "" : section_html("Head to head", html_table(headings, rows) + part);
}

// A link to the table inside opens a version's list.
std::string losses_html(const LeagueTable& table, std::optional<int> subject, const LossesByVersion& losses) {
    std::string html;
    for (const auto& [version, links] : losses) {
        const LeagueRow& row = table.rows[version];
        HtmlRows rows;
        for (const auto& [address, words] : links) rows.push_back({link_html(address, "watch"), escaped(words)});
        const bool is_whole = std::ssize(rows) >= row.tally.losses();
        const std::string part = is_whole ? "" : fmt::format(": {} of its {} losses", rows.size(), row.tally.losses());
        const std::string more = version == subject || is_whole
                                     ? ""
                                     : fmt::format(R"(<p class="note">For all that are kept: <code>{}</code></p>)",
                                                   escaped(losses_command(table, row.version.name)));
        html +=
            fmt::format(R"(<details{}><summary>Games that {} lost{}</summary><div id="lost-{}">{}{}</div></details>)",
                        version == subject ? " open" : "", escaped(row.version.name), part, version,
                        html_table({"", "game"}, rows), more);
    }
    return html.empty() ? "" : section_html("Lost games", html);
}

}  // namespace

std::string league_page(const Store& store, const LeagueTable& table, std::optional<int> subject,
                        const ReplayAddress& address_of) {
    const LossesByVersion losses = links_to_losses(store, table, subject, address_of);
    std::string html =
        fmt::format(R"(<p class="conclusion">{}</p><p class="conclusion">{}</p><p class="note">{}</p>)",
                    escaped(newest_in_words(table)), escaped(best_in_words(table)), escaped(league_in_words(table)));
    for (const std::string& caution : league_cautions(table)) html += "<p>" + escaped(caution) + "</p>";
    html += ratings_html(table, losses) + progress_html(table) + head_to_head_html(table, subject.value_or(kAnchor));
    return html_document("League", html + losses_html(table, subject, losses));
}

}  // namespace petri
