#pragma once

#include <cstdint>
#include <random>

namespace petri {

// Each use of chance in a run has its own stream, so that none depends on the threads, or on where the run was stopped.
enum class Purpose : std::uint8_t { ValueStart, PolicyStart, Game, ValueBatches, PolicyBatches, Rounding, Duel };

inline std::mt19937_64 random_for(std::int64_t run_seed, Purpose purpose, std::int64_t number = 0) {
    std::seed_seq words{run_seed, run_seed >> 32, std::int64_t(purpose), number};
    return std::mt19937_64(words);
}

}  // namespace petri
