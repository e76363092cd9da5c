#include <gtest/gtest.h>

#include "referee/support/output.h"
#include "referee/support/text_file.h"
#include "tests/testing/error_of.h"
#include "tests/testing/scratch_folder.h"

namespace petri {

TEST(TextFile, ReadsTheSameHoweverItWasSaved) {
    using namespace std::string_literals;
    const ScratchFolder folder;
    for (const std::string& saved : {"é\nb\n"s, "\xEF\xBB\xBFé\r\nb\r\n"s, "é\rb\r"s, "\xFF\xFE\xE9\0\r\0\n\0b\0\n\0"s,
                                     "\xFE\xFF\0\xE9\0\n\0b\0\n"s}) {
        EXPECT_EQ(read_text(folder.write("file", saved), 100), "é\nb\n");
    }
}

TEST(TextFile, LinesLoseTrailingBlanksAndKeepTheirNumbers) {
    EXPECT_EQ(lines_of(" a \t\n\nb"), (std::vector<std::string_view>{" a", "", "b"}));
}

TEST(TextFile, AnEndlessFileIsRefusedAtTheLimit) {
    EXPECT_EQ(error_of([] { read_text("/dev/zero", kMegabyte); }), "/dev/zero: larger than the limit of 1 MB");
}

TEST(Output, ReplacesAFileAndLeavesNothingBeside) {
    const ScratchFolder folder;
    write_file(folder.path("new/file"), "old");
    write_file(folder.path("new/file"), "new");
    require_writable(folder.path("new/other"));
    EXPECT_EQ(read_text(folder.path("new/file"), 10), "new");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path("new")), {}), 1);
}

TEST(Output, WritesThroughALink) {
    const ScratchFolder folder;
    std::filesystem::create_symlink(folder.write("real", "old"), folder.path("link"));
    write_file(folder.path("link"), "new");
    EXPECT_EQ(read_text(folder.path("real"), 10), "new");
}

TEST(Output, AFullDiskIsNamed) {
    EXPECT_EQ(error_of([] { write_file("/dev/full", "x"); }), "cannot write /dev/full: No space left on device");
}

}  // namespace petri
