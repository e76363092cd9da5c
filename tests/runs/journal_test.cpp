#include "referee/runs/journal.h"

#include <gtest/gtest.h>

#include "referee/support/text_file.h"
#include "tests/testing/error_of.h"
#include "tests/testing/scratch_folder.h"

namespace petri {

TEST(Journal, LinesOfEarlierVersionsGainTheLaterColumnsAsUnknown) {
    const ScratchFolder scratch;
    for (const auto& [stored, line] : {std::pair("a\n1\n", "1\t?\t?\n"), std::pair("a\tb\n1\t5\n", "1\t5\t?\n")}) {
        const std::string path = scratch.write("lines.tsv", stored);
        Journal(path, {"a\tb\tc", {2, 1}}, [](std::string_view) {}).append("2\t3\t4");
        EXPECT_EQ(read_bytes(path, kMegabyte), std::string("a\tb\tc\n") + line + "2\t3\t4\n");
    }
}

TEST(Journal, NothingIsWrittenToAFileThatWasReplacedCutOrDeleted) {
    const ScratchFolder scratch;
    const std::string path = scratch.path("lines.tsv");
    const std::vector<std::function<void()>> mishaps{
        [&] { std::filesystem::rename(scratch.write("copy", read_bytes(path, kMegabyte)), path); },
        [&] { std::filesystem::resize_file(path, 2); }, [&] { std::filesystem::remove(path); }};
    for (const auto& mishap : mishaps) {
        Journal journal(path, {"a"}, [](std::string_view) {});
        journal.append("1");
        mishap();
        EXPECT_TRUE(error_of([&] { journal.append("2"); }).starts_with(path + " was "));
    }
}

}  // namespace petri
