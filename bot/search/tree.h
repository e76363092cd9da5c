#pragma once

// A tree search for simultaneous moves. At a node every organism of both players picks an action by its own
// statistics, as if it were alone in a PUCT search; together the picks name a child. A child is valued by the network
// on its first visit, and becomes a node on its second.

#include <cstdint>
#include <vector>

#include "bot/evaluation/policy_network.h"
#include "bot/evaluation/value_network.h"
#include "bot/search/history.h"
#include "bot/search/node.h"
#include "bot/search/tuning.h"

namespace petri {

struct Networks {
    ValueNetwork value;
    PolicyNetwork policy;

    explicit Networks(const Weights& weights) : value(weights), policy(weights) {}
};

constexpr int kNobody = -1;

class Tree {
public:
    // Once it has added `most_nodes`, a search goes on without growing deeper.
    Tree(const Networks& networks, const Tuning& tuning, int most_nodes);

    // Begins a new tree at `state`. With `explore`, a few unlikely actions are tried at the root too.
    void start(const State& state, std::uint64_t seed, bool explore = false);
    // Begins a turn: fades the history, and goes on from the last search's node for `state`, if there is one and the
    // `evaluations` to come have room. The root's slots may then differ from those of `state`.
    void resume(const State& state, std::uint64_t seed, int evaluations);
    // One descent from the root. If a player is `dozing`, its organisms all wait on the first turn.
    void simulate(int dozing = kNobody) { visit(*root_, dozing); }

    const Networks& networks() const { return networks_; }
    History& history() { return history_; }
    const Node& root() const { return *root_; }
#ifndef PETRI_SUBMISSION
    Node& root() { return *root_; }
#endif
    const std::vector<Node>& nodes() const { return nodes_; }
    int evaluations() const { return evaluations_; }
    bool has_choice(int player) const;

    // What each action of a choice is worth to its player, and how far the search has come to favour it, summing to 1.
    static Floats values(const Node& node, const Choice& choice);
    Floats preferences(const Choice& choice) const;

    // The most preferred actions at the root that go together. Training multiplies each choice by its `luck`.
    Picks decide(const Floats* luck = nullptr) const;
    JointAction actions(const Picks& picks) { return joint_action(*root_, picks); }
    // The child that they lead to, if it has become a node.
    const Node* child(const Picks& picks) {
        const std::size_t place = place_of(root(), picks);
        return filled_[place] ? edges_[place].node : nullptr;
    }

    // How far a node's results lie from their mean: the unit in which the search compares values.
    float spread(const Node& node) const;

private:
    // A child, in a hash table.
    struct Edge {
        std::uint64_t key = 0;
        Node* node = nullptr;
        float value = 0;
        bool ends_game = false;
    };

    void expect(int evaluations);
    Node& open(const State& state, float value, float temperature, unsigned noise_seed);
    float visit(Node& node, int dozing);
    float visit_child(Node& node, const Picks& picks);
    Picks select(const Node& node, int dozing);
    void record(Node& node, const Picks& picks, float value);

    std::size_t place_of(const Node& node, const Picks& picks);
    std::uint32_t random();
    const JointAction& joint_action(Node& node, const Picks& picks);

    const Networks& networks_;
    Tuning tuning_;
    History history_;
    State child_;  // these two are scratch, since making new ones for each child is slow
    JointAction joint_;
    std::vector<Node> nodes_;  // these two never outgrow their first capacity, so pointers into them hold
    std::vector<Choice> choices_;
    std::vector<Edge> edges_;
    std::vector<bool> filled_;  // for each edge. It stays in the cache, so a new child need not wait for the table
    Node* root_ = nullptr;
    std::size_t most_nodes_;
    std::size_t kept_nodes_ = 0;
    std::size_t edge_count_ = 0;
    std::uint64_t random_state_ = 0;
    int evaluations_ = 0;
};

}  // namespace petri
