#include "referee/games/transcript/transcript_json.h"

#include <fmt/core.h>

#include "referee/process/line_queue.h"
#include "referee/record/log_format.h"
#include "referee/support/json_writer.h"

namespace petri {
namespace {

Json turn_json(const Transcript::Turn& turn, std::size_t number) {
    Json json{{"turn", number}, {"exchanges", Json::array()}, {"summary", turn.summary}, {"tooltips", Json::array()}};
    for (const Exchange& exchange : turn.exchanges) {
        Json& entry = json["exchanges"].emplace_back(Json{{"seat", exchange.seat},
                                                          {"input", exchange.input},
                                                          {"wanted", exchange.lines},
                                                          {"limit_ms", exchange.limit_ms}});
        entry.update(json_of(exchange.answer));
    }
    for (const auto& [seat, text] : turn.tooltips) json["tooltips"].push_back({{"seat", seat}, {"text", text}});
    return json;
}

Transcript::Turn parse_turn(const JsonValue& json, int players) {
    constexpr int kMostLines = LineQueue::kLargestAnswer;
    Transcript::Turn turn{.summary = json.at("summary").string()};
    for (const JsonValue& entry : json.at("exchanges").items()) {
        turn.exchanges.push_back({entry.at("seat").integer(0, players - 1), entry.at("input").string(),
                                  entry.at("wanted").integer(0, kMostLines), entry.at("limit_ms").integer(),
                                  parse_answer(entry, kMostLines)});
    }
    for (const JsonValue& entry : json.at("tooltips").items())
        turn.tooltips.push_back({entry.at("seat").integer(-1), entry.at("text").string()});
    return turn;
}

}  // namespace

Json result_json(const Transcript& transcript) {
    const GameResult result = result_of(transcript);
    Json json{{"seed", std::to_string(transcript.seed)},
              {"league", transcript.conditions.league > 0 ? Json(transcript.conditions.league) : Json()},
              {"turns", value_or_null(result.turns)},
              {"scores", transcript.scores},
              {"ranks", Json::array()},
              {"winner", nullptr},
              {"ending", result.ending}};
    for (int index = 0; const GameResult::Seat& seat : result.seats) {
        const auto in_ms = [&](auto member) { return seat.times ? Json(*seat.times.*member / 1000.0) : Json(); };
        json["ranks"].push_back(seat.rank);
        if (seat.rank == 0 && std::ranges::count(result.seats, 0, &GameResult::Seat::rank) == 1) json["winner"] = index;
        json["players"].push_back({{"name", transcript.players[index++].name},
                                   {"status", status_in_words(seat)},
                                   {"problem", seat.has_forfeited() ? Json(seat.problem) : Json()},
                                   {"first_ms", in_ms(&GameResult::Times::first_us)},
                                   {"max_ms", in_ms(&GameResult::Times::max_us)},
                                   {"slow_turns", value_or_null(seat.slow_turns)},
                                   {"starved", value_or_null(seat.was_starved)}});
    }
    return json;
}

// A line a turn, so that grep and diff are of use.
std::string log_text(const Transcript& transcript) {
    const Conditions& conditions = transcript.conditions;
    Json head{{"format", kLogFormat},
              {"version", kLogVersion},
              {"arena", kTranscriptArena},
              {"id", std::to_string(transcript.id)},
              {"game", conditions.choice.path},
              {"referee", conditions.choice.command},
              {"build", transcript.build},
              {"parameters", conditions.choice.parameters},
              {"seed", std::to_string(transcript.seed)},
              {"league", conditions.league},
              {"turn_ms", conditions.limits.turn},
              {"first_turn_ms", conditions.limits.first_turn},
              {"properties", transcript.properties},
              {"fault", transcript.fault}};
    for (const auto& [name, given, stderr_text] : transcript.players)
        head["players"].push_back({{"name", name}, {"bot", given}, {"stderr", stderr_text}});
    std::string text = to_text(head);
    text.back() = ',';
    text += "\n\"turns\":[";
    for (std::size_t index = 0; index < transcript.turns.size(); ++index)
        text += (index == 0 ? "\n" : ",\n") + to_text(turn_json(transcript.turns[index], index + 1));
    return fmt::format("{}],\n\"views\":{},\n\"result\":{}}}\n", text, to_text(transcript.views),
                       to_text(transcript.scores.empty() ? Json() : result_json(transcript)));
}

Transcript parse_transcript(const JsonValue& json) {
    Transcript transcript{.id = json.at("id").seed(),
                          .build = json.at("build").string(),
                          .seed = json.at("seed").seed(),
                          .properties = json.at("properties").string(),
                          .fault = json.at("fault").string()};
    for (const JsonValue& player : json.at("players").items())
        transcript.players.push_back(
            {player.at("name").string(), player.at("bot").string(), player.at("stderr").string()});
    const auto players = static_cast<int>(transcript.players.size());
    if (players < 2 || players > kMostPlayers) json.at("players").fail(fmt::format("expected 2 to {}", kMostPlayers));
    const auto limit = [&](const char* key) { return json.at(key).integer(TimeLimits::kReferees); };
    transcript.conditions = {json.at("league").integer(),
                             {limit("turn_ms"), limit("first_turn_ms")},
                             players,
                             "",
                             {json.at("game").string(), json.at("referee").string()}};
    for (const JsonValue& parameter : json.at("parameters").items())
        transcript.conditions.choice.parameters.push_back(parameter.string());
    for (const JsonValue& turn : json.at("turns").items()) transcript.turns.push_back(parse_turn(turn, players));
    for (const JsonValue& view : json.at("views").items()) transcript.views.push_back(view.string());
    if (transcript.fault.empty()) {
        for (const JsonValue& score : json.at("result").at("scores").items(players))
            transcript.scores.push_back(score.integer(INT32_MIN));
    }
    return transcript;
}

}  // namespace petri
