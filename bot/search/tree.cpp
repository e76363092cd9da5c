// One descent, from the root to a position that has not been seen, and back:
//
//   Step 1. Select   Every organism of both players picks an action, by its own statistics.
//   Step 2. Follow   The picks together name a child. If that is a node, go on from there.
//   Step 3. Repeat   If the child ends the game, or the tree is full, its known value is the result.
//   Step 4. Expand   On its second visit a child becomes a node, and the descent goes on through it.
//   Step 5. Evaluate On its first visit a child is only valued, by the network. That is the result.
//   Step 6. Back up  Each node on the path, and each pick made there, takes the result into its mean.
//
// Values are player 0's, but in a Choice, where they are its own player's. They are compared in *spreads*, the standard
// deviation of a node's results, so that one tuning serves a wild fight and a quiet count alike.

#include "bot/search/tree.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace petri {
namespace {

constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;  // multiplying by it mixes bits well
constexpr float kFirstSpread = 0.06F;  // of a node in an even game, until it has results of its own
constexpr float kSpreadRecency = 16;   // about how many results that first spread counts for

}  // namespace

// ---- Before the descents ----

// Nodes point at each other and at their choices, so all the room is reserved now. It costs nothing until it is used.
Tree::Tree(const Networks& networks, const Tuning& tuning, int most_nodes)
    : networks_(networks), tuning_(tuning), most_nodes_(most_nodes) {
    nodes_.reserve(3 * most_nodes_);
    choices_.reserve(24 * most_nodes_ + Picks().size());
    expect(2 * most_nodes);
}

// Sizes the table of children. One that is too large misses the cache.
void Tree::expect(int evaluations) {
    int edges = 1024;
    while (edges < 4 * evaluations) edges *= 2;
    edges_.resize(edges);
}

void Tree::start(const State& state, std::uint64_t seed, bool explore) {
    nodes_.clear();
    choices_.clear();
    filled_.assign(edges_.size(), false);
    kept_nodes_ = edge_count_ = 0;
    evaluations_ = 1;
    random_state_ = seed;
    const float value = networks_.value.estimate(state);
    root_ = &open(state, value, tuning_.root_temperature, explore ? random() | 1 : 0);
}

void Tree::resume(const State& state, std::uint64_t seed, int evaluations) {
    history_.fade(tuning_.history_kept);

    // Several paths may lead to this position; the node with the most visits knows it best. Nothing is ever freed, so
    // the old tree is kept only while there is room beside it. One that the first turn filled lasts for a few more.
    root_ = nullptr;
    kept_nodes_ = nodes_.size();
    if (kept_nodes_ <= most_nodes_ * 4 / 3 && edge_count_ + evaluations < edges_.size() / 2) {
        for (Node& node : nodes_) {
            if ((root_ == nullptr || node.visits > root_->visits) && node.state.is_like(state)) root_ = &node;
        }
    }
    if (root_ == nullptr) {
        expect(evaluations);
        start(state, seed);
    }

    // The root has most of the visits to share out, so its priors are flatter, and take the history's latest advice.
    evaluations_ = 1;
    for (int index = 0; index < root_->choice_count; ++index) {
        Choice& choice = root_->choices[index];
        choice.set_prior(tuning_.root_temperature, history_.advise(choice, tuning_.history_weight));
    }
}

// ---- One descent ----

float Tree::visit(Node& node, int dozing) {
    const Picks picks = select(node, dozing);      // step 1
    const float value = visit_child(node, picks);  // steps 2 to 5
    record(node, picks, value);                    // step 6
    return value;
}

// Step 1. Select. The joint actions are too many to list, so each organism chooses as if it were alone: by an action's
// value, plus a bonus that follows its prior and shrinks as it is tried (PUCT). All eight lanes are scored at once.
// A player's organisms share one stock, so they choose in turn, from a random one, since the first has it all to spend.
Picks Tree::select(const Node& node, int dozing) {
    Picks picks{};
    auto purses = node.purses();
    const float curiosity = tuning_.exploration * spread(node) * std::sqrt(float(node.visits));
    int index = std::uint64_t{random()} * node.choice_count >> 32;
    for (int left = node.choice_count; left > 0; --left) {
        const Choice& choice = node.choices[index];
        const Floats scores = values(node, choice) + curiosity * choice.prior / (choice.visits + 1);
        if (choice.player() != dozing) picks[index] = purses[choice.player()].take_best(choice, scores);
        index = index + 1 == node.choice_count ? 0 : index + 1;
    }
    return picks;
}

float Tree::visit_child(Node& node, const Picks& picks) {
    // Step 2. Follow. The picks are the child's key in a hash table.
    const std::size_t place = place_of(node, picks);
    const bool was_seen = filled_[place];
    Edge& edge = edges_[place];
    if (was_seen && edge.node != nullptr) return visit(*edge.node, kNobody);

    // Step 3. Repeat. It counts as an evaluation, so that a budget of them runs out in any position.
    const bool has_room =
        nodes_.size() < kept_nodes_ + most_nodes_ && choices_.size() + picks.size() <= choices_.capacity();
    if (was_seen && (edge.ends_game || !has_room)) {
        ++evaluations_;
        return edge.value;
    }

    // The table keeps no position, so the turn is played on both visits.
    // On CodinGame an assignment would be dozens of calls, which only copy bytes too.
    // NOLINTNEXTLINE(bugprone-undefined-memory-manipulation)
    std::memcpy(static_cast<void*>(&child_), &node.state, sizeof child_);
    child_.play(joint_action(node, picks));

    // Step 4. Expand. Listing the actions is slow, and most children are never seen twice.
    if (was_seen) {
        edge.node = &open(child_, edge.value, tuning_.temperature, 0);
#ifndef PETRI_SUBMISSION
        edge.node->parent = &node;
        edge.node->parent_picks = picks;
#endif
        return visit(*edge.node, kNobody);
    }

    // Step 5. Evaluate. The table is never more than half filled, which keeps its probes short.
    const float value = networks_.value.evaluate(child_);
    ++evaluations_;
    if (2 * edge_count_ < edges_.size()) {
        ++edge_count_;
        filled_[place] = true;
        edge = {edge.key, nullptr, value, child_.is_over()};
    }
    return value;
}

// Step 4, in detail: makes a node of a position that the network has valued.
Node& Tree::open(const State& state, float value, float temperature, unsigned noise_seed) {
    // 4a. That value is its first result. The more decided the game, the less the later ones will differ from it.
    Node& node = nodes_.emplace_back(state);
    node.choices = choices_.data() + choices_.size();
    node.mean = value;
    const float first_spread = kFirstSpread * (1 - value * value);
    node.variance = first_spread * first_spread;

    const Survey survey(state);
    for (const int player : {0, 1}) {
        const PolicyView view(state, survey, player);
        const auto context = networks_.policy.context(view);
        for (const int slot : state.players[player].slots()) {
            // 4b. The policy draws up each organism's shortlist. One that can only wait needs no statistics.
            Choice choice{
                networks_.policy.shortlist(view, context, player, slot, noise_seed, history_.bonuses(player))};
            if (choice.list.size == 1) continue;

            // 4c. Each action gets its cost, for the purse, and its code, by which the history knows it at any node.
            for (int lane = 1; lane < kShortlist; ++lane) {
                const Action& action = choice.list.actions[lane];
                choice.costs[lane] = lane < choice.list.size ? Purse::pack(cost_of(action.type)) : kUnpayable;
                choice.codes[lane] = kOptions * action.target + option_of(action.type, int(action.facing));
            }
            (state.organism(player, slot) & state.all(OrganType::Root)).for_each([&](Square root) {
                choice.codes[kWaitLane] = kOptions * root + kOptions - 1;
            });
            choice.codes += kActionCodes * player;

            // 4d. The policy and the history give the priors. Until it is tried, an action is taken to be a little
            // worse than the node, the more so the less the policy likes it.
            choice.set_prior(temperature, history_.advise(choice, tuning_.history_weight));
            choice.hint = choice.below_best(choice.list.logits) * (tuning_.untried_penalty * spread(node));
            choices_.push_back(choice);
            ++node.choice_count;
        }
    }
    return node;
}

// Step 6. Back up. Late results count for more, since they come from better play below.
void Tree::record(Node& node, const Picks& picks, float value) {
    // 6a. The node's mean and variance move towards the result.
    const float recency = tuning_.recency;
    const float surprise = value - node.mean;
    node.mean += surprise * recency / (node.visits + recency);
    node.variance += (surprise * surprise - node.variance) * 2 / (node.visits + kSpreadRecency);
    ++node.visits;

    // 6b. Every pick takes the whole credit or blame; over many visits, the others' parts in it average out.
    // The history hears of it too, and tells the nodes that are opened later.
    const float spreads = surprise / spread(node);
    for (int index = 0; index < node.choice_count; ++index) {
        Choice& choice = node.choices[index];
        const int lane = picks[index];
        choice.mean[lane] += (choice.sign() * value - choice.mean[lane]) * recency / (choice.visits[lane] + recency);
        choice.visits[lane] += 1;
        history_.record(choice, lane, choice.sign() * spreads, (evaluations_ + index) % kShortlist);
    }
}

// ---- After the descents: the move ----

// Visits alone lag behind a late discovery, and means alone trust a lucky few. So an action's visits are discounted by
// how far its mean falls short of the best. The prior stands in for visits while there are hardly any.
Floats Tree::preferences(const Choice& choice) const {
    const Floats attention = choice.visits + choice.prior * std::sqrt(float(root().visits));
    const Floats shortfall = choice.below_best(values(root(), choice)) / (tuning_.choice_temperature * spread(root()));
    return normalised(attention * rough_exp(shortfall));
}

// The stock may not pay for every organism's favourite, so those that would lose most by waiting are served first.
Picks Tree::decide(const Floats* luck) const {
    const Node& node = *root_;
    std::vector<std::pair<float, int>> queue;
    for (int index = 0; index < node.choice_count; ++index) {
        const Choice& choice = node.choices[index];
        const Floats worth = values(node, choice);
        queue.emplace_back(worth[kWaitLane] - worth[best_lane(preferences(choice))], index);
    }
    std::sort(queue.begin(), queue.end());
    Picks picks{};
    auto purses = node.purses();
    for (const auto& [urgency, index] : queue) {
        const Choice& choice = node.choices[index];
        picks[index] = purses[choice.player()].take_best(
            choice, preferences(choice) * (luck != nullptr ? luck[index] : Floats{} + 1));
    }
    return picks;
}

// ---- What the steps share ----

Floats Tree::values(const Node& node, const Choice& choice) {
    return choice.visits > 0 ? choice.mean : choice.sign() * node.mean + choice.hint;
}

float Tree::spread(const Node& node) const { return std::sqrt(node.variance) + tuning_.least_spread; }

bool Tree::has_choice(int player) const {
    for (int index = 0; index < root_->choice_count; ++index) {
        if (root_->choices[index].player() == player) return true;
    }
    return false;
}

// A child that is not in the table gets an empty entry, which is its own only once it is marked as filled.
std::size_t Tree::place_of(const Node& node, const Picks& picks) {
    std::uint64_t key = &node - nodes_.data();
    for (int i = 0; i < std::max(node.choice_count, 1); i += 8) {
        key = (key * kGoldenRatio + load<std::uint64_t>(&picks[i])) * kGoldenRatio;
        key ^= key >> 29;
    }
    const std::size_t last = edges_.size() - 1;
    std::size_t place = key >> 20 & last;
    while (filled_[place] && edges_[place].key != key) place = (place + 1) & last;
    edges_[place].key = key;
    return place;
}

// An action's parent is chosen when it is first played: most never are.
const JointAction& Tree::joint_action(Node& node, const Picks& picks) {
    joint_.size = 0;
    for (int index = 0; index < node.choice_count; ++index) {
        Action& action = node.choices[index].list.actions[picks[index]];
        if (!action.waits() && action.parent == 0) action.parent = node.parents.parent_for(node.state, action);
        joint_.add(action);
    }
    return joint_;
}

// The same numbers on every machine, which the standard distributions do not promise.
std::uint32_t Tree::random() {
    random_state_ += kGoldenRatio;
    return (random_state_ ^ random_state_ >> 31) * kGoldenRatio >> 32;
}

}  // namespace petri
