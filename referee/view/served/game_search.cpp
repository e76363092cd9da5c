#include "referee/view/served/game_search.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "referee/games/cellularena/replay/line_words.h"
#include "referee/support/text.h"

namespace petri {
namespace {

std::vector<std::string> search_words_in(std::string_view text) {
    std::vector<std::string> words;
    for (LineWords rest(text); !rest.rest().empty();) words.emplace_back(rest.next());
    return words;
}

// "" if the word, which is in upper case, names none.
std::string result_named_by(const std::string& word) {
    static const std::map<std::string, std::string> results{
        {"WON", "won"},   {"WIN", "won"},    {"WINS", "won"},    {"BEAT", "won"},
        {"DREW", "drew"}, {"DRAW", "drew"},  {"DRAWS", "drew"},  {"LOST", "lost"},
        {"LOSS", "lost"}, {"LOSES", "lost"}, {"LOSSES", "lost"}, {"UNFINISHED", "unfinished"}};
    const auto found = results.find(word);
    return found == results.end() ? "" : found->second;
}

std::string phrase_of(const std::vector<std::string>& words) { return fmt::to_string(fmt::join(words, " ")); }

}  // namespace

std::string_view result_of_seat(const GameOutline& game, std::size_t seat) {
    if (!game.is_finished) return "unfinished";
    if (game.places[seat].rank > 0) return "lost";
    return std::ranges::count(game.places, 0, &GameOutline::Place::rank) == std::ssize(game.places) ? "drew" : "won";
}

GameFinder::GameFinder(const GameShelf& shelf, GameSearch search) : search_(std::move(search)) {
    const auto learn_names = [&](const GameOutline& game) {
        for (const GameOutline::Place& place : game.places) names_.insert(place.name);
    };
    for (const ShelvedGame& game : shelf.games) learn_names(game.outline);
    for (const ShelvedGame& game : shelf.uncounted) learn_names(game.outline);
    for (const auto& [game, count] : shelf.unlogged) learn_names(game);
    read_words();
    other_words_ = search_words_in(upper_case(search_.words));
}

// The longest that starts there, and for choice the one in the same case; or "".
std::string GameFinder::name_at(const std::vector<std::string>& words, std::size_t at) const {
    const std::string rest = phrase_of({words.begin() + at, words.end()}) + " ";
    const std::string capitals = upper_case(rest);
    std::string best;
    for (const std::string& name : names_) {
        if (!capitals.starts_with(upper_case(name) + " ") || search_words_in(name).empty()) continue;
        if (name.size() > best.size() || (name.size() == best.size() && rest.starts_with(name))) best = name;
    }
    return best;
}

void GameFinder::read_words() {
    const std::vector<std::string> words = search_words_in(search_.words);
    std::vector<std::string> others;
    std::string bot;
    std::string opponent;
    bool is_against = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string word = upper_case(words[at]);
        const std::string result = result_named_by(word);
        const bool means_against = word == "AGAINST" || word == "VS" || word == "TO";
        if (const std::string name = name_at(words, at); !name.empty() && opponent.empty()) {
            (bot.empty() && !is_against ? bot : opponent) = name;
            at += search_words_in(name).size() - 1;
        } else if (word == "SEED" && at + 1 < words.size()) {
            search_.seed = words[++at];
        } else if (!result.empty() || means_against) {
            // In "mine lost" the first word can only mean a bot, though it is not the whole of "mine.py".
            if (bot.empty() && !is_against) bot = phrase_of(std::exchange(others, {}));
            if (!result.empty()) search_.result = result;
            is_against |= means_against || word == "BEAT";
        } else {
            others.push_back(words[at]);
        }
    }
    if (is_against && opponent.empty()) opponent = phrase_of(std::exchange(others, {}));
    if (!bot.empty()) search_.bot = bot;
    if (!opponent.empty()) search_.opponent = opponent;
    search_.words = phrase_of(others);
}

bool GameFinder::is_meant(const std::string& name, const std::string& wanted) const {
    if (wanted.empty()) return true;
    return names_.contains(wanted) ? name == wanted : upper_case(name).find(upper_case(wanted)) != std::string::npos;
}

bool GameFinder::fits_players(const GameOutline& game) const {
    const auto& places = game.places;
    for (std::size_t seat = 0; seat < places.size(); ++seat) {
        const auto is_opponent = [&](const GameOutline::Place& other) {
            return &other != &places[seat] && is_meant(other.name, search_.opponent);
        };
        if (is_meant(places[seat].name, search_.bot) && std::ranges::any_of(places, is_opponent) &&
            (search_.result.empty() || search_.result == result_of_seat(game, seat)))
            return true;
    }
    return search_.bot.empty() && search_.opponent.empty() && search_.result.empty();
}

bool GameFinder::fits(const GameOutline& game, const std::string& text) const {
    if (!search_.seed.empty() && (!game.seed || game.seed != parse_integer(search_.seed))) return false;
    const std::string capitals = upper_case(text);
    const auto is_there = [&](const std::string& word) { return capitals.find(word) != std::string::npos; };
    return fits_players(game) && std::ranges::all_of(other_words_, is_there);
}

}  // namespace petri
