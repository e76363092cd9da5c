#pragma once

// Once the players are sealed off from each other, each has a puzzle of its own: the most organs by the last turn, and
// then the most proteins. The search changes a Filling a little, plays it to the end, and keeps the change unless it is
// worse. The plan outlives the turn, so every turn's thought adds to it.

#include "bot/search/filling.h"

namespace petri {

// Whether neither player can ever touch the other, or a cell that the other can reach.
bool is_sealed(const State& state);

class SealedPlan {
public:
    // A trial takes about as long as this many evaluations of the tree.
    static constexpr int kEvaluationsPerTrial = 4;
    static constexpr double kWorthOfAProtein = 1e-7;  // an organ's is 1

    explicit SealedPlan(std::uint64_t seed = 0) : random_state_(seed) {}

    void resume(const State& state, int side);
    void try_a_change();

    JointAction move_in(const State& state) const { return best_.added_to({}, state, side_); }

    // Of what the player has at the end.
    double worth() const { return worth_; }

private:
    void change(Filling& filling);
    double worth_of(const Filling& filling) const;
    int random(int below);

    State state_;
    Filling best_;
    std::vector<Square> sources_;
    int side_ = 0;
    int enemys_most_ = 0;  // organs
    double worth_ = 0;
    std::uint64_t random_state_;
};

}  // namespace petri
