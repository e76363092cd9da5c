#include "referee/view/served/play_json.h"

#include <fmt/format.h>

#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/games/cellularena/play/orders.h"
#include "referee/games/cellularena/replay/match_film.h"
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

Json valued_move_json(const Move& move, double value, const Position& position, int seat) {
    return {{"text", move_in_words(move)},
            {"value", value},
            {"orders", orders_json(judge_orders(position, seat, move))},
            {"verdict", ""},
            {"isMistake", false},
            {"line", Json::array()}};
}

Json weighed_move_json(const WeighedMove& move, const WhatIf& what_if, const Position& position) {
    Json json = valued_move_json(move.commands, move.value, position, what_if.seat);
    if (&move != &what_if.best) json["verdict"] = soundness_in_words(move, what_if);
    json["isMistake"] = move.soundness == Soundness::Mistake;
    for (const auto& [first, second] : move.line)
        json["line"].push_back(Json::array({move_in_words(first), move_in_words(second)}));
    return json;
}

}  // namespace

std::string about_json(const Playback& playback, const std::optional<HandGame>& hand) {
    Json json{{"isOver", playback.log().outcome.has_value()},
              {"levels", cellularena().yardsticks().levels},
              {"hand", nullptr}};
    if (hand) {
        json["hand"] = {
            {"seat", hand->seating.seat}, {"level", hand->seating.level}, {"takenOverAfter", hand->taken_over_after}};
    }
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

std::string opinion_json(const Opinion& opinion, const Position& position, int seat) {
    return to_text(Json{{"best", valued_move_json(opinion.best, opinion.value.value_or(0), position, seat)}});
}

std::string weighing_json(const WhatIf& what_if, const Position& position) {
    Json json{{"best", weighed_move_json(what_if.best, what_if, position)}};
    if (what_if.played) json["played"] = weighed_move_json(*what_if.played, what_if, position);
    if (what_if.tried) json["tried"] = weighed_move_json(*what_if.tried, what_if, position);
    return to_text(json);
}

std::string hand_game_json(const HandGame& game) {
    return fmt::format(R"({{"id":{},"about":{},"film":{}}})", to_text(Json(game.id)), about_json(*game.playback, game),
                       film_json(film_of(game)));
}

Film film_of(const HandGame& game) {
    const Playback& playback = *game.playback;
    Film film = film_of(playback);
    if (!playback.log().outcome) film.ending = "";
    // The page makes room for answers only if its first film has some.
    for (const int seat : kSeats) film.frames.front().reports.push_back({.side = seat});
    if (game.taken_over_after > playback.start()) {
        film.frames[game.taken_over_after - playback.start()].add_bookmark("played by hand from here");
    }
    return film;
}

}  // namespace petri
