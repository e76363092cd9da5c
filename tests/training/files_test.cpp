#include <gtest/gtest.h>

#include <cmath>
#include <cstring>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "bot/evaluation/value_network.h"
#include "bot/workbench/network_shape.h"
#include "bot/workbench/weights_file.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"
#include "referee/training/checkpoint.h"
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
        const WeightsFile file = parse_weights(weights_text(*weights, {700, 9}), "w.h");
        EXPECT_TRUE(same_weights(*file.weights, *weights)) << step;
        EXPECT_EQ(file.experience.games, 700);
        EXPECT_EQ(file.experience.core_seconds, 9);
    }
}

TEST(WeightsFile, TheShippedOneIsForTheseFeaturesAndTrainingGoesOnFromItWhole) {
    const auto weights = read_weights_to_play(kShippedFile).weights;
    EXPECT_TRUE(same_weights(*weights, *unpack_weights(kPackedWeights)));
    EXPECT_TRUE(same_weights(*Learner(1, weights.get()).weights(), *weights));
}

TEST(WeightsFile, TheFullOnesAreForTheseFeaturesAndTellTheirTraining) {
    EXPECT_GT(read_weights_to_play(PETRI_SOURCE_DIR "/bot/evaluation/full_weights.txt").experience.games, 670'000);
}

// The text of a file of the newest version, with `part` of it replaced.
std::string weights_with(const std::string& part, const std::string& replacement) {
    return with_replaced(weights_text(*unpack_weights(kPackedWeights)), part, replacement);
}

std::string refusal_of(const std::string& text) {
    return error_of([&] { parse_weights(text, "w.h"); });
}

TEST(WeightsFile, ADamagedOneIsRefusedByName) {
    const std::string damaged = "w.h: the weights are damaged or cut short";
    std::string text = weights_text(*unpack_weights(kPackedWeights));
    const std::size_t start = text.find("u\"") + 2;
    EXPECT_TRUE(refusal_of("int main() {}").starts_with("w.h: not a file of weights"));
    EXPECT_EQ(refusal_of(text.substr(0, start + 3000)), damaged);
    EXPECT_EQ(refusal_of(text.substr(0, start + 3001)), damaged);
    EXPECT_EQ(refusal_of(weights_with("u\"", "u\"abc")), damaged);
    EXPECT_EQ(refusal_of(weights_with("games 0", "games -5")), damaged);
    text[start + 3002] ^= 1;
    EXPECT_EQ(refusal_of(text), damaged);
}

TEST(WeightsFile, ANewerVersionOrAnotherShapeIsRefused) {
    EXPECT_EQ(refusal_of(weights_with("weights 3", "weights 31")), "w.h: written by a newer petri-train");
    EXPECT_EQ(refusal_of(weights_with(" 96x32", " 96x64")), "w.h: the weights are for networks of another shape");
}

TEST(WeightsFile, WeightsForOtherFeaturesCanBeTrainedButNotPlayed) {
    const ScratchFolder folder;
    const std::string path = folder.write("w.h", weights_with(network_hash(), "abc"));
    EXPECT_TRUE(read_weights(path).is_for_other_features);
    EXPECT_NE(error_of([&] { read_weights_to_play(path); }).find("trained on other features"), std::string::npos);
}

TEST(WeightsFile, WindowsLineEndsChangeNothing) {
    EXPECT_FALSE(parse_weights("\xEF\xBB\xBF" + weights_with("\n", "\r\n"), "w.h").is_for_other_features);
}

TEST(NetworkShape, CoversEveryWeight) { EXPECT_EQ(size_of(shape_of_weights()), sizeof(Weights)); }

TEST(NetworkShape, GrowsByZerosAtTheEndOfEachTable) {
    EXPECT_EQ(grown(std::vector{1, 2, 3}, {{1, 2}, {1, 1}}, {{2, 2}, {1, 1}, {1, 2}}),
              (std::vector{1, 2, 0, 0, 3, 0, 0}));
}

// The release's own code gave these values.
TEST(WeightsFile, Version2StillGivesItsValues) {
    const auto network = std::make_unique<ValueNetwork>(*read_weights_to_play(kFixtures + "weights-v2.txt").weights);
    EXPECT_NEAR(network->evaluate(drawn_state("A..x..#.\nxXxx...Y\nB..C..##\norgan 0,1 HARVESTER N")), 0.720408, 1e-5);
    EXPECT_NEAR(network->evaluate(drawn_state("X.A...B.Yy\n.C.....D..\nstock 0: 4 3 2 5")), -0.793957, 1e-5);
}

// The code of 0.2.0 gave these.
TEST(WeightsFile, Version3StillGivesItsValues) {
    const WeightsFile file = read_weights_to_play(kFixtures + "weights-v3.txt");
    EXPECT_EQ(file.experience.games, 1'170'000);
    EXPECT_EQ(file.experience.core_seconds, 24'603);
    const auto network = std::make_unique<ValueNetwork>(*file.weights);
    EXPECT_NEAR(network->evaluate(drawn_state("A..x..#.\nxXxx...Y\nB..C..##\norgan 0,1 HARVESTER N")), 0.782264, 1e-5);
    EXPECT_NEAR(network->evaluate(drawn_state("X.A...B.Yy\n.C.....D..\nstock 0: 4 3 2 5")), -0.804655, 1e-5);
}

TEST(Checkpoint, HoldsAllThatALearnerKnowsButItsSamples) {
    Learner learner(-7);
    learner.games = 300;
    learner.head_start = 5;
    learner.core_seconds = 60;
    learner.value.step(FloatList(kValueSize, 0.5F), 0.1F, 0, kPatternsAt);
    const ScratchFolder folder;
    save_checkpoint(learner, folder.path("checkpoint.bin"));
    const Learner loaded = load_checkpoint(folder.path("checkpoint.bin"));
    EXPECT_EQ(loaded.seed, -7);
    EXPECT_EQ(loaded.games, 300);
    EXPECT_EQ(loaded.head_start, 5);
    EXPECT_EQ(loaded.core_seconds, 60);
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
    const std::string damaged = folder.path("c") + ": it is damaged; start a new run --from its full_weights.txt";
    const std::size_t seed_at = 32 + 1 + sizeof(Table) * shape_of_weights().size();
    EXPECT_EQ(error_with(seed_at + 8, std::int64_t{-100}), damaged);  // the games
    EXPECT_EQ(error_with(seed_at + 16, std::int64_t{-1}), damaged);   // the value's steps
    EXPECT_EQ(error_with(seed_at + 24, 5e37F), damaged);
    EXPECT_EQ(error_with(seed_at + 24, std::nanf("")), damaged);
    EXPECT_EQ(error_with(bytes.size() - 20, -1.0F), damaged);  // a square
}

// The release wrote it, for a run from its own weights that was stopped at once.
TEST(Checkpoint, Version2StillHoldsItsNetworks) {
    const Learner learner = load_checkpoint(PETRI_CHECKPOINT_V2);
    EXPECT_EQ(learner.seed, 9);
    EXPECT_EQ(learner.head_start, 300'000);
    EXPECT_TRUE(same_weights(*learner.weights(), *read_weights(kFixtures + "weights-v2.txt").weights));
}

// The code of 0.2.0 wrote it, from its own weights and before any step.
TEST(Checkpoint, Version3StillHoldsItsNetworks) {
    const Learner learner = load_checkpoint(PETRI_CHECKPOINT_V3);
    EXPECT_EQ(learner.seed, 9);
    EXPECT_EQ(learner.games, 300);
    EXPECT_EQ(learner.head_start, 1'170'000);
    EXPECT_EQ(learner.core_seconds, 24'603);
    EXPECT_TRUE(same_weights(*learner.weights(), *read_weights(kFixtures + "weights-v3.txt").weights));
}

// With an optimiser at work a checkpoint takes a megabyte, so this one is laid out here. Each float is its own index.
TEST(Checkpoint, Version2StillHoldsItsOptimiser) {
    constexpr std::uint32_t kValueFloats = 128 + 192 * 184 + 96 * 32 + 32;
    constexpr std::uint32_t kPolicyFloats = 26912;
    std::string bytes("petri-train\0\0\0\0\0", 16);
    const auto add = [&](auto number) { bytes.append(reinterpret_cast<const char*>(&number), sizeof number); };
    add(std::array<std::uint32_t, 4>{2, 128 + kValueFloats + kPolicyFloats, 0, 0});
    add(std::array<std::int64_t, 2>{9, 1200});
    for (const std::uint32_t floats : {kValueFloats, kPolicyFloats}) {
        add(std::int64_t{77});
        for (std::uint32_t i = 0; i < 4 * floats; ++i) add(float(i));
    }
    add(std::int64_t{500});

    const ScratchFolder folder;
    const Learner learner = load_checkpoint(folder.write("c", bytes));
    EXPECT_EQ(learner.games, 1200);
    EXPECT_EQ(learner.head_start, 500);
    EXPECT_EQ(learner.value.gradient_mean[kOfDifferencesAt], 2 * kValueFloats + 128 + 96 * 184);
    EXPECT_EQ(learner.policy.steps, 77);
    EXPECT_EQ(learner.policy.gradient_square[kHeadsAt], 3 * kPolicyFloats + 835 * 32);
}

}  // namespace
}  // namespace petri
