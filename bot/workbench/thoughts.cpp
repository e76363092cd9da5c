#include "bot/workbench/thoughts.h"

#include <iomanip>
#include <sstream>

#include "bot/workbench/candidates.h"

namespace petri {
namespace {

constexpr std::size_t kActionsShown = 3;

void describe(std::ostream& text, const engine::Step& step) {
    text << (step.type == OrganType::Root ? "SPORE" : name_of(step.type)) << " at " << step.to.x << ',' << step.to.y;
    if (step.type != OrganType::Root && step.type != OrganType::Basic) text << " facing " << letter_of(step.facing);
}

// The organism's best few actions, each with its share of the search's favour and its value.
void describe(std::ostream& text, const engine::Organism& organism) {
    std::ostringstream marks;
    Bitboard marked;
    text << "organism " << organism.root.x << ',' << organism.root.y << ':';
    for (std::size_t rank = 0; rank < std::min(kActionsShown, organism.candidates.size()); ++rank) {
        const engine::Candidate& candidate = organism.candidates[rank];
        const int percent = int(100.5F * candidate.share);
        text << (rank == 0 ? " " : "; ");
        if (const auto& step = candidate.step) {
            describe(text, *step);
            if (percent > 0 && !marked.has(square_of(step->to)))
                marks << "@mark " << step->to.x << ' ' << step->to.y << ' ' << percent << "%\n";
            marked.add(square_of(step->to));
        } else {
            text << "WAIT";
        }
        text << " (" << percent << "%, " << candidate.value << ')';
    }
    text << '\n' << marks.str();
}

}  // namespace

std::string thoughts(const Tree& tree, const JointAction& chosen) {
    static_assert(kMe == 1, "the tree's values are the enemy's");
    std::ostringstream text;
    text << std::fixed << std::setprecision(3) << "@value " << 0 - tree.root().mean << '\n';
    text << tree.evaluations() << " evaluations\n";
    for (const engine::Organism& organism : engine::candidates_in(tree)) describe(text, organism);
    for (const Action& action : chosen) {
        describe(text << "@best ", engine::step_for(action));
        text << '\n';
    }
    if (chosen.size == 0) text << "@best WAIT\n";
    return text.str();
}

}  // namespace petri
