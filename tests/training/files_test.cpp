#include <gtest/gtest.h>

#include <cmath>
#include <cstring>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "bot/evaluation/value_network.h"
#include "referee/support/text_file.h"
#include "referee/training/checkpoint.h"
#include "referee/training/weights_file.h"
#include "tests/testing/drawn_state.h"
#include "tests/testing/error_of.h"
#include "tests/testing/scratch_folder.h"

namespace petri {
namespace {

const std::string kFixtures = PETRI_SOURCE_DIR "/tests/fixtures/";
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
    EXPECT_EQ(weights_header(*Learner(1, weights.get()).weights()), read_text(kShippedFile, kMegabyte));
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

TEST(WeightsFile, OneChangedCharacterOrANewerVersionIsRefused) {
    const ScratchFolder folder;
    const std::string text = read_text(kShippedFile, kMegabyte);
    std::string changed = text;
    changed[text.find("u\"") + 2 + 3002] ^= 1;
    EXPECT_NE(error_of([&] { read_weights(folder.write("w.h", changed)); }).find("damaged"), std::string::npos);
    std::string newer = text;
    newer.replace(text.find("weights 2"), 9, "weights 21");
    EXPECT_NE(error_of([&] { read_weights(folder.write("w.h", newer)); }).find("a newer"), std::string::npos);
}

// Version 1's own code gave these values.
TEST(WeightsFile, Version1StillGivesItsValues) {
    const auto network = std::make_unique<ValueNetwork>(*read_weights(kFixtures + "weights-v1.txt"));
    EXPECT_NEAR(network->evaluate(drawn_state("A..x..#.\nxXxx...Y\nB..C..##\norgan 0,1 HARVESTER N")), 0.871473, 1e-5);
    EXPECT_NEAR(network->evaluate(drawn_state("X.A...B.Yy\n.C.....D..\nstock 0: 4 3 2 5")), -0.832383, 1e-5);
}

TEST(WeightsFile, Version2StillOpens) {
    EXPECT_EQ(read_weights(kFixtures + "weights-v2.txt")->of_differences[kNearnessOfStrike][1], -3);
}

TEST(Checkpoint, HoldsAllThatALearnerKnowsButItsSamples) {
    Learner learner(-7);
    learner.games = 300;
    learner.head_start = 5;
    learner.value.step(FloatList(kValueSize, 0.5F), 0.1F, 0);
    const ScratchFolder folder;
    save_checkpoint(learner, folder.path("checkpoint.bin"));
    const Learner loaded = load_checkpoint(folder.path("checkpoint.bin"));
    EXPECT_EQ(loaded.seed, -7);
    EXPECT_EQ(loaded.games, 300);
    EXPECT_EQ(loaded.head_start, 5);
    EXPECT_EQ(loaded.value.steps, 1);
    EXPECT_EQ(loaded.value.values, learner.value.values);
    EXPECT_EQ(loaded.value.gradient_square, learner.value.gradient_square);
    EXPECT_EQ(loaded.policy.average, learner.policy.average);

    const std::string bytes = read_bytes(folder.path("checkpoint.bin"), 2 * kMegabyte);
    const auto error = [&](const std::string& content) {
        return error_of([&] { load_checkpoint(folder.write("c", content)); });
    };
    EXPECT_EQ(error(bytes.substr(0, bytes.size() - 1)), folder.path("c") + ": it is cut short");
    EXPECT_EQ(error("x" + bytes), folder.path("c") + ": not a checkpoint of petri-train");
    const auto error_with = [&](std::size_t at, auto number) {
        return error(std::string(bytes).replace(at, sizeof number, reinterpret_cast<char*>(&number), sizeof number));
    };
    const std::string damaged = folder.path("c") + ": it is damaged; start a new run --from its packed_weights.h";
    EXPECT_EQ(error_with(40, std::int64_t{-100}), damaged);  // the games
    EXPECT_EQ(error_with(48, std::int64_t{-1}), damaged);    // the value's steps
    EXPECT_EQ(error_with(56, 5e37F), damaged);
    EXPECT_EQ(error_with(56, std::nanf("")), damaged);
    EXPECT_EQ(error_with(bytes.size() - 12, -1.0F), damaged);  // a square
}

// A checkpoint takes a megabyte, so these are laid out here and not kept as files. Each float is its own index.
std::string checkpoint_of_version(std::uint32_t version, std::uint32_t features) {
    const std::uint32_t value_floats = 128 + 192 * features + 96 * 32 + 32;
    const std::uint32_t policy_floats = 26912;
    std::string bytes("petri-train\0\0\0\0\0", 16);
    const auto add = [&](auto number) { bytes.append(reinterpret_cast<const char*>(&number), sizeof number); };
    add(std::array<std::uint32_t, 4>{version, 128 + value_floats + policy_floats, 328, 448});
    add(std::array<std::int64_t, 2>{9, 1200});
    for (const std::uint32_t floats : {value_floats, policy_floats}) {
        add(std::int64_t{77});
        for (std::uint32_t i = 0; i < 4 * floats; ++i) add(float(i));
    }
    add(std::int64_t{500});  // the head start; in version 1, the number of samples
    return bytes;
}

TEST(Checkpoint, EachVersionOpensWithZerosForLaterFeatures) {
    const ScratchFolder folder;
    for (const auto& [version, features] : {std::pair(1, 162), std::pair(2, 184)}) {
        const Learner learner = load_checkpoint(folder.write("c", checkpoint_of_version(version, features)));
        EXPECT_EQ(learner.games, 1200);
        EXPECT_EQ(learner.head_start, version == 1 ? 0 : 500);
        EXPECT_EQ(learner.value.values[kOfSumsAt + 162 * kFirstLayer], version == 1 ? 0 : 128 + 162 * 96);
        EXPECT_EQ(learner.value.values[kOfDifferencesAt], 128 + 96 * features);
        EXPECT_EQ(learner.value.values[kSecondAt], 128 + 192 * features);
        EXPECT_EQ(learner.policy.steps, 77);
        EXPECT_EQ(learner.policy.values[5], 5);
    }
}

}  // namespace
}  // namespace petri
