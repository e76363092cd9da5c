#include "referee/record/foreign_results.h"

#include <fmt/core.h>

#include "referee/record/match_json.h"
#include "referee/record/match_summary.h"
#include "referee/support/json_writer.h"
#include "referee/support/text.h"

namespace petri {
namespace {

// Adds each "TAG name = value" in a bot's stderr. A later value replaces an earlier one.
void add_tagged_values(Json& values, const MatchLog& log, int seat, std::string_view tag) {
    for (const TurnRecord& turn : log.turns) {
        for (const std::string_view line : lines_of(turn.players[seat].answer.stderr_text)) {
            const std::size_t equals = line.find('=');
            if (!line.starts_with(tag) || equals == std::string::npos) continue;
            values[std::string(trimmed(line.substr(tag.size(), equals - tag.size())))] =
                trimmed(line.substr(equals + 1));
        }
    }
}

// Every value is a string: psyleague would truncate a float, and cgarena takes nothing else.
Json game_values(const MatchLog& log, const Board& board) {
    Json values{{"seed", std::to_string(log.setup.seed.value())},
                {"width", std::to_string(board.width())},
                {"height", std::to_string(board.height())},
                {"turns", std::to_string(last_turn_of(log))}};
    for (const int seat : {0, 1}) add_tagged_values(values, log, seat, "[TDATA]");
    return values;
}

Json player_values(const MatchLog& log, int seat) {
    Json values = Json::object();
    add_tagged_values(values, log, seat, "[PDATA]");
    return values;
}

Json ranks_and_errors(const MatchLog& log) {
    Json json;
    for (const int seat : {0, 1}) {
        json["ranks"].push_back(log.outcome.value().winner() == 1 - seat ? 1 : 0);
        json["errors"].push_back(summary_of(log, seat).status == Status::Ok ? 0 : 1);
    }
    return json;
}

}  // namespace

std::string runner_log_text(const MatchLog& log) {
    Json added;
    for (const int seat : {0, 1}) {
        added["scores"][std::to_string(seat)] = log.outcome.value().scores[seat];
        for (const TurnRecord& turn : log.turns) {
            const std::string& text = turn.players[seat].answer.stderr_text;
            added["errors"][std::to_string(seat)].push_back(text.empty() ? Json() : Json(text));
        }
    }
    std::string text = log_text(log);
    text.resize(text.rfind('}'));
    return text + ",\n" + to_text(added).substr(1) + "\n";
}

std::string brutaltester_result(const MatchLog& log) {
    const auto [first, second] = log.outcome.value().scores;
    return fmt::format("{}\n{}\nseed={}\n", first, second, log.setup.seed.value());
}

std::string psyleague_result(const MatchLog& log, const Board& board) {
    Json json = ranks_and_errors(log);
    json["test_data"] = game_values(log, board);
    json["player_data"] = Json::array({player_values(log, 0), player_values(log, 1)});
    return to_text(json) + "\n";
}

std::string cgarena_result(const MatchLog& log, const Board& board) {
    Json json = ranks_and_errors(log);
    const auto add_attributes = [&json](const Json& values, const Json& player) {
        for (const auto& item : values.items()) {
            json["attributes"].push_back(
                {{"name", item.key()}, {"player", player}, {"turn", nullptr}, {"value", item.value()}});
        }
    };
    add_attributes(game_values(log, board), nullptr);
    for (const int seat : {0, 1}) add_attributes(player_values(log, seat), seat);
    return to_text(json) + "\n";
}

}  // namespace petri
