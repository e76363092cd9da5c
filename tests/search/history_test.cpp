#include "bot/search/history.h"

#include <gtest/gtest.h>

#include <cmath>

namespace petri {
namespace {

// Two actions that the policy likes equally.
Choice choice_between(int first_code, int second_code) {
    Choice choice{};
    choice.list.size = 2;
    choice.codes = Ints{first_code, second_code};
    choice.prior = Floats{0.5F, 0.5F};
    return choice;
}

// Action 100 was picked `picks` times in 24, and always with this surprise.
History history_after(int picks, float surprise) {
    History history;
    for (int i = 0; i < 24; ++i)
        history.record(choice_between(100, 200), int(i >= picks), i < picks ? surprise : 0, i % kShortlist);
    return history;
}

TEST(History, HasNoAdviceOnAnActionThatDidAsExpected) {
    const Floats advice = history_after(12, 0).advise(choice_between(100, 300), 1);
    EXPECT_EQ(advice[0], 0);
    EXPECT_EQ(advice[1], 0);
}

TEST(History, FavoursAnActionForItsResultsInWhateverLaneItIsListed) {
    EXPECT_GT(history_after(12, 1).advise(choice_between(300, 100), 1)[1], 0.5F);
    EXPECT_LT(history_after(12, -1).advise(choice_between(300, 100), 1)[1], -0.5F);
}

TEST(History, FavoursAnActionThatWasPickedMoreThanItsPriorSaid) {
    const Floats advice = history_after(22, 0).advise(choice_between(100, 200), 1);
    EXPECT_GT(advice[0], 0.2F);
    EXPECT_LT(advice[1], -0.2F);
}

TEST(History, KeepsItsAdviceForTheShortlistsOfOnePlayer) {
    History history = history_after(22, 1);
    const float advice = history.advise(choice_between(100, 200), 1)[0];
    EXPECT_EQ(history.bonuses(0)[100], advice);
    EXPECT_EQ(history.bonuses(1)[100], 0);
}

TEST(History, FadesAndCanForgetEverything) {
    const Choice choice = choice_between(100, 200);
    History history = history_after(22, 1);
    const float fresh = history.advise(choice, 1)[0];
    history.fade(0.5F);
    const float faded = history.advise(choice, 1)[0];
    EXPECT_GT(faded, 0);
    EXPECT_LT(faded, fresh);
    history.fade(0);
    EXPECT_EQ(history.bonuses(0)[100], 0);
    EXPECT_EQ(history.advise(choice, 1)[0], 0);
}

TEST(RoughLog, IsNearTheTrueLogarithm) {
    for (const float x : {1e-4F, 0.3F, 0.72F, 1.0F, 1.44F, 2.0F, 5000.0F}) {
        EXPECT_NEAR(rough_log(Floats{} + x)[0], std::log(x), 0.062F) << x;
    }
}

}  // namespace
}  // namespace petri
