#include "referee/games/cellularena/log/match_json.h"

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/support/json_writer.h"
#include "shared/game/constants.h"

namespace petri {
namespace {

Json seed_json(const MatchSetup& setup) { return setup.seed ? Json(std::to_string(*setup.seed)) : Json(); }

Json player_turn_json(const PlayerTurn& player) {
    Json json = json_of(player.answer);
    if (player.gift != Stock{}) json["gift"] = player.gift.amounts;
    for (std::size_t i = 0; i < player.skipped.size(); ++i) {
        if (!player.skipped[i].empty()) json["skipped"].push_back({{"line", i}, {"reason", player.skipped[i]}});
    }
    json["stock"] = player.stock.amounts;
    json["organs"] = player.organs;
    return json;
}

Stock parse_stock(const JsonValue& json, int highest) {
    Stock stock;
    const std::vector<JsonValue> amounts = json.items(4);
    for (std::size_t i = 0; i < amounts.size(); ++i) stock.amounts[i] = amounts[i].integer(0, highest);
    return stock;
}

PlayerTurn parse_player_turn(const JsonValue& json) {
    PlayerTurn player{.answer = parse_answer(json)};
    const auto lines = static_cast<int>(player.answer.lines.size());
    if (const auto gift = json.find("gift")) player.gift = parse_stock(*gift, kLargestGift);
    player.skipped.resize(lines);
    if (const auto skipped = json.find("skipped")) {
        for (const JsonValue& skip : skipped->items()) {
            const int line = skip.at("line").integer(0, lines - 1);
            player.skipped[line] = skip.at("reason").string();
        }
    }
    player.stock = parse_stock(json.at("stock"), INT32_MAX / 4);
    player.organs = json.at("organs").integer();
    return player;
}

MatchSetup parse_setup(const JsonValue& json) {
    MatchSetup setup;
    if (const auto seed = json.find("seed")) setup.seed = seed->seed();
    if (const auto league = json.find("league")) setup.league = league->integer(1, 5);
    setup.limits = {json.at("turn_ms").integer(), json.at("first_turn_ms").integer()};
    for (const int seat : {0, 1}) {
        setup.names[seat] = json.at("names").items(2)[seat].string();
        setup.bots[seat] = json.at("bots").items(2)[seat].string();
    }
    if (const auto id = json.find("id")) setup.id = id->seed();
    if (const auto about = json.find("about")) setup.about = about->string();
    if (const auto turns = json.find("first_own_turns")) {
        for (const int seat : {0, 1}) setup.first_own_turns[seat] = turns->items(2)[seat].integer(0, kLastTurn + 1);
    }
    return setup;
}

Outcome parse_outcome(const JsonValue& json) {
    const std::vector<JsonValue> scores = json.at("scores").items(2);
    return {static_cast<Ending>(json.at("ending").index_in(kEndingNames)),
            {scores[0].integer(-1), scores[1].integer(-1)},
            json.at("tie_break").boolean()};
}

}  // namespace

Json result_json(const MatchLog& log) {
    const std::optional<Outcome>& outcome = log.outcome;
    Json json{
        {"seed", seed_json(log.setup)}, {"league", value_or_null(log.setup.league)}, {"turns", last_turn_of(log)}};
    json["scores"] = outcome ? Json(outcome->scores) : Json();
    json["winner"] = outcome ? value_or_null(outcome->winner()) : Json();
    json["end"] = ending_in_words(log);
    json["ending"] = outcome ? Json(name_of(outcome->ending)) : Json();
    json["tie_break"] = outcome && outcome->tie_break;
    for (const int seat : {0, 1}) {
        const PlayerSummary player = summary_of(log, seat);
        json["players"].push_back({{"name", log.setup.names[seat]},
                                   {"status", name_of(player.status)},
                                   {"problem", player.status == Status::Ok ? Json() : Json(player.problem)},
                                   {"organs", player.organs},
                                   {"skipped", player.skipped_commands},
                                   {"first_ms", to_thousandth(player.times.first_ms)},
                                   {"max_ms", to_thousandth(player.times.max_ms)},
                                   {"slow_turns", player.slow_turns},
                                   {"starved", player.times.was_starved}});
    }
    return json;
}

std::string log_text(const MatchLog& log) {
    const MatchSetup& setup = log.setup;
    Json head{{"format", kLogFormat},
              {"version", kLogVersion},
              {"arena", kMatchArena},
              {"seed", seed_json(setup)},
              {"league", value_or_null(setup.league)},
              {"turn_ms", setup.limits.turn},
              {"first_turn_ms", setup.limits.first_turn},
              {"names", setup.names},
              {"bots", setup.bots},
              {"map", lines_of(log.map)}};
    if (setup.id != 0) head["id"] = std::to_string(setup.id);
    if (!setup.about.empty()) head["about"] = setup.about;
    if (setup.first_own_turns != MatchSetup().first_own_turns) head["first_own_turns"] = setup.first_own_turns;
    // A line a turn, so that grep and diff are of use.
    std::string text = to_text(head);
    text.back() = ',';
    text += "\n\"turns\":[";
    for (const TurnRecord& turn : log.turns) {
        const Json players = Json::array({player_turn_json(turn.players[0]), player_turn_json(turn.players[1])});
        text += &turn == log.turns.data() ? "\n" : ",\n";
        text += to_text(Json{{"turn", turn.number}, {"players", players}, {"board", turn.board}});
    }
    return text + "],\n\"result\":" + to_text(log.outcome ? result_json(log) : Json()) + "}\n";
}

std::string result_text(const MatchLog& log) { return to_text(result_json(log)) + "\n"; }

MatchLog parse_match_log(const JsonValue& json) {
    json.require_format(kLogFormat, kLogVersion);
    if (json.at("arena").string() != kMatchArena) json.at("arena").fail("not a game of Cellularena");
    MatchLog log{parse_setup(json), json.at("map").joined_lines(kMegabyte)};
    for (const JsonValue& turn : json.at("turns").items()) {
        if (log.turns.size() == kLastTurn) turn.fail("a game has at most 100 turns");
        const std::vector<JsonValue> players = turn.at("players").items(2);
        log.turns.push_back(
            {turn.at("turn").integer(1, kLastTurn), {parse_player_turn(players[0]), parse_player_turn(players[1])}});
        if (const auto board = turn.find("board")) log.turns.back().board = board->string();
    }
    if (const auto result = json.find("result")) log.outcome = parse_outcome(*result);
    return log;
}

}  // namespace petri
