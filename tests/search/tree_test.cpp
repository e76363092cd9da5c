#include "bot/search/tree.h"

#include <gtest/gtest.h>

#include "bot/evaluation/packed_weights.h"
#include "tests/testing/drawn_state.h"

namespace petri {
namespace {

const Networks& shipped_networks() {
    static const auto kNetworks = std::make_unique<Networks>(*unpack_weights(kPackedWeights));
    return *kNetworks;
}

JointAction searched(const std::string& drawing, int evaluations, int most_nodes = 100) {
    Tree tree(shipped_networks(), Tuning(), most_nodes);
    tree.start(drawn_state(drawing), 1);
    while (tree.evaluations() < evaluations) tree.simulate();
    return tree.actions(tree.decide()).of(0);
}

TEST(Tree, KillsARootThatCannotBeDefended) {
    const JointAction joint = searched("Xx.Yyyy\n....#..\norgan 1,0 TENTACLE E", 100);
    ASSERT_EQ(joint.size, 1);
    EXPECT_EQ(joint.actions[0].target, square_of({2, 0}));
    EXPECT_EQ(joint.actions[0].type, OrganType::Tentacle);
    EXPECT_EQ(joint.actions[0].facing, Direction::East);
}

TEST(Tree, OrganismsShareOneStockWheneverTheSearchIsStopped) {
    for (const int evaluations : {0, 30, 150}) {
        EXPECT_LE(searched("X...#...Y\nX...#....\nX...#....\nstock 0: 1 0 0 0", evaluations).size, 1);
    }
}

TEST(Tree, TwoOrganismsNeverTakeOneCell) { EXPECT_EQ(searched("X.X#Yy#.\nturn 99", 50).size, 1); }

TEST(Tree, GoesOnSearchingWhenItHasNoRoomToGrow) { EXPECT_EQ(searched("X.A...B.Y\n.C.....D.", 700, 1).size, 1); }

}  // namespace
}  // namespace petri
