#include "bot/workbench/candidates.h"

namespace petri::engine {
namespace {

Organism organism_with(const Tree& tree, const Choice& choice) {
    const Node& root = tree.root();
    Organism organism;
    (root.state.organism(kMe, choice.list.actions[kWaitLane].slot) & root.state.all(OrganType::Root))
        .for_each([&](Square square) { organism.root = coord_of(square); });
    Floats shares = tree.preferences(choice);
    for (int rank = 0; rank < choice.list.size; ++rank) {
        const int lane = best_lane(shares);
        Candidate candidate{std::nullopt, int(choice.visits[lane]), shares[lane], Tree::values(root, choice)[lane]};
        if (Action action = choice.list.actions[lane]; !action.waits()) {
            action.parent = std::int16_t(root.parents.parent_for(root.state, action));
            candidate.step = step_for(action);
        }
        organism.candidates.push_back(candidate);
        shares[lane] = -1;
    }
    return organism;
}

}  // namespace

std::vector<Organism> candidates_in(const Tree& tree) {
    std::vector<Organism> organisms;
    for (int index = 0; index < tree.root().choice_count; ++index) {
        const Choice& choice = tree.root().choices[index];
        if (choice.player() == kMe) organisms.push_back(organism_with(tree, choice));
    }
    return organisms;
}

}  // namespace petri::engine
