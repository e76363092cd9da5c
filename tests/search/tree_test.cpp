#include "bot/search/tree.h"

#include <gtest/gtest.h>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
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

TEST(Tree, ADozingPlayerWaitsAtTheRootButNotBelowIt) {
    Tree tree(shipped_networks(), Tuning(), 100);
    tree.start(drawn_state("X.A...B.Y\n.C.....D."), 1);
    for (int descent = 0; descent < 50; ++descent) tree.simulate(1);
    EXPECT_EQ(tree.root().choices[1].visits[kWaitLane], 50);
    EXPECT_LT(tree.root().choices[0].visits[kWaitLane], 50);
    EXPECT_TRUE(
        std::ranges::any_of(tree.nodes(), [](const Node& node) { return node.state.players[1].organ_count > 1; }));
}

TEST(Tree, GoesOnSearchingWhenItHasNoRoomToGrow) { EXPECT_EQ(searched("X.A...B.Y\n.C.....D.", 700, 1).size, 1); }

TEST(Tree, KeepsAFullTreeForMoreThanOneTurn) {
    State state = drawn_state("X.A...B.Y\n.C.....D.");
    Tree tree(shipped_networks(), Tuning(), 300);
    tree.resume(state, 1, 10'000);
    while (tree.nodes().size() < 300) tree.simulate();
    for (int turn = 2; turn <= 3; ++turn) {
        state.play(tree.actions(tree.decide()));
        tree.resume(state, 1, 100);
        EXPECT_GT(tree.root().visits, 1) << "turn " << turn;
        while (tree.evaluations() < 100) tree.simulate();
    }
}

TEST(Tree, KeepsItsWorkForAPositionThatItForesawAndForNoOther) {
    State state = drawn_state("X.A...B.Y\n.C.....D.");
    Tree tree(shipped_networks(), Tuning(), 100);
    tree.resume(state, 1, 100);
    while (tree.evaluations() < 100) tree.simulate();
    const int visits = tree.child(tree.decide())->visits;
    state.play(tree.actions(tree.decide()));
    tree.resume(state, 1, 100);
    EXPECT_GT(visits, 2);
    EXPECT_EQ(tree.root().visits, visits);

    ++state.players[1].stock[Protein::D];
    tree.resume(state, 1, 100);
    EXPECT_EQ(tree.root().visits, 1);
}

TEST(Tree, LastTurnsHistoryGuidesAPositionThatItDidNotForesee) {
    const auto prior_after_a_search = [](float history_kept) {
        State state = drawn_state("X.A...B.Y\n.C.....D.");
        Tree tree(shipped_networks(), {.history_kept = history_kept}, 300);
        tree.resume(state, 1, 300);
        const float first = tree.root().choices[0].prior[1];
        while (tree.evaluations() < 300) tree.simulate();
        ++state.turns_played;
        tree.resume(state, 1, 300);
        EXPECT_EQ(tree.root().visits, 1);
        return tree.root().choices[0].prior[1] - first;
    };
    EXPECT_EQ(prior_after_a_search(0), 0);
    EXPECT_NE(prior_after_a_search(1), 0);
}

TEST(Tree, APositionIsNotLikeOneWithAnotherParentOwnerOrAim) {
    const std::string board = "Xx..Y\nxx..y\n";
    const State state = drawn_state(board + "organ 1,1 SPORER E parent 1,0");
    EXPECT_TRUE(state.is_like(drawn_state(board + "organ 1,1 SPORER E parent 1,0\norgan 4,1 BASIC W")));
    EXPECT_FALSE(state.is_like(drawn_state(board + "organ 1,1 SPORER E parent 0,1")));
    EXPECT_FALSE(state.is_like(drawn_state(board + "organ 1,1 SPORER S parent 1,0")));
    EXPECT_FALSE(state.is_like(drawn_state(board + "organ 1,1 TENTACLE E parent 1,0")));
    EXPECT_FALSE(drawn_state("X.Y").is_like(drawn_state("Y.X")));
}

// Two actions that collide leave a wall, and a killed organ leaves no source behind.
TEST(Tree, APositionIsNotLikeOneWithAnythingElseOnACell) {
    const std::string cells = ".#ABCDXY";
    for (const char one : cells) {
        for (const char other : cells) {
            const auto state_with = [](char cell) { return drawn_state(std::string("X.Y.") + cell); };
            EXPECT_EQ(state_with(one).is_like(state_with(other)), one == other) << one << other;
        }
    }
}

}  // namespace
}  // namespace petri
