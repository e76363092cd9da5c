#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "referee/games/cellularena/analysis/engine.h"
#include "referee/games/cellularena/analysis/game_analysis.h"

namespace petri {

// One analyst for all the pages, which answers them in turn. It starts when it is first asked, and after a failure.
class Adviser {
public:
    // Each of these throws Error if the analyst fails, or refuses the position.

    // Of the board after `turn`, as `replay --try` does.
    WhatIf weigh(const Playback& playback, int turn, int seat, const std::optional<Move>& tried);

    // Its result is kept for `analysis_of`.
    void analyse_game(const Playback& playback);

    std::shared_ptr<const Analysis> analysis_of(const Playback& playback) const;  // null if there is none

private:
    template <typename Use>
    auto with_engine(Use use);

    std::mutex engine_mutex_;
    std::unique_ptr<BuiltInEngine> engine_;
    mutable std::mutex analyses_mutex_;
    std::map<std::string, std::shared_ptr<const Analysis>> analyses_;  // by edition
};

}  // namespace petri
