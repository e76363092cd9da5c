#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "bot/evaluation/policy_network.h"
#include "bot/model/moves.h"

namespace petri {

constexpr std::uint32_t kUnpayable = 0x7F;  // the cost of an unused lane

inline Floats normalised(Floats weights) { return weights / sum_of_lanes(weights); }

// One organism's statistics at a node, a lane for each action on its shortlist. Values are its own player's.
struct Choice {
    Shortlist list;
    Floats prior{};
    Floats hint{};  // until an action is tried, how much better than the node's mean it is taken to be
    Floats visits{};
    Floats mean{};
    Words costs{};  // as Purse packs them
    Ints codes{};   // both players' in one range; WAIT is a spare option on the organism's root

    int player() const { return list.actions[kWaitLane].player; }
    float sign() const { return sign_of(player()); }
    Floats used(Floats values, float otherwise) const { return costs == kUnpayable ? Floats{} + otherwise : values; }
    Floats below_best(Floats values) const { return values - values[best_lane(used(values, -1e9F))]; }
    void set_prior(float temperature, Floats bonus) {
        prior = normalised(used(rough_exp(below_best(list.logits / temperature + bonus)), 0));
    }
};

// The lane that each choice of a node took.
using Picks = std::array<std::uint8_t, std::size_t{2} * kSlots>;

// What a player has left for the turn, while its organisms choose one after another.
class Purse {
public:
    // A byte for each protein.
    static std::uint32_t pack(const Stock& stock) {
        std::uint32_t packed = 0;
        for (int i = 0; i < 4; ++i) packed |= std::min(stock.amounts[i], 2 * kSlots) << 8 * i;
        return packed;
    }

    explicit Purse(const Stock& stock) : stock_(pack(stock)) {}

    // Takes the action with the best score that can be paid for, on a cell that no other organism has taken.
    int take_best(const Choice& choice, Floats scores) {
        // That is mostly the best of all. Guessing so lets the processor go on to the next organism meanwhile.
        scores = choice.used(lane_max(scores, Floats{} + kRefused / 2), kRefused);
        for (;;) {
            const int lane = best_lane(scores);
            if (take(choice, lane)) return lane;
            scores = kLanes == lane ? Floats{} + kRefused : scores;
        }
    }

    // Returns whether the action could be had.
    bool take(const Choice& choice, int lane) {
        const Square target = choice.list.actions[lane].target;
        // A protein that falls short borrows the top bit of its byte.
        if ((~((stock_ | kTopBits) - choice.costs[lane]) & kTopBits) != 0 || taken_.has(target)) return false;
        stock_ -= choice.costs[lane];
        taken_.add(target);
        taken_.set_row(0, 0);  // all may WAIT
        return true;
    }

private:
    static constexpr std::uint32_t kTopBits = 0x80808080;
    static constexpr float kRefused = -1e30F;

    Bitboard taken_;
    std::uint32_t stock_;
};

// A position whose actions have been listed. Values are player 0's.
struct Node {
    State state;
    ParentChooser parents;
    Choice* choices = nullptr;  // one for each organism that can do more than wait
#ifndef PETRI_SUBMISSION
    const Node* parent = nullptr;  // for training
    Picks parent_picks{};
#endif
    int choice_count = 0;
    int visits = 1;
    float mean = 0;
    float variance = 0;

    explicit Node(const State& position) : state(position), parents(position) {}
    std::array<Purse, 2> purses() const { return {Purse(state.players[0].stock), Purse(state.players[1].stock)}; }
};

}  // namespace petri
