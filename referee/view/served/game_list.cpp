#include "referee/view/served/game_list.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "referee/games/cellularena/review/live_shelf.h"
#include "referee/support/text.h"
#include "referee/view/reports/html.h"

namespace petri {
namespace {

constexpr std::int64_t kGamesOnAPage = 50;
constexpr std::size_t kHandGamesListed = 5;
constexpr std::size_t kLongestListedName = 60;

struct GameRow {
    const ShelvedGame* game = nullptr;
    std::string title;
    std::string result;
    std::string score;  // by seat, as the title's names are
    std::string seed;
};

GameRow game_row_of(const ShelvedGame& game) {
    const GameOutline& outline = game.outline;
    if (outline.places.empty()) return {&game, listed_name(game.arena), "a puzzle"};
    std::vector<std::string> names;
    std::vector<std::string> winners;
    std::vector<int> scores;
    for (std::size_t seat = 0; seat < outline.places.size(); ++seat) {
        const GameOutline::Place& place = outline.places[seat];
        names.push_back(listed_name(place.name));
        if (result_of_seat(outline, seat) == "won") winners.push_back(names.back());
        if (place.score) scores.push_back(*place.score);
    }
    const std::string result = winners.empty() ? "a draw" : fmt::format("{} won", fmt::join(winners, " and "));
    return {&game, fmt::to_string(fmt::join(names, " against ")), outline.is_finished ? result : "not finished",
            fmt::to_string(fmt::join(scores, " to ")), outline.seed ? std::to_string(*outline.seed) : ""};
}

// The newest first.
std::vector<GameRow> game_rows_where(const GameShelf& shelf, const auto& is_wanted) {
    std::vector<GameRow> rows;
    for (const std::vector<ShelvedGame>* games : {&shelf.games, &shelf.uncounted}) {
        for (const ShelvedGame& game : *games) {
            if (GameRow row = game_row_of(game); is_wanted(row)) rows.push_back(std::move(row));
        }
    }
    std::ranges::stable_sort(rows, std::greater(), [](const GameRow& row) { return row.game->time; });
    return rows;
}

std::string time_written_html(const ShelvedGame& game) {
    const bool has_time = game.time > 0 && game.time < INT32_MAX * 2LL;
    return has_time ? unbroken(fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(game.time))) : "";
}

std::string game_table_html(std::span<const GameRow> found) {
    HtmlRows rows;
    for (const auto& [game, title, result, score, seed] : found) {
        const GameOutline& outline = game->outline;
        rows.push_back({link_html("/game/" + id_of_path(game->file), title), escaped(result), unbroken(score),
                        escaped(outline.ending), outline.turns ? std::to_string(*outline.turns) : "", seed,
                        escaped(game->file), time_written_html(*game)});
    }
    return html_stacking_table({"game", "result", "score", "ending", "turns", "seed", "file", "written"}, rows);
}

std::string filter_menu_html(std::string_view label, std::string_view field, std::vector<std::string> choices,
                             const std::string& chosen) {
    if (!chosen.empty() && std::ranges::count(choices, chosen) == 0) choices.push_back(chosen);
    std::string options = R"(<option value="">any</option>)";
    for (const std::string& choice : choices) {
        options += fmt::format(R"(<option value="{}"{}>{}</option>)", escaped(choice),
                               choice == chosen ? " selected" : "", escaped(listed_name(choice)));
    }
    return fmt::format(R"(<label>{} <select name="{}">{}</select></label>)", label, field, options);
}

std::string page_link_html(const GameSearch& search, std::int64_t page, std::string_view text) {
    return fmt::format(
        R"( · <a href="/?find={}&amp;bot={}&amp;opponent={}&amp;result={}&amp;seed={}&amp;page={}#games">{}</a>)",
        url_encoded(search.words), url_encoded(search.bot), url_encoded(search.opponent), url_encoded(search.result),
        url_encoded(search.seed), page, text);
}

// Says what the list lacks: the logs that have yet to be read, and the games that have none.
std::string missing_games_html(const GameShelf& shelf, const GameFinder& finder) {
    std::string html;
    if (shelf.unread > 0) html = fmt::format(R"(<p class="note" data-hurry>Reading {} more…</p>)", shelf.unread);
    std::int64_t unlogged = 0;
    for (const auto& [game, count] : shelf.unlogged) unlogged += finder.fits_players(game) ? count : 0;
    if (unlogged == 0) return html;
    const bool is_exact = finder.search().seed.empty() && finder.search().words.empty();
    return html + note_html(fmt::format("This list {}{}: a run keeps the logs of only some of its games.",
                                        is_exact ? "lacks " : "may lack up to ", count_of(unlogged, "more game")));
}

std::string why_none_is_found(const GameShelf& shelf, const GameSearch& search) {
    if (shelf.games.empty() && shelf.uncounted.empty())
        return "None yet. One appears here after petri match mine.py dijkstra --log game.json.";
    if (!search.seed.empty() && !parse_integer(search.seed))
        return fmt::format("A seed is a whole number of up to 64 bits, and {} is not.", quote(search.seed));
    return "No log fits that search.";
}

}  // namespace

std::string listed_name(const std::string& name) { return shortened(one_line(name), kLongestListedName); }

std::string search_form_html(const GameFinder& finder) {
    const GameSearch& search = finder.search();
    const std::vector<std::string> names(finder.names().begin(), finder.names().end());
    return fmt::format(
        R"(<form id="games" action="/#games"><input type="search" name="find" value="{}" aria-label="Find games")"
        R"( placeholder="v3 lost, a file or a folder">{}{}{})"
        R"(<label>Seed <input name="seed" value="{}" size="8" placeholder="any"></label>)"
        R"(<button>Find</button><a href="/#games">All games</a></form>)",
        escaped(search.words), filter_menu_html("Bot", "bot", names, search.bot),
        filter_menu_html("Its result", "result", {kResultsOfABot.begin(), kResultsOfABot.end()}, search.result),
        filter_menu_html("Opponent", "opponent", names, search.opponent), escaped(search.seed));
}

std::string found_games_html(const GameShelf& shelf, const GameFinder& finder) {
    const GameSearch& search = finder.search();
    const std::vector<GameRow> found = game_rows_where(shelf, [&](const GameRow& row) {
        return finder.fits(row.game->outline, fmt::format("{} {} {} {} {}", row.title, row.result,
                                                          row.game->outline.ending, row.seed, row.game->file));
    });
    const std::string missing = missing_games_html(shelf, finder);
    if (found.empty()) return note_html(why_none_is_found(shelf, search)) + missing;

    const std::int64_t pages = (std::ssize(found) + kGamesOnAPage - 1) / kGamesOnAPage;
    const std::int64_t page = std::clamp<std::int64_t>(search.page, 1, pages);
    const std::int64_t first = (page - 1) * kGamesOnAPage;
    const std::int64_t end = std::min<std::int64_t>(first + kGamesOnAPage, std::ssize(found));
    const std::string table = game_table_html(std::span(found).subspan(first, end - first));
    if (pages == 1) return note_html(count_of(std::ssize(found), "game")) + missing + table;
    const std::string place = fmt::format(R"(<p class="note">{} to {} of {} games{}{}</p>)", first + 1, end,
                                          found.size(), page > 1 ? page_link_html(search, page - 1, "newer") : "",
                                          page < pages ? page_link_html(search, page + 1, "older") : "");
    return place + missing + table + place;
}

std::string hand_games_html(const GameShelf& shelf, const HandGames& hand_games) {
    const std::vector<GameRow> found = game_rows_where(shelf, [&](const GameRow& row) {
        return std::ranges::count(row.game->names, kHumanName) > 0 && hand_games.holds(row.game->file);
    });
    if (found.empty()) return "";
    HtmlRows rows;
    for (const GameRow& row : std::span(found).first(std::min(found.size(), kHandGamesListed))) {
        const int turns = row.game->outline.turns.value_or(0);
        rows.push_back({link_html("/game/" + id_of_path(row.game->file), row.title, fmt::format("turn={}", turns)),
                        row.game->outline.is_finished ? escaped(row.result) + ", " + unbroken(row.score)
                                                      : fmt::format("Your move on turn {}.", turns + 1),
                        time_written_html(*row.game)});
    }
    const std::string more = found.size() == rows.size()
                                 ? ""
                                 : fmt::format(" These are the latest {} of {}{}", rows.size(), found.size(),
                                               page_link_html({.bot = std::string(kHumanName)}, 1, "all"));
    return html_stacking_table({"your games", "", "written"}, rows) +
           fmt::format(R"(<p class="note">Each is kept in the folder {}.{}</p>)", escaped(hand_games.folder().string()),
                       more);
}

}  // namespace petri
