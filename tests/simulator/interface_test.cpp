// What docs/simulator.md promises to keep, named as a user's bot names it. Add to this file, and take nothing out.

#include <gtest/gtest.h>

#include <sstream>
#include <type_traits>

#include "bot/simulator/simulator.h"
#include "bot/simulator/value.h"

namespace users_bot {

using namespace petri::sim;

template <typename Promised, typename Given>
constexpr bool is(Given /*function*/) {
    return std::is_same_v<Promised, Given>;
}

static_assert(std::is_constructible_v<State, const TurnInput&> && std::is_copy_assignable_v<State>);
static_assert(std::is_same_v<Move, std::vector<Action>> && kMe == 1 && kEnemy == 0 && kLastTurn == 100);
static_assert(is<int (State::*)(int) const>(&State::organisms));
static_assert(is<std::vector<Action> (State::*)(int, int) const>(&State::legal_actions));
static_assert(is<std::vector<Action> (State::*)(int, int) const>(&State::useful_actions));
static_assert(is<void (State::*)(const Move&, const Move&)>(&State::play));
static_assert(is<bool (State::*)() const>(&State::is_over));
static_assert(is<int (State::*)(int) const>(&State::result));
static_assert(is<int (State::*)() const>(&State::turns_left));
static_assert(is<Stock (State::*)(int) const>(&State::stock));
static_assert(is<Stock (State::*)(int) const>(&State::income));
static_assert(is<Cells (State::*)() const>(&State::free_cells));
static_assert(is<Cells (State::*)(Direction) const>(&State::facing));
static_assert(is<Cells (State::*)(int) const>(&State::harvested));
static_assert(is<Cells (State::*)(int) const>(&State::open_to));
static_assert(is<Cells (State::*)(int) const>(&State::spore_lines));
static_assert(is<Cells (State::*)(const Cells&) const>(&State::subtrees));
static_assert(is<float (*)(const State&, int)>(&value));
static_assert(is<std::string (*)(const TurnInput&, const Move&)>(&answer_text));
static_assert(kDirections.size() == 4 && kOrganTypes.size() == 5 && kProteins.size() == 4);

TEST(SimulatorInterface, ABotWrittenForItsFirstReleaseStillWorks) {
    std::istringstream text("5 2\n3\n0 0 ROOT 1 1 N 0 1\n2 0 B -1 0 X 0 0\n4 1 ROOT 0 2 N 0 2\n1 0 1 1\n1 0 0 0\n1\n");
    TurnInput input;
    ASSERT_TRUE(read_turn(text, input));
    State state(input);
    const Coord root = state.organs(kMe, OrganType::Root).list().at(0);
    const Action harvest{root, neighbour(root, Direction::East), OrganType::Harvester, Direction::East};
    ASSERT_TRUE(state.stock(kMe).covers(cost_of(harvest.type)));
    EXPECT_EQ(manhattan(harvest.parent, harvest.target), 1);
    EXPECT_EQ(answer_text(input, {harvest}), "GROW 1 1 0 HARVESTER E\n");

    state.play({harvest}, {});
    EXPECT_EQ(state.stock(kMe)[Protein::B], 1);
    EXPECT_TRUE(state.facing(harvest.facing).has({1, 0}));
    const Cells next = state.organs(kMe).neighbours(state.free_cells());
    EXPECT_EQ((next - state.sources()).count(), 2);
    EXPECT_TRUE((next & state.sources(Protein::B)).any());
    Cells marked;
    marked.add({4, 0});
    EXPECT_EQ((marked | next).count(), 4);
}

}  // namespace users_bot
