#include <gtest/gtest.h>

#include <random>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "bot/evaluation/policy_network.h"
#include "bot/evaluation/retired_features.h"
#include "bot/evaluation/value_network.h"
#include "tests/testing/drawn_state.h"

namespace petri {
namespace {

const std::string kFight =
    "..B....##....D..\n"
    ".Cx.....A.......\n"
    "..Xxxxx.yyyyyY..\n"
    ".....x.......yC.\n"
    "..D....##....B..\n"
    "stock 0: 8 4 2 3\nstock 1: 1 7 5 0\n"
    "organ 2,1 HARVESTER W\norgan 5,3 SPORER E\norgan 13,3 HARVESTER E\norgan 8,2 TENTACLE N";

const Weights& shipped() {
    static const auto kWeights = unpack_weights(kPackedWeights);
    return *kWeights;
}

ValueFeatures counts_of(const State& state) { return value_features(state, Territory(state)); }

float value_of(const State& state) {
    static const auto kNetwork = std::make_unique<ValueNetwork>(shipped());
    return kNetwork->evaluate(state);
}

// Every weight is drawn at random, so that each input counts.
float random_value_of(const State& state) {
    std::mt19937 random(1);
    const auto weights = std::make_unique<Weights>();
    auto* bytes = reinterpret_cast<std::int8_t*>(weights.get());
    std::generate(bytes + offsetof(Weights, of_sums), bytes + sizeof(Weights), [&] { return int(random() % 11) - 5; });
    return std::make_unique<ValueNetwork>(*weights)->evaluate(state);
}

TEST(Value, IsTheSameFromEitherSeatWithTheSignChanged) {
    State state = drawn_state(kFight);
    const float value = random_value_of(state);
    std::swap(state.players[0], state.players[1]);
    EXPECT_NE(value, 0);
    EXPECT_EQ(random_value_of(state), -value);
}

TEST(Value, DoesNotDependOnWhichWayRoundTheBoardLies) {
    const State state = drawn_state("Xx..A.\n.x#.yY\nB..C..\norgan 1,0 SPORER E\norgan 4,1 TENTACLE W");
    const State turned = drawn_state("..C..B\nYy.#x.\n.A..xX\norgan 4,2 SPORER W\norgan 1,1 TENTACLE E");
    EXPECT_EQ(counts_of(state), counts_of(turned));
    EXPECT_EQ(random_value_of(state), random_value_of(turned));
}

TEST(Value, FavoursThePlayerWithAllTheRoomAndAHarvest) {
    EXPECT_GT(value_of(drawn_state("A.....#.\nxX....#Y\nB..C..##\norgan 0,1 HARVESTER N")), 0.5);
}

TEST(Value, OfAFinishedGameIsItsResultAndALittleForItsMargin) {
    EXPECT_FLOAT_EQ(value_of(drawn_state("XxxY")), 0.9F);
    EXPECT_FLOAT_EQ(value_of(drawn_state("XY\nstock 0: 9 9 9 8")), -kWorthOfAWin);
    EXPECT_EQ(value_of(drawn_state("XY")), 0);
}

TEST(ValueFeatures, TellAThreatThatCanBeBlockedFromOneThatCannot) {
    const auto heaviest = [](const std::string& drawing, int kind) {
        return counts_of(drawn_state(drawing))[0][int{kFirstThreatFeature} + kind * kThreatFeatures + kHeaviestStake];
    };
    EXPECT_EQ(heaviest("Xx.Yy", 0), 0);
    EXPECT_GT(heaviest("Xx.Yy", 1), heaviest("Xx.yY", 1));
    EXPECT_GT(heaviest("Xx.Yy\norgan 1,0 TENTACLE E", 0), 0);
    EXPECT_EQ(heaviest("Xx.Yy\norgan 1,0 TENTACLE E", 1), 0);
}

TEST(ValueFeatures, SeeTheCellsThatItsOwnHarvestShutsOff) {
    EXPECT_GT(counts_of(drawn_state("XxA...#Y\norgan 1,0 HARVESTER E"))[0][kCellsBehindHarvests], 0);
    EXPECT_EQ(counts_of(drawn_state("XxA...#Y"))[0][kCellsBehindHarvests], 0);
}

TEST(ValueFeatures, CountAStrikeAsSafeOnlyIfNoNewTentacleCanFaceIt) {
    const std::string means = "\norgan 1,0 TENTACLE E\nstock 0: 0 1 1 0";
    EXPECT_GT(counts_of(drawn_state("Xx.Yy\n###.#" + means))[0][kSafeStrikeStake], 0);
    EXPECT_EQ(counts_of(drawn_state("Xx.Yy\n##.y#" + means))[0][kSafeStrikeStake], 0);
}

TEST(RetiredFeatures, ContactComesWhenBothCanGrowOnOneCell) {
    const auto turns = [](const State& state) { return turns_to_contact(state, Territory(state)); };
    EXPECT_EQ(turns(drawn_state("X.....Y")), 3);
    EXPECT_EQ(turns(drawn_state("X..#..Y")), 0);
}

TEST(RetiredFeatures, EachHasARowOfItsOwn) { EXPECT_EQ(std::ranges::count(kRowsInUse, '-'), kRetiredFeatures); }

Shortlist shortlist_of(const State& state, unsigned noise_seed = 0, const float* bonuses = nullptr) {
    static const auto kNetwork = std::make_unique<PolicyNetwork>(shipped());
    const Survey survey(state);
    const PolicyView view(state, survey, 0);
    return kNetwork->shortlist(view, kNetwork->context(view), 0, 0, noise_seed, bonuses);
}

TEST(Policy, ListsWaitAndThenItsBestActionsInOrder) {
    const Shortlist list = shortlist_of(drawn_state(kFight));
    ASSERT_EQ(list.size, kShortlist);
    EXPECT_TRUE(list.actions[kWaitLane].waits());
    for (int lane = 2; lane < kShortlist; ++lane) EXPECT_GE(list.logits[lane - 1], list.logits[lane]);
}

TEST(Policy, ListsOnlyWaitForAnOrganismThatCannotPay) {
    EXPECT_EQ(shortlist_of(drawn_state("X...Y\nstock 0: 0 0 9 0")).size, 1);
}

TEST(Policy, ABonusMovesAnActionUpOrOffTheListButLeavesItsLogit) {
    const State state = drawn_state(kFight);
    const Shortlist plain = shortlist_of(state);
    std::vector<float> bonuses(kActionCodes);
    const auto bonus_of = [&](const Action& action) -> float& {
        return bonuses[kOptions * action.target + option_of(action.type, int(action.facing))];
    };
    bonus_of(plain.actions[1]) = -100;
    bonus_of(plain.actions[7]) = 100;
    const Shortlist moved = shortlist_of(state, 0, bonuses.data());
    EXPECT_EQ(bonus_of(moved.actions[1]), 100);
    EXPECT_EQ(moved.logits[1], plain.logits[7]);
    for (int lane = 2; lane < kShortlist; ++lane) EXPECT_EQ(bonus_of(moved.actions[lane]), 0);
}

TEST(Policy, NoiseChangesWhatIsListedButNotItsLogit) {
    const State state = drawn_state(kFight);
    const Shortlist plain = shortlist_of(state);
    int newcomers = 0;
    for (unsigned seed = 1; seed < 20; ++seed) {
        const Shortlist noisy = shortlist_of(state, seed * 0x01234567);
        for (int lane = 1; lane < kShortlist; ++lane) {
            const Action& action = noisy.actions[lane];
            const auto* same = std::find_if(plain.actions.begin(), plain.actions.end(), [&](const Action& other) {
                return other.target == action.target && other.type == action.type && other.facing == action.facing;
            });
            newcomers += int(same == plain.actions.end());
            if (same != plain.actions.end()) {
                EXPECT_EQ(noisy.logits[lane], plain.logits[same - plain.actions.begin()]);
            }
        }
    }
    EXPECT_GT(newcomers, 0);
}

}  // namespace
}  // namespace petri
