#include "referee/scenario/from_replay.h"

#include <fmt/format.h>

#include "referee/cellularena/map_file.h"
#include "referee/scenario/scenario.h"
#include "referee/support/json_writer.h"
#include "referee/support/text_file.h"
#include "shared/protocol/command_parser.h"
#include "shared/protocol/command_writer.h"

namespace petri {
namespace {

// The command without its message, and with its organ named by cell.
std::string scripted_command(const std::string& line, const Board& board) {
    Command command = parse_command(line).value_or(Command{});
    command.message.clear();
    std::string text = to_text(command);
    const auto cell = command.verb == Verb::Wait ? std::nullopt : find_organ(board, command.organ_id);
    if (!cell) return text;
    return text.replace(text.find(' ') + 1, std::to_string(command.organ_id).size(),
                        fmt::format("@{},{}", cell->x, cell->y));
}

void add_turn(std::vector<std::string>& events, const Playback& playback, int turn) {
    for (const int seat : kSeats) {
        const PlayerTurn& played = playback.played(turn, seat);
        if (played.gift != Stock{}) {
            events.push_back(
                to_text(Json{{"step", turn}, {"do", "give"}, {"seat", seat}, {"proteins", played.gift.amounts}}));
        }
        std::vector<std::string> commands;
        commands.reserve(played.answer.lines.size());
        for (const std::string& line : played.answer.lines) {
            commands.push_back(scripted_command(line, playback.position_after(turn - 1).board));
        }
        events.push_back(to_text(Json{{"step", turn}, {"do", "play"}, {"seat", seat}, {"commands", commands}}));
    }
}

// A forfeit cannot be scripted, so the script stops before one.
int last_scripted_turn(const Playback& playback, int turn) {
    constexpr int kMostTurns = 10;
    int last = turn;
    while (last < std::min(turn + kMostTurns, playback.last_turn()) &&
           playback.played(last + 1, 0).answer.status == Status::Ok &&
           playback.played(last + 1, 1).answer.status == Status::Ok) {
        ++last;
    }
    return last;
}

// A line an item, to be edited by hand.
std::string list_text(const std::vector<std::string>& items) {
    return items.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(items, ",\n    "));
}

}  // namespace

std::string scenario_text(const Playback& playback, int turn, int seat) {
    const std::string map = map_text(playback.position_after(turn));
    std::vector<std::string> input;
    for (const std::string_view line : lines_of(map)) input.push_back(to_text(Json(line)));

    const int last = last_scripted_turn(playback, turn);
    std::vector<std::string> events;
    for (int next = turn + 1; next <= last; ++next) add_turn(events, playback, next);

    const Board& board = playback.position_after(last).board;
    const Json lead{{"at_least", count_organs(board, seat) - count_organs(board, 1 - seat)}};
    // With no turn left to script, the position itself is all that is known.
    const Json expectation{{"step", last > turn ? Json("end") : Json(turn)}, {"lead", lead}};
    const auto& names = playback.log().setup.names;
    return fmt::format(R"({{
  "format": "{}",
  "version": {},
  "arena": "cellularena",
  "title": {},
  "input": {},
  "options": {},
  "script": {},
  "expect": {}
}}
)",
                       kScenarioFormat, kScenarioVersion,
                       to_text(Json(fmt::format("{} against {}, after turn {}", names[seat], names[1 - seat], turn))),
                       list_text(input), to_text(Json{{"seat", seat}, {"turns", std::max(1, last - turn)}}),
                       list_text(events), list_text({to_text(expectation)}));
}

}  // namespace petri
