#pragma once

// Which actions deserve the search's time. The hidden layer is the sum of the rows that an action's features pick, so
// what the actions of one player, or on one cell, have in common is added up only once.

#include <array>

#include "bot/evaluation/weights.h"

namespace petri {

constexpr int kShortlist = 8;  // one vector
constexpr int kWaitLane = 0;

// An action's code is kOptions * target + option.
constexpr int kOptions = 32;
constexpr int kActionCodes = kSquares * kOptions;

// An organism's best actions. WAIT is always among them.
struct alignas(32) Shortlist {
    Floats logits;
    std::array<Action, kShortlist> actions;  // without parents
    int size;
};

class alignas(32) PolicyNetwork {
public:
    using Hidden = std::array<Shorts, kPolicyLayer / 16>;

    explicit PolicyNetwork(const Weights& weights);

    // The part of the hidden layer that all of a player's actions share.
    Hidden context(const PolicyView& view) const { return add_rows({}, view.player_rows()); }

    // A `noise_seed` other than 0 gives unlikely actions a chance of a place, so that training can discover them.
    // `bonuses`, in logits for each code, count towards a place too. Neither changes the logits that are returned.
    Shortlist shortlist(const PolicyView& view, const Hidden& context, int player, int slot, unsigned noise_seed,
                        const float* bonuses = nullptr) const;

private:
    template <std::size_t Count>
    Hidden add_rows(Hidden sum, const Rows<Count>& rows) const {
#pragma GCC unroll 22
        for (const int row : rows) {
            for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += rows_[row][i];
        }
        return sum;
    }

    int score(const Hidden& hidden, int head) const;

    std::array<Hidden, kPolicyRows> rows_{};
};

}  // namespace petri
