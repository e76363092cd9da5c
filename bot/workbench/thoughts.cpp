#include "bot/workbench/thoughts.h"

#include <iomanip>
#include <sstream>

#include "shared/protocol/input.h"

namespace petri {
namespace {

constexpr int kActionsShown = 3;

void describe(std::ostream& text, OrganType type, Coord cell, Direction facing) {
    text << (type == OrganType::Root ? "SPORE" : name_of(type)) << " at " << cell.x << ',' << cell.y;
    if (type != OrganType::Root && type != OrganType::Basic) text << " facing " << letter_of(facing);
}

// The organism's best few actions, each with its share of the search's favour and its value.
void describe(std::ostream& text, const Tree& tree, const Choice& choice) {
    const State& state = tree.root().state;
    Coord root;
    (state.organism(kMe, choice.list.actions[kWaitLane].slot) & state.all(OrganType::Root))
        .for_each([&](Square square) { root = coord_of(square); });
    std::ostringstream marks;
    text << "organism " << root.x << ',' << root.y << ':';
    Floats preferences = tree.preferences(choice);
    Bitboard marked;
    for (int rank = 0; rank < std::min(kActionsShown, choice.list.size); ++rank) {
        const int lane = best_lane(preferences);
        const Action& action = choice.list.actions[lane];
        const Coord cell = coord_of(action.target);
        const int percent = int(100.5F * preferences[lane]);
        preferences[lane] = -1;
        text << (rank == 0 ? " " : "; ");
        if (action.waits()) {
            text << "WAIT";
        } else {
            describe(text, action.type, cell, action.facing);
            if (percent > 0 && !marked.has(action.target))
                marks << "@mark " << cell.x << ' ' << cell.y << ' ' << percent << "%\n";
            marked.add(action.target);
        }
        text << " (" << percent << "%, " << Tree::values(tree.root(), choice)[lane] << ')';
    }
    text << '\n' << marks.str();
}

}  // namespace

std::string thoughts(const Tree& tree, const JointAction& chosen) {
    static_assert(kMe == 1, "the tree's values are the enemy's");
    const Node& root = tree.root();
    std::ostringstream text;
    text << std::fixed << std::setprecision(3) << "@value " << 0 - root.mean << '\n';
    text << tree.evaluations() << " evaluations\n";
    for (int index = 0; index < root.choice_count; ++index) {
        if (root.choices[index].player() == kMe) describe(text, tree, root.choices[index]);
    }
    for (const Action& action : chosen) {
        describe(text << "@best ", action.type, coord_of(action.target), action.facing);
        text << '\n';
    }
    if (chosen.size == 0) text << "@best WAIT\n";
    return text.str();
}

}  // namespace petri
