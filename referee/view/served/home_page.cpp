#include "referee/view/served/home_page.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/games/cellularena/replay/primer.h"
#include "referee/games/cellularena/review/live_shelf.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/runs/league/league_table.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/league_wording.h"
#include "referee/view/reports/wording.h"
#include "referee/view/served/game_list.h"
#include "referee/view/served/served_pages.h"

namespace petri {
namespace {

constexpr std::size_t kMostProblemsListed = 100;
constexpr std::size_t kBotsUnfolded = 8;

// The page's script keeps such a part up to date.
std::string live_html(std::string_view id, const std::string& html) {
    return fmt::format(R"(<div id="{}" data-live>{}</div>)", id, html);
}

// `first_is` and `last_is` explain the two ends.
std::string menu_html(std::string_view label, std::string_view name, int first, int last, int chosen,
                      std::string_view first_is, std::string_view last_is) {
    std::string options;
    for (int value = first; value <= last; ++value) {
        const std::string gloss =
            value == first || value == last ? fmt::format(", {}", value == first ? first_is : last_is) : "";
        options +=
            fmt::format(R"(<option value="{0}"{1}>{0}{2}</option>)", value, value == chosen ? " selected" : "", gloss);
    }
    return fmt::format(R"(<label>{} <select name="{}">{}</select></label>)", label, name, options);
}

// It is unfolded for someone who has not played yet.
std::string primer_html(bool is_open) {
    std::string paragraphs;
    for (const char* paragraph : kPrimer) paragraphs += "<p>" + escaped(paragraph) + "</p>";
    return fmt::format(R"(<details id="primer"{}><summary>How to play</summary><div>{}</div></details>)",
                       is_open ? " open" : "", paragraphs);
}

std::string play_html(const GameShelf& shelf, const HandGames& hand_games) {
    const Yardsticks& yardsticks = cellularena().yardsticks();
    const std::string form = fmt::format(
        R"(<form id="new-game">{}{}{}<label>Board's seed <input name="seed" size="10" placeholder="any"></label>)"
        R"(<button>Play</button></form><p id="refusal" class="problem" role="alert"></p>)",
        menu_html("Against level", "level", 1, yardsticks.levels, yardsticks.level_of_anchor, "the weakest",
                  "the strongest"),
        menu_html("As player", "seat", 0, 1, 0, "blue", "orange"),
        menu_html("League", "league", 1, kFullLeague, kFullLeague, "the first lesson", "the full game"));
    const std::string list = hand_games_html(shelf, hand_games);
    return section_html("Play by hand", form + live_html("hand-games", list) + primer_html(list.empty()));
}

std::string league_html(const std::string& folder) {
    std::string html;
    try {
        const Store store(folder);
        const LeagueTable table = table_of(store, current_conditions(store, cellularena()));
        html = fmt::format(R"(<p class="conclusion">{} {}</p><div class="tiles">)", escaped(newest_in_words(table)),
                           escaped(best_in_words(table)));
        for (const VersionGroup& group : groups_of(table)) {
            HtmlRows rows;
            for (const int version : group.versions) {
                const LeagueRow& row = table.rows[version];
                rows.push_back({escaped(row.version.name), unbroken(rating_of(row)), std::to_string(row.games),
                                percent(row.tally), remarks_on(table, version)});
            }
            html += html_stacking_table({group.heading, "Elo", "games", "score", ""}, rows);
        }
        html += fmt::format(R"(</div><p class="note">{} · {}</p>)", escaped(league_in_words(table)),
                            link_html("/run/" + id_of_path(folder), "head to head, progress and lost games"));
    } catch (const Error& error) {
        html = note_html(error.what());
    }
    return section_html("The league in " + folder, html);
}

std::string runs_html(const GameShelf& shelf) {
    std::string leagues;
    HtmlRows others;
    for (const auto& [folder, kind] : shelf.runs) {
        if (kind == RunKind::League) {
            leagues += league_html(folder);
        } else {
            others.push_back({link_html("/run/" + id_of_path(folder), folder), std::string(name_of(kind))});
        }
    }
    return leagues + (others.empty() ? "" : section_html("Reports", html_table({"folder", "run"}, others)));
}

std::string bots_html(const GameShelf& shelf) {
    std::vector<std::pair<std::string, Tally>> bots;
    for (const auto& [name, opponents] : shelf.results) {
        Tally& total = bots.emplace_back(name, Tally{}).second;
        for (const auto& [other, tally] : opponents) total += tally;
    }
    if (bots.empty()) return "";
    std::ranges::stable_sort(bots, std::greater(), [](const auto& bot) { return bot.second.games(); });
    std::array<HtmlRows, 2> rows;
    for (const auto& [name, tally] : bots) {
        rows[rows[0].size() < kBotsUnfolded ? 0 : 1].push_back(
            {escaped(listed_name(name)), std::to_string(tally.wins()), std::to_string(tally.draws()),
             std::to_string(tally.losses()), fmt::format(R"(<a href="/review?me={}">review</a>)", url_encoded(name))});
    }
    const std::vector<std::string> headings{"bot", "won", "drew", "lost", ""};
    const std::string more = rows[1].empty() ? ""
                                             : fmt::format("<details><summary>{} more</summary>{}</details>",
                                                           rows[1].size(), html_table(headings, rows[1]));
    return section_html("Review a bot", html_table(headings, rows[0]) + more);
}

std::string skipped_files_html(const std::vector<std::string>& problems) {
    if (problems.empty()) return "";
    std::string items;
    for (std::size_t i = 0; i < std::min(problems.size(), kMostProblemsListed); ++i)
        items += "<li>" + escaped(problems[i]) + "</li>";
    if (problems.size() > kMostProblemsListed)
        items += fmt::format("<li>and {} more</li>", problems.size() - kMostProblemsListed);
    return fmt::format("<details><summary>{} skipped</summary><ul>{}</ul></details>",
                       count_of(std::ssize(problems), "file"), items);
}

std::string games_html(const GameShelf& shelf, const GameSearch& search) {
    const GameFinder finder(shelf, search);
    return section_html("Games", search_form_html(finder) + live_html("skipped", skipped_files_html(shelf.problems)) +
                                     live_html("game-list", found_games_html(shelf, finder)));
}

}  // namespace

std::string home_page(const std::string& place, const GameShelf& shelf, const HandGames& hand_games,
                      const GameSearch& search) {
    const std::string html = fmt::format(R"({}{}<div class="halves">{}{}</div>{})", note_html(place),
                                         play_html(shelf, hand_games), live_html("runs", runs_html(shelf)),
                                         live_html("bots", bots_html(shelf)), games_html(shelf, search));
    return with_served_parts(html_document("Petri", html), false);
}

}  // namespace petri
