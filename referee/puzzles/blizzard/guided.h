#pragma once

#include "referee/puzzles/blizzard/expedition.h"
#include "referee/puzzles/common/entrant.h"

namespace petri::blizzard {

// An entrant moves the traveller, a minute at a time. docs/scenarios.md has the protocol.
class GuidedExpedition : public Expedition {
public:
    GuidedExpedition(const Valley& valley, const PuzzleOptions& options, AskEntrant ask);

    void advance() override;
    bool finished() const override { return !verdict_.words.empty(); }

    const Verdict& verdict() const { return verdict_; }

private:
    std::string briefing() const;
    void obey(std::string_view order);
    void judge_position();
    void conclude(Status status, const std::string& words);

    AskEntrant ask_;
    PuzzleOptions options_;
    Verdict verdict_;
};

}  // namespace petri::blizzard
