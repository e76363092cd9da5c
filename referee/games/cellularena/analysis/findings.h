#pragma once

#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/analysis/game_analysis.h"

namespace petri {

// What `petri replay` was asked to find out about a game.
struct Findings {
    bool checked = false;
    std::optional<std::string> difference;  // between the record and the rules
    std::vector<Rerun> reruns;
    std::optional<Analysis> analysis;
    std::optional<WhatIf> what_if;
};

// What `petri match --json` prints, with a field for each finding.
std::string findings_json(const Playback& playback, const Findings& findings);

}  // namespace petri
