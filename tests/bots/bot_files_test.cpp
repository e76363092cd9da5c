#include "referee/bots/versions/bot_files.h"

#include <gtest/gtest.h>

#include "tests/testing/scratch_folder.h"

namespace petri {
namespace {

class FilesOfACommand : public testing::Test {
protected:
    FilesOfACommand() { files_.add_bot(bot_); }

    // Each is a game of its own.
    bool uses(const std::string& name, FileUse use, const std::optional<std::string>& writing = {}) {
        BotFiles::Writes writes;
        const bool counts = files_.note_use(0, folder_.path(name), use, writes);
        if (writing) folder_.write(name, *writing);
        files_.end_game({0}, writes);
        return counts;
    }
    bool reads(const std::string& name) { return uses(name, FileUse::Read); }
    std::string change() { return files_.change_in(0).value_or("none"); }

    void set_age(const std::string& name, std::chrono::minutes age) const {
        std::filesystem::last_write_time(folder_.path(name), std::filesystem::file_time_type::clock::now() - age);
    }

    ScratchFolder folder_;
    Version bot_ = version_of(find_bot("sh " + folder_.write("bot.sh", "echo WAIT")));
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
    set_age("memory", std::chrono::minutes(1));
    set_age("program", std::chrono::minutes(1));
    reads("memory");
    uses("program", FileUse::Run);
    uses("memory", FileUse::Write, "other");
    EXPECT_EQ(change(), "none");
    uses("program", FileUse::Write, "other");
    EXPECT_EQ(change(), program + " has changed");
}

TEST_F(FilesOfACommand, AnEditToAFileThatItWroteAndReadsIsAChange) {
    uses("settings", FileUse::Write, "depth 3");
    EXPECT_TRUE(reads("settings"));
    folder_.write("settings", "depth 40");
    EXPECT_EQ(change(), folder_.path("settings") + " has changed");
}

TEST_F(FilesOfACommand, ALinkThatIsPointedElsewhereIsAChange) {
    std::filesystem::create_symlink(folder_.write("v1", "one"), folder_.path("latest"));
    reads("latest");
    std::filesystem::remove(folder_.path("latest"));
    std::filesystem::create_symlink(folder_.write("v2", "other"), folder_.path("latest"));
    EXPECT_EQ(change(), folder_.path("latest") + " has changed");
}

TEST_F(FilesOfACommand, AFileFirstReadLateIsAChangeOnlyIfItIsYoungerThanTheRun) {
    using std::chrono::minutes;
    bot_.added -= std::chrono::nanoseconds(minutes(60)).count();
    files_.recall(0, bot_);
    for (const char* name : {"old", "book"}) folder_.write(name, "text");
    set_age("old", minutes(90));
    set_age("book", minutes(30));
    EXPECT_TRUE(reads("old"));
    EXPECT_FALSE(reads("book"));
    EXPECT_EQ(change(), folder_.path("book") + " is new, or was not read before");
}

}  // namespace
}  // namespace petri
