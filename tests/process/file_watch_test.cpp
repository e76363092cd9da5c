#include "referee/process/file_watch.h"

#include <gtest/gtest.h>
#include <sys/syscall.h>

#include <array>
#include <fstream>

namespace petri {
namespace {

// As malloc does now and then, when it gives a thread's memory back.
struct OpensAFileAtTheEnd {
    ~OpensAFileAtTheEnd() { const std::ifstream file("/dev/null"); }
};

TEST(FileWatch, ACallThatTheSpawningThreadMakesAsItEndsIsNotWaitedForNorReported) {
    if (!can_watch_files()) GTEST_SKIP() << "this kernel cannot watch files";
    int uses = 0;
    FileWatch watch([&](const std::filesystem::path& path, FileUse, pid_t) { uses += int{path == "/dev/null"}; });
    const auto spawn = [] {
        [[maybe_unused]] thread_local const OpensAFileAtTheEnd opener;
        return 7;
    };
    EXPECT_EQ(watch.start(spawn), 7);
    EXPECT_EQ(uses, 0);
}

// The child's parent ends by this call, once it has handed over the child's id. A Ctrl-Z can stop it there too.
TEST(Tracer, ServesUntilTheParentOfTheChildHasEnded) {
    if (!can_trace()) GTEST_SKIP() << "this system forbids tracing";
    constexpr std::array kLastCall{int{SYS_exit_group}};
    for (int start = 0; start < 20; ++start) {
        int served = 0;
        EXPECT_EQ(make_tracer(kLastCall, [&](const HeldCall&) { ++served; })->start([] { return 7; }), 7);
        EXPECT_EQ(served, 1);
    }
}

}  // namespace
}  // namespace petri
