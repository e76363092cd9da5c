#include "referee/record/puzzle_setup.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/record/fact.h"
#include "referee/support/json_reader.h"

namespace petri {
namespace {

Coord event_cell(const JsonValue& json) {
    const auto pair = json.at("cell").items(2);
    return {pair[0].integer(-kFarthestCell, kFarthestCell), pair[1].integer(-kFarthestCell, kFarthestCell)};
}

}  // namespace

std::optional<Puzzle> puzzle_named(std::string_view name) {
    const auto* found = std::ranges::find(kPuzzleNames, name);
    if (found == kPuzzleNames.end()) return std::nullopt;
    return static_cast<Puzzle>(found - kPuzzleNames.begin());
}

std::string number_or_none(std::optional<std::int64_t> answer) { return answer ? std::to_string(*answer) : "none"; }

PuzzleOptions read_puzzle_options(Puzzle puzzle, const JsonValue& json) {
    PuzzleOptions options;
    std::vector<std::string_view> known;
    for (const PuzzleOption& option : kPuzzleOptions) {
        if (option.puzzle != puzzle) continue;
        known.push_back(option.name);
        if (const auto given = json.find(option.name)) {
            options.*option.value = given->integer64(option.lowest, option.highest);
        }
    }
    json.allow_only(known);
    return options;
}

PuzzleEvent read_puzzle_event(Puzzle puzzle, const JsonValue& json, int step) {
    const std::string_view expected = event_name(puzzle);
    if (json.at("do").string() != expected) {
        json.at("do").fail(fmt::format("the one event of {} is '{}'", name_of(puzzle), expected));
    }
    PuzzleEvent event{.step = step};
    switch (puzzle) {
        case Puzzle::Immune: {
            json.allow_only({"step", "do", "army", "by"});
            const std::string army = json.at("army").string();
            if (army != "immune" && army != "infection") json.at("army").fail("expected 'immune' or 'infection'");
            event.for_infection = army == "infection";
            event.amount = json.at("by").integer64(1, kLargestBoost);
            break;
        }
        case Puzzle::Lobby:
            json.allow_only({"step", "day", "do", "cell"});
            event.cell = event_cell(json);
            break;
        case Puzzle::Octopus:
            json.allow_only({"step", "do", "cell", "by"});
            event.cell = event_cell(json);
            event.amount = json.at("by").integer64(1, 9);
            break;
        case Puzzle::Blizzard:
            json.allow_only({"step", "do", "moves"});
            event.moves = json.at("moves").string();
            if (event.moves.empty() || event.moves.find_first_not_of("NESW.") != std::string::npos) {
                json.at("moves").fail("expected letters of NESW, and '.' for a minute's wait");
            }
            break;
    }
    return event;
}

}  // namespace petri
