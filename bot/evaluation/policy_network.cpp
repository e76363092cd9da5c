#include "bot/evaluation/policy_network.h"

#include <algorithm>
#include <limits>

namespace petri {
namespace {

constexpr int kScoreUnit = 256;  // the score of a logit of 1

// Keeps the best actions in order, without a branch. Each is one integer: its score, above its target and option.
class Ranking {
public:
    Ranking(unsigned noise_seed, const float* bonuses) : noise_seed_(noise_seed), bonuses_(bonuses) {}

    void offer(Square target, int option, int score) {
        const int code = target * kOptions + option;
        const Ints key = Ints{} + ((score + head_start(code)) * kActionCodes + code);
        keys_ = lane_max(keys_, kLanes == 0 ? key : lane_min(shuffled(keys_, kLanes - 1), key));
    }

    void append_to(Shortlist& list) const {
        for (int rank = 0; list.size < kShortlist && keys_[rank] != kNone; ++rank, ++list.size) {
            const int code = keys_[rank] & (kActionCodes - 1);
            const int score = (keys_[rank] - code) / kActionCodes - head_start(code);
            Action& action = list.actions[list.size];
            action.target = std::int16_t(code / kOptions);
            action.type = type_of(code % kOptions);
            action.facing = kDirections[code % 4];
            list.logits[list.size] = float(score) / kScoreUnit;
        }
    }

private:
    static constexpr int kNone = std::numeric_limits<int>::min();

    // Noise is the leading zeros of a hash: each further logit of it is half as likely.
    int head_start(int code) const {
        const int noise = noise_seed_ == 0 ? 0 : __builtin_clz((code ^ noise_seed_) * 0x9E3779B1U | 1U << 20);
        return kScoreUnit * noise + (bonuses_ != nullptr ? int(kScoreUnit * bonuses_[code]) : 0);
    }

    Ints keys_ = Ints{} + kNone;
    unsigned noise_seed_;
    const float* bonuses_;
};

}  // namespace

PolicyNetwork::PolicyNetwork(const Weights& weights) {
    for (int unit = 0; unit < kPolicyLayer; ++unit) {
        for (int row = 0; row < kPolicyRows; ++row)
            rows_[row][unit / 16][unit % 16] = std::int16_t{weights.rows[row][unit]};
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
    Ranking ranking(noise_seed, bonuses);
    const auto offer = [&](std::size_t target, unsigned options) {
        const Hidden site = add_rows(organism, view.target_rows(target));
        for (; options != 0; options &= options - 1) {
            const unsigned option = __builtin_ctz(options);
            ranking.offer(target, option, score(add_rows(site, view.organ_rows(target, option)), int(type_of(option))));
        }
    };
    view.moves().growth_targets(slot).for_each([&](Square target) { offer(target, view.moves().options_at(target)); });
    view.moves().spore_targets(slot).for_each([&](Square target) { offer(target, 1U << option_of(OrganType::Root)); });

    Shortlist list{{}, {}, 1};
    list.actions.fill(wait_of(player, slot));
    list.logits[kWaitLane] = float(score(add_rows(organism, Rows<1>{kTypeRows + kWaitHead}), kWaitHead)) / kScoreUnit;
    ranking.append_to(list);
    return list;
}

}  // namespace petri
