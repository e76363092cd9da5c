#pragma once

#include "bot/search/sealed_plan.h"
#include "bot/search/tree.h"
#include "bot/strategy/strategy.h"

namespace petri {

// The strong bot: a tree search guided by two networks that it learned by self-play. See docs/bot.md.
class Search : public Strategy {
public:
    Search(const Settings& settings, const Weights& weights, const Tuning& tuning);

    std::vector<Command> play(const TurnInput& input, Clock::time_point received) override;

protected:
    // The steps of a turn, for the workbench to build on. The first returns the most time to think for.
    Clock::duration begin_turn(const State& state, int turn);
    void think(Clock::time_point received, Clock::duration most);
    JointAction choose();
    std::uint64_t seed_for(int turn) const { return std::uint64_t(settings_.seed) * 1000 + turn; }

    Settings settings_;
    Networks networks_;
    Tree tree_;

private:
    float value() const { return sign_of(kMe) * tree_.root().mean; }
    Clock::duration time_needed(Clock::duration most) const;

    SealedPlan plan_;
    bool is_sealed_ = false;
    int turns_begun_ = 0;  // the first is not turn 1, in a game from a saved position
};

// What the search makes of the input. Slots go first to the organisms of `roots`.
inline State state_of(const TurnInput& input, const std::vector<int>& roots = {}) {
    return {input.board, input.stocks, std::min(input.turn, kLastTurn) - 1, roots};
}

std::unique_ptr<Strategy> make_search(Settings& settings);

}  // namespace petri
