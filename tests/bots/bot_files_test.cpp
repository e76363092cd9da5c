#include "referee/bots/versions/bot_files.h"

#include <gtest/gtest.h>

#include "tests/testing/scratch_folder.h"

namespace petri {
namespace {

class FilesOfACommand : public testing::Test {
protected:
    FilesOfACommand() { files_.add_bot(bot_); }

    bool reads(const std::string& name) { return files_.note_use(0, folder_.path(name), FileUse::Read); }
    std::string change() { return files_.change_in(0).value_or("none"); }

    void set_age(const std::string& name, std::chrono::minutes age) const {
        std::filesystem::last_write_time(folder_.path(name), std::filesystem::file_time_type::clock::now() - age);
    }

    ScratchFolder folder_;
    HeldBot bot_{find_bot("sh " + folder_.write("bot.sh", "echo WAIT"))};
    BotFiles files_;
};

TEST_F(FilesOfACommand, OnlyContentCounts) {
    const std::string path = folder_.write("net.bin", "one");
    EXPECT_TRUE(reads("net.bin"));
    std::filesystem::remove(path);
    EXPECT_EQ(change(), path + " is gone");
    folder_.write("net.bin", "one");
    EXPECT_EQ(change(), "none");
    folder_.write("net.bin", "other");
    EXPECT_FALSE(reads("net.bin"));
    EXPECT_EQ(change(), path + " has changed");
}

TEST_F(FilesOfACommand, WhatItWritesIsItsOwnUnlessItWasRun) {
    folder_.write("memory", "one");
    const std::string program = folder_.write("program", "one");
    reads("memory");
    files_.note_use(0, program, FileUse::Run);
    files_.note_use(0, folder_.write("memory", "other"), FileUse::Write);
    EXPECT_EQ(change(), "none");
    files_.note_use(0, folder_.write("program", "other"), FileUse::Write);
    EXPECT_EQ(change(), program + " has changed");
}

TEST_F(FilesOfACommand, ALinkThatIsPointedElsewhereIsAChange) {
    std::filesystem::create_symlink(folder_.write("v1", "one"), folder_.path("latest"));
    reads("latest");
    std::filesystem::remove(folder_.path("latest"));
    std::filesystem::create_symlink(folder_.write("v2", "other"), folder_.path("latest"));
    EXPECT_EQ(change(), folder_.path("latest") + " has changed");
}

TEST_F(FilesOfACommand, AFileFirstReadLateIsAChangeOnlyIfItAloneIsYoungerThanTheRun) {
    using std::chrono::minutes;
    files_.recall(0, std::filesystem::file_time_type::clock::now() - minutes(60), {});
    for (const char* name : {"old", "rebuilt", "book"}) folder_.write(name, "text");
    set_age("old", minutes(90));
    set_age("bot.sh", minutes(30));
    set_age("rebuilt", minutes(30));
    EXPECT_TRUE(reads("old"));
    EXPECT_TRUE(reads("rebuilt"));
    EXPECT_FALSE(reads("book"));
    EXPECT_EQ(change(), folder_.path("book") + " is new, or was not read before");
}

TEST(FileNote, AnyPathSurvivesItsLine) {
    const FileNote note{1, "a\tb\n%41 é\xff%", "digest", FileUse::Run};
    const FileNote read = parse_file_note(file_note_line(note), 2);
    EXPECT_EQ(std::tie(read.bot, read.path, read.digest, read.use),
              std::tie(note.bot, note.path, note.digest, note.use));
}

}  // namespace
}  // namespace petri
