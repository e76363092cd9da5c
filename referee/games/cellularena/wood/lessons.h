#pragma once

// Each Wood league teaches one organ. A lesson is what its statement asks for, as steps that a game shows or does not.

#include <string_view>
#include <vector>

#include "referee/games/cellularena/replay/playback.h"

namespace petri {

constexpr int kWoodLeagues = 4;

struct LessonStep {
    std::string_view name;   // for programs
    std::string_view words;  // completes "the bot does not ..."
    bool (*is_done)(const Playback& game, int seat);
};

struct Lesson {
    int league = 0;
    std::string_view name;  // on CodinGame, which counts down
    std::string_view task;
    std::vector<LessonStep> steps;  // in the order in which a beginner would get them right
};

// For a league from 1 to kWoodLeagues.
const Lesson& lesson_of(int league);

}  // namespace petri
