#include "referee/training/self_play.h"

#include <gtest/gtest.h>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "referee/support/text_file.h"
#include "referee/training/fitting.h"
#include "referee/training/odd_boards.h"
#include "tests/testing/error_of.h"
#include "tests/testing/scratch_folder.h"

namespace petri {
namespace {

const std::string kStoredRound = PETRI_SOURCE_DIR "/tests/fixtures/self-play-v1.bin";

TEST(SelfPlay, OnlySurprisesArePassedBack) {
    // A poor move, known to lose 0.5, does not lower the target before it; the unforeseen 0.2 at the end does.
    const std::vector<float> targets =
        value_targets({.last_value = -0.6F, .turns = {{.result = {0.1F, -0.4F, 0.5F}}, {.result = {-0.4F, -0.4F, 1}}}});
    EXPECT_FLOAT_EQ(targets[1], -0.6F);
    EXPECT_NEAR(targets[0], 0, 1e-6);
}

// Stored games name their board by its seed alone.
TEST(SelfPlay, AnOddBoardIsPlayableAndNeverChanges) {
    int digest = 0;
    for (int seed = 0; seed < 50; ++seed) {
        const State state = start_of_game(seed, kOddBoardLeague);
        ASSERT_FALSE(state.is_over());
        digest = (digest * 31 + state.free.count() + state.players[0].organ_count + state.players[1].stock.total()) %
                 1'000'003;
    }
    EXPECT_EQ(digest, 239547);
}

TEST(SelfPlay, ARecordLeadsBackToThePositionsThatWereSearched) {
    const auto networks = std::make_unique<Networks>(*unpack_weights(kPackedWeights));
    // A quick search of one evaluation seldom opens a child, so `played` is then the network's own value of it.
    const SelfPlayGame game = play_self(*networks, 5, 3);
    const Samples samples = samples_of(game);
    const FloatList floats = value_floats_of(*unpack_weights(kPackedWeights));
    int compared = 0;
    for (std::size_t turn = 0; turn + 1 < game.turns.size(); ++turn) {
        if (!game.turns[turn].choices.empty() || game.turns[turn].actions.empty()) continue;
        EXPECT_NEAR(fit_value(floats, {samples.values[turn + 1]}).outputs[0], game.turns[turn].result.played, 0.03);
        ++compared;
    }
    EXPECT_GT(compared, 2);
}

TEST(StoredGames, Version1OpensAndIsWrittenBackTheSame) {
    const Round round = read_round(kStoredRound);
    const Samples samples = samples_of(round.at(0));
    EXPECT_EQ(round[0].turns.size(), 8U);
    EXPECT_EQ(samples.values.size(), 19U);
    EXPECT_EQ(samples.policies.size(), 9U);
    const ScratchFolder folder;
    write_round(folder.path("copy"), round);
    EXPECT_TRUE(read_bytes(folder.path("copy"), kMegabyte) == read_bytes(kStoredRound, kMegabyte));
}

TEST(StoredGames, AFileThatIsDamagedOrNewerIsRefusedByName) {
    const ScratchFolder folder;
    const std::string bytes = read_bytes(kStoredRound, kMegabyte);
    const auto error_with = [&](std::size_t changed) {
        std::string content = bytes;
        ++content[changed];
        return error_of([&] { read_round(folder.write("g", content)); });
    };
    EXPECT_EQ(error_with(0), folder.path("g") + ": not a file of self-play games");
    EXPECT_EQ(error_with(16), folder.path("g") + ": written by a newer petri-train");
    EXPECT_EQ(error_with(100), folder.path("g") + ": it is damaged; delete it to go on without it");
}

}  // namespace
}  // namespace petri
