#include "referee/process/kept_stderr.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace petri {
namespace {

std::string kept_of(std::string_view text, std::size_t bytes_in_a_read = 65'536) {
    KeptStderr kept;
    for (std::size_t at = 0; at < text.size(); at += bytes_in_a_read) kept.add(text.substr(at, bytes_in_a_read));
    return kept.take();
}

std::string noise_of(std::size_t bytes) { return std::string(bytes - 1, 'x') + "\n"; }

TEST(KeptStderr, LinesThatAProgramReadsOutliveAFloodHoweverItArrives) {
    const std::string lines = "@mark 1 2 -12345678\n  @value 0.5\n[PDATA] depth = 7\n@best WAIT\n";
    const std::string text = noise_of(300'000) + lines + "[note] of no tool\n" + noise_of(300'000);
    for (const std::size_t bytes_in_a_read : {1, 7, 65'536}) {
        EXPECT_EQ(kept_of(text, bytes_in_a_read), std::string(KeptStderr::kStart, 'x') + "\n[584018 bytes left out]\n" +
                                                      lines + noise_of(KeptStderr::kEnd));
    }
}

TEST(KeptStderr, AMarkAtEitherEdgeOfTheGapIsKeptWholeAndOnce) {
    const std::string mark = "@mark 1 2 345\n";
    for (std::size_t shift = 0; shift <= mark.size(); ++shift) {
        const std::string kept = kept_of(noise_of(KeptStderr::kStart - shift) + mark + noise_of(5000) + mark +
                                         noise_of(KeptStderr::kEnd - shift));
        EXPECT_EQ(std::ranges::count(kept, '@'), 2) << shift;
        EXPECT_LT(kept.find("\n" + mark), kept.rfind("\n" + mark)) << shift;
    }
}

TEST(KeptStderr, MarksAreBoundedAndCrowdOutNoOtherLine) {
    std::string marks;
    for (int i = 0; i < 20'000; ++i) marks += "@mark 1 2\n";
    EXPECT_EQ(kept_of(marks.substr(0, 40'000)), marks.substr(0, 40'000));
    const std::string kept = kept_of(marks + "@value 1\n" + marks);
    EXPECT_LT(kept.size(), KeptStderr::kStart + KeptStderr::kMostRescued + KeptStderr::kEnd + 100);
    EXPECT_NE(kept.find("\n@value 1\n"), std::string::npos);
}

}  // namespace
}  // namespace petri
