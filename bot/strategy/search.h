#pragma once

#include "bot/search/tree.h"
#include "bot/strategy/strategy.h"

namespace petri {

// The strong bot: a tree search guided by two networks that it learned by self-play. See docs/bot.md.
class Search : public Strategy {
public:
    Search(const Settings& settings, const Tuning& tuning);

    std::vector<Command> play(const TurnInput& input, Clock::time_point received) override;

private:
    // With a budget of evaluations, it ignores the deadline.
    void think(Clock::time_point deadline);
    // Called with the tree of the turn's main search.
    virtual void report(const Tree& /*tree*/, const JointAction& /*chosen*/) {}

    Networks networks_;
    Tree tree_;
    Settings settings_;
};

std::unique_ptr<Strategy> make_search(Settings& settings);

}  // namespace petri
