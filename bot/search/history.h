#pragma once

// What the search has learned about each action, at whatever node it was tried. Most nodes are visited once or twice,
// so their own statistics say nothing; but an action that did well elsewhere, or last turn, is likely to do well here.

#include <vector>

#include "bot/search/node.h"

namespace petri {

class History {
public:
    // Keeps this share of all that it knows.
    void fade(float kept) {
        for (auto* table : {&picked_, &expected_, &surprise_, &bonus_}) {
            for (float& amount : *table) amount *= kept;
        }
    }

    // `surprise` is how much better the result was for the choice's player than the node's mean, in spreads.
    // Adding each lane's prior is slow, so a `sampled` lane stands for all. It must be each of them equally often.
    void record(const Choice& choice, int lane, float surprise, int sampled) {
        ++picked_[choice.codes[lane]];
        surprise_[choice.codes[lane]] += surprise;
        expected_[choice.codes[sampled]] += kShortlist * choice.prior[sampled];
    }

    // The logits to add to the policy's. An action gains by good results, and by being picked more than its prior says.
    Floats advise(const Choice& choice, float weight) {
        const Floats picked = lanes_of(picked_, choice) + kDoubt;
        const Floats bonus = weight * (rough_log(picked / (lanes_of(expected_, choice) + kDoubt)) +
                                       kWorthOfASurprise * lanes_of(surprise_, choice) / picked);
        for (int lane = 0; lane < choice.list.size; ++lane) bonus_[choice.codes[lane]] = bonus[lane];
        return bonus;
    }

    // The latest advice on each action of a player, for drawing up shortlists.
    const float* bonuses(int player) const { return &bonus_[kActionCodes * player]; }

private:
    using Table = std::vector<float>;

    static constexpr float kDoubt = 9;  // every action starts with this many picks, all of them as expected
    static constexpr float kWorthOfASurprise = 1.5F;

    static Floats lanes_of(const Table& table, const Choice& choice) {
        Floats lanes{};
        for (int lane = 0; lane < kShortlist; ++lane) lanes[lane] = table[choice.codes[lane]];
        return lanes;
    }

    Table picked_ = Table(2 * kActionCodes);
    Table expected_ = picked_;
    Table surprise_ = picked_;
    Table bonus_ = picked_;
};

}  // namespace petri
