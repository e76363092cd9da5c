#include "bot/evaluation/policy_network.h"

#include <algorithm>
#include <cstdint>

namespace petri {
namespace {

constexpr int kScoreUnit = 256;  // the score of a logit of 1
constexpr int kNoAction = INT32_MIN;

}  // namespace

PolicyNetwork::PolicyNetwork(const Weights& weights) {
    for (int unit = 0; unit < kPolicyLayer; ++unit) {
        for (int row = 0; row < kPolicyRows; ++row) rows_[row][unit / 16][unit % 16] = int{weights.rows[row][unit]};
    }
}

inline int PolicyNetwork::score(const Hidden& hidden, int head) const {
    Ints total{};
    for (std::size_t i = 0; i < hidden.size(); ++i)
        total += multiply_pairs(lane_max(hidden[i], Shorts{}), rows_[kHeadRows + head][i]);
    return std::clamp(sum_of_lanes(total) / (kWeightUnit * kWeightUnit / kScoreUnit), -100 * kScoreUnit,
                      100 * kScoreUnit);
}

[[gnu::flatten]] Shortlist PolicyNetwork::shortlist(const PolicyView& view, const Hidden& context, int player, int slot,
                                                    unsigned noise_seed, const float* bonuses) const {
    const Hidden organism = add_rows(context, Rows<1>{view.organism_row(slot)});
    const auto head_start = [&](int code) {
        int bonus = bonuses != nullptr ? kScoreUnit * bonuses[code] : 0;
#ifndef PETRI_SUBMISSION
        // Noise is the leading zeros of a hash: each further logit of it is half as likely.
        if (noise_seed != 0) bonus += kScoreUnit * __builtin_clz((code ^ noise_seed) * 0x9E3779B1U | 1U << 20);
#endif
        return bonus;
    };

    // The best actions are kept in order, without a branch. Each is one integer: its score, above its code.
    Ints best = Ints{} + kNoAction;
    const auto offer = [&](Square target, unsigned options) {
        const Hidden site = add_rows(organism, view.target_rows(target));
        for (const unsigned option : SetBits{options}) {
            const int code = target * kOptions + option;
            const int worth = score(add_rows(site, view.organ_rows(target, option)), int(type_of(option)));
            const Ints key = Ints{} + ((worth + head_start(code)) * kActionCodes + code);
            best = lane_max(best, kLanes == 0 ? key : lane_min(shuffled(best, kLanes - 1), key));
        }
    };
    const MoveGenerator& moves = view.moves();
    moves.growth_targets(slot).for_each([&](Square target) { offer(target, moves.options_at(target)); });
    moves.spore_targets(slot).for_each([&](Square target) { offer(target, 1U << option_of(OrganType::Root)); });

    Shortlist list{{}, {}, 1};
    list.actions.fill(wait_of(player, slot));
    list.logits[kWaitLane] = score(add_rows(organism, Rows<1>{kTypeRows + kWaitHead}), kWaitHead);
    for (; list.size < kShortlist && best[list.size - 1] != kNoAction; ++list.size) {
        const int key = best[list.size - 1];
        const int code = key & (kActionCodes - 1);
        Action& action = list.actions[list.size];
        action.target = code / kOptions;
        action.type = type_of(code % kOptions);
        action.facing = kDirections[code % 4];
        const int worth = (key - code) / kActionCodes - head_start(code);
        list.logits[list.size] = worth;
    }
    list.logits /= kScoreUnit;
    return list;
}

}  // namespace petri
