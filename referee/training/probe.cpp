#include "referee/training/probe.h"

namespace petri {
namespace {

constexpr float kLeastProbedPrior = 0.008F;
constexpr float kProbeTemperature = 2.5F;
constexpr float kTrustInAProbe = 0.7F;

// Choice `first`, if there is one, takes `lane`, and the others their favourites among what is left.
Picks favourites(const Node& node, int first = -1, int lane = 0) {
    Picks picks{};
    auto purses = node.purses();
    if (first >= 0) {
        picks[first] = lane;
        purses[node.choices[first].player()].take(node.choices[first], lane);
    }
    for (int index = 0; index < node.choice_count; ++index) {
        const Choice& choice = node.choices[index];
        if (index != first) picks[index] = purses[choice.player()].take_best(choice, choice.list.logits);
    }
    return picks;
}

}  // namespace

float value_after(Tree& tree, const Picks& picks) {
    State child = tree.root().state;
    child.play(tree.actions(picks));
    return tree.networks().value.evaluate(child);
}

void probe_root(Tree& tree) {
    Node& root = tree.root();
    const Picks usual = favourites(root);
    const float usual_value = value_after(tree, usual);
    for (int index = 0; index < root.choice_count; ++index) {
        Choice& choice = root.choices[index];
        Floats gains = choice.hint;
        gains[usual[index]] = 0;
        for (int lane = 0; lane < choice.list.size; ++lane) {
            if (choice.prior[lane] < kLeastProbedPrior || lane == usual[index]) continue;
            gains[lane] = choice.sign() * (value_after(tree, favourites(root, index, lane)) - usual_value);
            choice.hint[lane] = kTrustInAProbe * gains[lane];
        }
        choice.prior =
            normalised(choice.prior * rough_exp(choice.below_best(gains) / (kProbeTemperature * tree.spread(root))));
    }
}

}  // namespace petri
