#pragma once

// What the networks learn from: a game's record, turned into features and targets.

#include <array>
#include <cstdint>
#include <deque>
#include <random>
#include <type_traits>
#include <vector>

#include "bot/evaluation/patterns.h"
#include "bot/evaluation/policy_network.h"
#include "bot/evaluation/value_features.h"
#include "referee/training/played_games.h"

namespace petri {

// Bytes save gigabytes. They hold every row that a cell picks, until a code is added after the organism's rows.
constexpr bool kRowsFitBytes = kBodyRows <= UINT8_MAX + 1 && kBodyRows + kOrganismKinds == kPatternRows;
using Pattern = std::array<std::conditional_t<kRowsFitBytes, std::uint8_t, std::uint16_t>, kRowsOfAPattern>;

struct ValueSample {
    struct Organism {
        std::uint16_t side = 0;
        std::uint16_t row = 0;
        std::uint16_t cells = 0;
    };

    ValueFeatures features{};
    std::vector<Organism> organisms;
    std::vector<Pattern> patterns;  // those of each organism in turn
    float target = 0;               // for player 0
};

// One organism's shortlist, and how the search came to rank it.
struct PolicySample {
    struct Candidate {
        std::array<std::uint16_t, TargetRows().size() + 4> rows{};  // the target's, then the organ's
        std::uint16_t head = 0;
        float target = 0;
    };

    std::array<std::uint16_t, PlayerRows().size() + 1> shared_rows{};  // the player's, then the organism's
    std::array<Candidate, kShortlist> candidates{};
    int size = 0;
};

struct Samples {
    std::vector<ValueSample> values;  // first one for each turn, then those of the branches
    std::vector<PolicySample> policies;
};

// The official map of a seed, or in kOddBoardLeague an odd board.
State start_of_game(std::int64_t seed, int league);
// Plays the turn, and the idle ones that were skipped after it.
void play_as_recorded(State& state, const SearchedTurn& turn);

// Targets for the value of each turn's position. Only surprises are passed back, so a deliberately poor move does not
// blame the position before it.
std::vector<float> value_targets(const SelfPlayGame& game);

ValueSample value_sample(const State& state, float target);
PolicySample policy_sample(const PolicyView& view, const RatedChoice& choice);

Samples samples_of(const SelfPlayGame& game);

// The latest samples, oldest first.
template <typename Sample>
struct Replay {
    std::deque<Sample> samples;

    void keep_latest(std::size_t count) {
        while (samples.size() > count) samples.pop_front();
    }

    std::vector<Sample> draw(int count, std::mt19937_64& random) const {
        std::vector<const Sample*> chosen(count);
        for (const Sample*& sample : chosen) sample = &samples[random() % samples.size()];
        // Copying in a loop of its own lets the cache misses overlap.
        std::vector<Sample> batch;
        batch.reserve(count);
        for (const Sample* sample : chosen) batch.push_back(*sample);
        return batch;
    }
};

}  // namespace petri
