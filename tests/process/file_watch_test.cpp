#include "referee/process/file_watch.h"

#include <gtest/gtest.h>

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

}  // namespace
}  // namespace petri
