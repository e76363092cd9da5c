#pragma once

// An analysis as it is shown: on a film's frames, in words, and as JSON.

#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/analysis/game_analysis.h"
#include "referee/record/frame.h"

namespace petri {

void add_analysis(Film& film, const Analysis& analysis);

std::string analysis_in_words(const Analysis& analysis, const Playback& playback);
std::string what_if_in_words(const WhatIf& what_if);

// Completes "the move is ...".
std::string soundness_in_words(const WeighedMove& move, const WhatIf& what_if);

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
