#include "referee/view/served/home_page.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <sstream>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/games/cellularena/review/live_shelf.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/games/transcript/transcript.h"
#include "referee/runs/league/league_table.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/league_wording.h"
#include "referee/view/reports/wording.h"
#include "referee/view/served/served_pages.h"

namespace petri {
namespace {

constexpr std::int64_t kGamesOnAPage = 50;
constexpr std::size_t kMostProblemsListed = 100;
constexpr std::size_t kBotsUnfolded = 8;
constexpr std::size_t kLongestListedName = 60;

// The page's script keeps such a part up to date.
std::string live_html(std::string_view id, const std::string& html) {
    return fmt::format(R"(<div id="{}" data-live>{}</div>)", id, html);
}

std::string listed_name(const std::string& name) { return shortened(one_line(name), kLongestListedName); }

std::string menu_html(std::string_view label, std::string_view name, int first, int last, int chosen) {
    std::string options;
    for (int value = first; value <= last; ++value)
        options += fmt::format("<option{}>{}</option>", value == chosen ? " selected" : "", value);
    return fmt::format(R"(<label>{} <select name="{}">{}</select></label>)", label, name, options);
}

std::string play_html(const std::vector<HandGame>& games) {
    HtmlRows rows;
    for (const auto& [id, seating, taken_over_after, playback] : games) {
        const MatchLog& log = playback->log();
        rows.push_back({link_html("/game/" + id, fmt::format("against level {}", seating.level),
                                  fmt::format("turn={}", playback->last_turn())),
                        log.outcome ? escaped(result_in_words(log))
                                    : fmt::format("Your move on turn {}.", playback->last_turn() + 1)});
    }
    const Yardsticks& yardsticks = cellularena().yardsticks();
    const std::string form = fmt::format(
        R"(<form id="new-game">{}{}{}<label>Seed <input name="seed" size="10" placeholder="any"></label>)"
        R"(<button>Play</button></form><p id="refusal" class="problem" role="alert"></p>)",
        menu_html("Against level", "level", 1, yardsticks.levels, yardsticks.level_of_anchor),
        menu_html("As player", "seat", 0, 1, 0), menu_html("League", "league", 1, kFullLeague, kFullLeague));
    const std::string list = rows.empty() ? ""
                                          : html_table({"your games", ""}, rows) +
                                                note_html("They last while petri serve runs. Save log keeps one.");
    return section_html("Play by hand", form + live_html("hand-games", list));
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

struct GameRow {
    const ShelvedGame* game = nullptr;
    std::string title;
    std::string result;
};

GameRow game_row_of(const ShelvedGame& game, bool counts) {
    if (game.arena == kTranscriptArena) {
        std::array<std::vector<std::string>, 2> names;  // all, and those in first place
        for (const auto& [name, rank] : game.places) {
            names[0].push_back(listed_name(name));
            if (rank == 0) names[1].push_back(listed_name(name));
        }
        return {&game, fmt::to_string(fmt::join(names[0], " against ")),
                names[0] == names[1] ? "a draw" : fmt::format("{} won", fmt::join(names[1], " and "))};
    }
    if (game.arena != kMatchArena) return {&game, listed_name(game.arena), "a puzzle"};
    const std::array names{listed_name(game.names[0]), listed_name(game.names[1])};
    const std::string result = game.half_points == 1 ? "a draw" : names[game.half_points == 2 ? 0 : 1] + " won";
    return {&game, names[0] + " against " + names[1], counts ? result : "not finished"};
}

// The newest first.
std::vector<GameRow> game_rows_with(const GameShelf& shelf, const std::string& words) {
    std::vector<GameRow> rows;
    for (const ShelvedGame& game : shelf.games) rows.push_back(game_row_of(game, true));
    for (const ShelvedGame& game : shelf.uncounted) rows.push_back(game_row_of(game, false));
    std::istringstream wanted(upper_case(words));
    for (std::string word; wanted >> word;) {
        std::erase_if(rows, [&](const GameRow& row) {
            return upper_case(row.title + ' ' + row.result + ' ' + row.game->file).find(word) == std::string::npos;
        });
    }
    std::ranges::stable_sort(rows, std::greater(), [](const GameRow& row) { return row.game->time; });
    return rows;
}

std::string game_list_html(const GameShelf& shelf, const GameSearch& search) {
    const std::vector<GameRow> found = game_rows_with(shelf, search.words);
    const std::string reading =
        shelf.unread == 0 ? "" : fmt::format(R"(<p class="note" data-hurry>Reading {} more…</p>)", shelf.unread);
    if (found.empty()) {
        return reading +
               note_html(search.words.empty()
                             ? "None yet. One appears here after petri match mine.py dijkstra --log game.json."
                             : "No game has those words.");
    }
    const std::int64_t pages = (std::ssize(found) + kGamesOnAPage - 1) / kGamesOnAPage;
    const std::int64_t page = std::clamp<std::int64_t>(search.page, 1, pages);
    const std::int64_t first = (page - 1) * kGamesOnAPage;
    const std::int64_t end = std::min<std::int64_t>(first + kGamesOnAPage, std::ssize(found));
    HtmlRows rows;
    for (std::int64_t i = first; i < end; ++i) {
        const auto& [game, title, result] = found[i];
        const bool has_time = game->time > 0 && game->time < INT32_MAX * 2LL;
        rows.push_back({link_html("/game/" + id_of_path(game->file), title), escaped(result), escaped(game->file),
                        has_time ? unbroken(fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(game->time))) : ""});
    }
    const auto link_to = [&](std::int64_t other, std::string_view text) {
        if (other < 1 || other > pages) return std::string();
        return fmt::format(R"( · <a href="/?find={}&amp;page={}#games">{}</a>)", url_encoded(search.words), other,
                           text);
    };
    return fmt::format(R"({}{}<p class="note">{} to {} of {}{}{}</p>)", reading,
                       html_stacking_table({"game", "result", "file", "written"}, rows), first + 1, end, found.size(),
                       link_to(page - 1, "newer"), link_to(page + 1, "older"));
}

std::string skipped_files_html(const std::vector<std::string>& problems) {
    if (problems.empty()) return "";
    std::string items;
    for (std::size_t i = 0; i < std::min(problems.size(), kMostProblemsListed); ++i)
        items += "<li>" + escaped(problems[i]) + "</li>";
    if (problems.size() > kMostProblemsListed) items += "<li>…</li>";
    return fmt::format("<details><summary>{} skipped</summary><ul>{}</ul></details>",
                       count_of(std::ssize(problems), "file"), items);
}

std::string games_html(const GameShelf& shelf, const GameSearch& search) {
    const std::string form = fmt::format(
        R"(<form id="games" action="/#games"><input type="search" name="find" value="{}" aria-label="Find games")"
        R"( placeholder="a bot, a file or a folder"><button>Find</button></form>)",
        escaped(search.words));
    return section_html("Games", form + live_html("skipped", skipped_files_html(shelf.problems)) +
                                     live_html("game-list", game_list_html(shelf, search)));
}

}  // namespace

std::string home_page(const std::string& place, const GameShelf& shelf, const std::vector<HandGame>& hand_games,
                      const GameSearch& search) {
    const std::string html = fmt::format(R"({}{}<div class="halves">{}{}</div>{})", note_html(place),
                                         play_html(hand_games), live_html("runs", runs_html(shelf)),
                                         live_html("bots", bots_html(shelf)), games_html(shelf, search));
    return with_served_parts(html_document("Petri", html), false);
}

}  // namespace petri
