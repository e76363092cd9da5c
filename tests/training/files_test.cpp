#include <gtest/gtest.h>

#include <cstring>

#include "bot/evaluation/packed_weights.h"
#include "bot/training/checkpoint.h"
#include "bot/training/weights_file.h"
#include "referee/support/text_file.h"
#include "tests/testing/error_of.h"
#include "tests/testing/scratch_folder.h"

namespace petri {
namespace {

const std::string kShippedFile = PETRI_SOURCE_DIR "/bot/evaluation/packed_weights.h";

bool same_weights(const Weights& a, const Weights& b) { return std::memcmp(&a, &b, sizeof a) == 0; }

TEST(WeightsFile, AnyWeightsComeBackExactly) {
    std::mt19937 random(1);
    const auto weights = std::make_unique<Weights>();
    auto* bytes = reinterpret_cast<std::int8_t*>(weights.get());
    for (const int step : {0, 1, 3, 128}) {
        for (std::size_t i = 0; i < sizeof(Weights); ++i) {
            bytes[i] = std::int8_t(i / 50 % 2 == 0 ? 0 : step == 3 ? int(random() % 85) * 3 - 126 : random() * step);
        }
        const ScratchFolder folder;
        EXPECT_TRUE(same_weights(*read_weights(folder.write("weights.h", weights_header(*weights))), *weights)) << step;
    }
}

TEST(WeightsFile, TrainingCanGoOnFromTheShippedWeightsWithoutLosingAnything) {
    const auto weights = read_weights(kShippedFile);
    EXPECT_TRUE(same_weights(*weights, *unpack_weights(kPackedWeights)));
    EXPECT_EQ(weights_header(*Learner(1, weights.get()).weights({})), read_text(kShippedFile, kMegabyte));
}

TEST(WeightsFile, ADamagedOneIsRefusedByName) {
    const ScratchFolder folder;
    const std::string text = read_text(kShippedFile, kMegabyte);
    const std::size_t start = text.find("u\"") + 2;
    const auto error = [&](const std::string& content) {
        return error_of([&] { read_weights(folder.write("w.h", content)); });
    };
    EXPECT_EQ(error("int main() {}"), folder.path("w.h") + ": not a file of weights: it has no kPackedWeights");
    EXPECT_NE(error(text.substr(0, start + 3000)).find("cut short"), std::string::npos);
    EXPECT_NE(error(text.substr(0, start) + "abc" + text.substr(start)).find("damaged"), std::string::npos);
}

TEST(Checkpoint, HoldsAllThatALearnerKnows) {
    Learner learner(-7);
    learner.games = 300;
    learner.value.step(std::vector<float>(kValueSize, 0.5F), 0.1F, 0);
    learner.value_replay.add({{}, 0.25F});
    const ScratchFolder folder;
    save_checkpoint(learner, folder.path("checkpoint.bin"));
    const Learner loaded = load_checkpoint(folder.path("checkpoint.bin"));
    EXPECT_EQ(loaded.seed, -7);
    EXPECT_EQ(loaded.games, 300);
    EXPECT_EQ(loaded.value.steps, 1);
    EXPECT_EQ(loaded.value.values, learner.value.values);
    EXPECT_EQ(loaded.value.gradient_square, learner.value.gradient_square);
    EXPECT_EQ(loaded.policy.average, learner.policy.average);
    EXPECT_EQ(loaded.value_replay.ring.at(0).target, 0.25F);

    const std::string bytes = read_bytes(folder.path("checkpoint.bin"), 2 * kMegabyte);
    EXPECT_EQ(bytes.substr(0, 20), std::string("petri-train\0\0\0\0\0\1\0\0\0", 20));
    const auto error = [&](const std::string& content) {
        return error_of([&] { load_checkpoint(folder.write("c", content)); });
    };
    EXPECT_EQ(error(bytes.substr(0, bytes.size() - 1)), folder.path("c") + ": it is cut short");
    EXPECT_EQ(error("x" + bytes), folder.path("c") + ": not a checkpoint of petri-train");
}

}  // namespace
}  // namespace petri
