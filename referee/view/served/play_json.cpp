#include "referee/view/served/play_json.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/games/cellularena/play/edition.h"
#include "referee/games/cellularena/play/orders.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/games/cellularena/review/live_shelf.h"
#include "referee/support/json_writer.h"
#include "referee/view/film_json.h"
#include "referee/view/reports/analysis_report.h"
#include "shared/protocol/command_writer.h"

namespace petri {
namespace {

Json planned_piece_json(Coord cell, OrganType type, Direction facing) {
    return {{"x", cell.x}, {"y", cell.y}, {"kind", name_of(type)}, {"facing", static_cast<int>(facing)}};
}

Json orders_json(const JudgedOrders& judged) {
    Json orders = Json::array();
    for (const auto& [command, growth, problem] : judged.orders) {
        const Json piece =
            growth ? planned_piece_json(growth->target, growth->organ.type, growth->organ.facing) : Json();
        orders.push_back({{"command", command}, {"piece", piece}, {"problem", problem}});
    }
    return orders;
}

Json site_json(const Site& site, const Board& board) {
    Json options = Json::array();
    for (const auto& [command, problem, effect] : site.options) {
        options.push_back({{"command", to_text(command)},
                           {"piece", planned_piece_json(site.cell, command.type, command.facing)},
                           {"problem", problem},
                           {"effect", effect},
                           {"cost", proteins_in_words(cost_of(command.type))}});
    }
    return {{"x", site.cell.x},
            {"y", site.cell.y},
            {"parent", {{"x", site.parent.x}, {"y", site.parent.y}, {"id", board[site.parent].organ.id}}},
            {"obstacle", site.obstacle},
            {"kept", site.kept},
            {"options", std::move(options)}};
}

Json weighed_move_json(const WeighedMove& move, const WhatIf& what_if, const Position& position) {
    Json json{{"text", move_in_words(move.commands)},
              {"value", move.value},
              {"orders", orders_json(judge_orders(position, what_if.seat, move.commands))},
              {"verdict", &move == &what_if.best ? "" : soundness_in_words(move, what_if)},
              {"isMistake", move.soundness == Soundness::Mistake},
              {"line", Json::array()}};
    for (const auto& [first, second] : move.line)
        json["line"].push_back(Json::array({move_in_words(first), move_in_words(second)}));
    return json;
}

// The turns through this one are another game's.
int last_turn_taken_over(const Playback& game) {
    return std::clamp(game.log().setup.first_own_turns[0] - 1, game.start(), game.last_turn());
}

}  // namespace

std::string about_json(const Playback& playback, std::optional<HandSeating> hand) {
    Json json{{"edition", edition_of(playback)},
              {"levels", cellularena().yardsticks().levels},
              {"results", nullptr},
              {"hand", nullptr}};
    if (const std::optional<Outcome>& outcome = playback.log().outcome) {
        const int value = outcome->winner() ? 1 - 2 * outcome->winner().value_or(0) : 0;
        json["results"] = {value, -value};
    }
    if (hand)
        json["hand"] = {
            {"seat", hand->seat}, {"level", hand->level}, {"takenOverAfter", last_turn_taken_over(playback)}};
    return to_text(json);
}

std::string plan_json(const Position& position, int seat, const Move& move) {
    const JudgedOrders judged = judge_orders(position, seat, move);
    Json sites = Json::array();
    for (const Site& site : sites_for(position, seat, judged)) sites.push_back(site_json(site, position.board));
    return to_text({{"organisms", count_roots(position.board, seat)},
                    {"orders", orders_json(judged)},
                    {"stockLeft", proteins_in_words(judged.stock_left, true)},
                    {"sites", std::move(sites)}});
}

std::string weighing_json(const WhatIf& what_if, const Position& position) {
    Json json{{"best", weighed_move_json(what_if.best, what_if, position)}};
    if (what_if.played) json["played"] = weighed_move_json(*what_if.played, what_if, position);
    if (what_if.tried) json["tried"] = weighed_move_json(*what_if.tried, what_if, position);
    return to_text(json);
}

std::string hand_game_json(const Playback& game, HandSeating seating) {
    return fmt::format(R"({{"id":"{}","about":{},"film":{}}})", id_of_path(game.file()), about_json(game, seating),
                       film_json(hand_film_of(game)));
}

Film hand_film_of(const Playback& game) {
    Film film = film_of(game);
    if (!game.log().outcome) film.ending = "";
    // The page makes room for answers only if its first film has some.
    for (const int seat : kSeats) film.frames.front().reports.push_back({.side = seat});
    if (const int turns = last_turn_taken_over(game) - game.start(); turns > 0)
        film.frames[turns].add_bookmark("played by hand from here");
    return film;
}

}  // namespace petri
