#include <fcntl.h>
#include <gtest/gtest.h>

#include "referee/process/bot_process.h"
#include "referee/process/line_queue.h"
#include "tests/testing/scratch_folder.h"

namespace petri {
namespace {

using Strings = std::vector<std::string>;

std::optional<Strings> take_lines(LineQueue& queue, std::size_t wanted) {
    Strings lines;
    std::size_t size = 0;
    return queue.take(lines, wanted, size) ? std::optional(lines) : std::nullopt;
}

}  // namespace

TEST(LineQueue, ALateLineFeedBelongsToItsCarriageReturn) {
    LineQueue queue;
    queue.append("a\r");
    EXPECT_EQ(take_lines(queue, 1), Strings{"a"});
    queue.append("\nb\r\r\n\nc");
    EXPECT_EQ(take_lines(queue, 9), (Strings{"b", "", ""}));
    EXPECT_EQ(queue.unfinished_line(), "c");
}

TEST(LineQueue, AnAnswerMayTakeExactlyTenThousandBytes) {
    LineQueue queue;
    const std::string half = std::string(4999, 'x') + "\n";
    queue.append(half + half + half + "x" + half);
    EXPECT_EQ(take_lines(queue, 2)->size(), 2U);
    EXPECT_FALSE(take_lines(queue, 2));
}

TEST(BotProcess, InputLargerThanAPipeArrivesWhole) {
    BotProcess counter({"/bin/sh", "-c", "wc -c"});
    counter.end_input_after_next();
    EXPECT_EQ(counter.ask(std::string(1'000'000, 'x'), 1, 0).lines, Strings{"1000000"});
}

TEST(BotProcess, ADeathIsSeenThoughAChildKeepsThePipeOpen) {
    BotProcess bot({"/bin/sh", "-c", "sleep 1000 & exit 3"});
    EXPECT_EQ(bot.ask("", 1, 0).problem, "exited with code 3");
}

// std::filesystem::copy and the streams open files in this way.
TEST(BotProcess, ABotThatStartsWhileAnotherIsBeingCopiedDoesNotKeepItFromRunning) {
    const ScratchFolder scratch;
    const std::string program = scratch.write("bot", "#!/bin/sh\necho WAIT\n");
    std::filesystem::permissions(program, std::filesystem::perms::owner_all);
    Descriptor writer(open(program.c_str(), O_WRONLY));
    const BotProcess earlier({"/bin/sh", "-c", "sleep 1000"});
    writer.close();
    EXPECT_EQ(BotProcess({program}).ask("", 1, 0).lines, Strings{"WAIT"});
}

}  // namespace petri
