#include "referee/games/cellularena/log/foreign_results.h"

#include <fmt/core.h>

#include <map>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/record/tagged_values.h"
#include "referee/support/json_writer.h"

namespace petri {
namespace {

// Every value is a string: psyleague would truncate a float, and cgarena takes nothing else.
std::vector<TaggedValue> game_values(const MatchLog& log, const Board& board) {
    return {{.name = "seed", .value = std::to_string(log.setup.seed.value())},
            {.name = "width", .value = std::to_string(board.width())},
            {.name = "height", .value = std::to_string(board.height())},
            {.name = "turns", .value = std::to_string(last_turn_of(log))}};
}

// Of a game or a player, by name and turn.
using ForeignValues = std::map<std::pair<std::string, std::optional<int>>, std::string>;

struct ForeignData {
    ForeignValues game;
    std::array<ForeignValues, 2> players;
};

// Of a value that is printed again, psyleague keeps the last and cgarena the first.
enum class Kept : std::uint8_t { First, Last };

void keep_value(ForeignValues& values, const TaggedValue& tagged, Kept kept) {
    const std::pair key(tagged.name, tagged.turn);
    if (!tagged.is_summed) {
        if (kept == Kept::Last || !values.contains(key)) values[key] = tagged.value;
    } else if (const auto added = number_in_tag(tagged.value)) {
        values[key] = fmt::format("{}", number_in_tag(values[key]).value_or(0) + *added);
    }
}

ForeignData foreign_data(const MatchLog& log, const Board& board, Kept kept) {
    ForeignData data;
    for (const int seat : {0, 1}) {
        for (const TaggedValue& tagged : tagged_values(stderr_by_turn(log, seat)))
            keep_value(tagged.is_of_player ? data.players[seat] : data.game, tagged, kept);
    }
    for (const TaggedValue& ours : game_values(log, board)) keep_value(data.game, ours, Kept::First);
    return data;
}

// psyleague has no values of a turn, and reads one word.
Json psyleague_values(const ForeignValues& values) {
    Json json = Json::object();
    for (const auto& [key, value] : values) {
        if (!key.second) json[key.first] = first_word_of(value);
    }
    return json;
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
    const ForeignData data = foreign_data(log, board, Kept::Last);
    json["test_data"] = psyleague_values(data.game);
    json["player_data"] = Json::array({psyleague_values(data.players[0]), psyleague_values(data.players[1])});
    return to_text(json) + "\n";
}

std::string cgarena_result(const MatchLog& log, const Board& board) {
    Json json = ranks_and_errors(log);
    const auto add_attributes = [&json](const ForeignValues& values, const Json& player) {
        for (const auto& [key, value] : values) {
            json["attributes"].push_back(
                {{"name", key.first}, {"player", player}, {"turn", value_or_null(key.second)}, {"value", value}});
        }
    };
    const ForeignData data = foreign_data(log, board, Kept::First);
    add_attributes(data.game, nullptr);
    for (const int seat : {0, 1}) add_attributes(data.players[seat], seat);
    return to_text(json) + "\n";
}

}  // namespace petri
