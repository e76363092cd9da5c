#include "referee/process/turn_clock.h"

#include <gtest/gtest.h>

#include <thread>

#include "referee/process/child_process.h"

namespace petri {
namespace {

std::chrono::milliseconds stolen_so_far;

TEST(TurnClock, LeavesOutWhatAHostTookDuringTheTurnAndNoMore) {
    using std::chrono::milliseconds;
    const ChildProcess sleeper({"/bin/sleep", "100"}, {});
    ProcessTree tree(sleeper.pid());
    TurnClock clock(tree, [] { return stolen_so_far; });
    const auto charged = [&](milliseconds stolen) {
        clock.restart();
        std::this_thread::sleep_for(milliseconds(2));
        clock.wake(false);
        stolen_so_far += stolen;
        std::this_thread::sleep_for(milliseconds(200));
        clock.wake(false);
        return clock.own_time();
    };
    while (Thread{sleeper.pid(), sleeper.pid()}.state() != 'S') std::this_thread::yield();
    EXPECT_LT(charged(std::chrono::hours(1)),
              milliseconds(100));  // it is charged only for computing, which it does not
    EXPECT_GT(charged({}), milliseconds(100));
}

}  // namespace
}  // namespace petri
