#include "referee/scenario/from_replay.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "referee/games/cellularena/rules/map_file.h"
#include "referee/scenario/scenario.h"
#include "referee/support/json_writer.h"
#include "referee/support/text_file.h"
#include "shared/protocol/command_writer.h"

namespace petri {
namespace {

// The command without its message, and with its organ named by cell.
std::string scripted_command(Command command, const Board& board) {
    command.message.clear();
    std::string text = to_text(command);
    const auto cell = command.verb == Verb::Wait ? std::nullopt : find_organ(board, command.organ_id);
    if (!cell) return text;
    return text.replace(text.find(' ') + 1, std::to_string(command.organ_id).size(),
                        fmt::format("@{},{}", cell->x, cell->y));
}

void add_move(std::vector<std::string>& events, const Playback& playback, int turn, int seat, const Move& move) {
    if (const Stock gift = turn <= playback.last_turn() ? playback.played(turn, seat).gift : Stock{}; gift != Stock{}) {
        events.push_back(to_text(Json{{"step", turn}, {"do", "give"}, {"seat", seat}, {"proteins", gift.amounts}}));
    }
    std::vector<std::string> commands;
    for (const Command& command : move)
        commands.push_back(scripted_command(command, playback.position_after(turn - 1).board));
    events.push_back(to_text(Json{{"step", turn}, {"do", "play"}, {"seat", seat}, {"commands", commands}}));
}

// None for a forfeit, or past the log's end.
Move recorded_move(const Playback& playback, int turn, int seat) {
    if (turn > playback.last_turn() || playback.played(turn, seat).answer.status != Status::Ok) return {};
    return playback.move(turn, seat);
}

// A line an item, to be edited by hand.
std::string list_text(const std::vector<std::string>& items) {
    return items.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(items, ",\n    "));
}

}  // namespace

double Exercise::allowance() const {
    constexpr double kMostAllowed = 0.25;
    return std::round(100 * std::clamp(played_cost / 2, kSmallestMistake, kMostAllowed)) / 100;
}

Exercise exercise_at(const Playback& playback, int turn, int seat, const Move& solution) {
    const Move played = recorded_move(playback, turn, seat);
    return {turn, seat, solution,
            played.empty() ? 0 : cost_beside(playback.position_for(turn), seat, played, solution)};
}

std::string scenario_text(const Playback& playback, const Exercise& exercise, const std::string& about) {
    const std::string map = map_text(playback.position_after(playback.start()));
    std::vector<std::string> input;
    for (const std::string_view line : lines_of(map)) input.push_back(to_text(Json(line)));

    std::vector<std::string> events;
    for (int turn = playback.start() + 1; turn <= exercise.turn; ++turn) {
        for (const int seat : kSeats) {
            const bool is_solution = turn == exercise.turn && seat == exercise.seat;
            add_move(events, playback, turn, seat,
                     is_solution ? exercise.solution : recorded_move(playback, turn, seat));
        }
    }

    const MatchSetup& setup = playback.log().setup;
    const std::string title = fmt::format("{} against {}, turn {}", setup.names[exercise.seat],
                                          setup.names[1 - exercise.seat], exercise.turn);
    const Json options{
        {"seat", exercise.seat}, {"turns", exercise.turn - playback.start()}, {"bot_from", exercise.turn}};
    const Json limits{{"turn_ms", setup.limits.turn}, {"first_turn_ms", setup.limits.first_turn}};
    const Json expectation{{"step", exercise.turn}, {kCostFact, {{"at_most", exercise.allowance()}}}};
    return fmt::format(R"({{
  "format": "{}",
  "version": {},
  "arena": "cellularena",
  "title": {},
  "about": {},
  "input": {},
  "options": {},
  "limits": {},
  "script": {},
  "expect": {}
}}
)",
                       kScenarioFormat, kScenarioVersion, to_text(Json(title)), to_text(Json(about)), list_text(input),
                       to_text(options), to_text(limits), list_text(events), list_text({to_text(expectation)}));
}

}  // namespace petri
