#pragma once

// Vector code that runs everywhere. It is written in the compiler's vector extensions, which become SSE2 or NEON;
// on x86-64 `vectorised` compiles it a second time for AVX2, and chooses when the program runs.

#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace petri {

static_assert(std::endian::native == std::endian::little);

constexpr int kLanes = 4;
constexpr int kWordBits = 64;

using Word = std::uint64_t;
using Quad [[gnu::vector_size(kLanes * sizeof(Word))]] = Word;  // four words, one a lane

constexpr int divide_up(int count, int group) { return (count + group - 1) / group; }

[[gnu::always_inline]] inline Quad load(const Word* from) {
    Quad words;
    std::memcpy(&words, from, sizeof words);
    return words;
}

[[gnu::always_inline]] inline void store(Word* to, const Quad& words) { std::memcpy(to, &words, sizeof words); }

// The bits that are set in any lane.
[[gnu::always_inline]] inline Word merged(const Quad& words) {
    using Pair [[gnu::vector_size(2 * sizeof(Word))]] = Word;
    const Pair pair = Pair{words[0], words[1]} | Pair{words[2], words[3]};
    return pair[0] | pair[1];
}

// Each word moves to the next lane, or to the one before, and a zero comes in.
#ifdef __clang__
[[gnu::always_inline]] inline Quad lanes_up(const Quad& w) { return Quad{0, w[0], w[1], w[2]}; }
[[gnu::always_inline]] inline Quad lanes_down(const Quad& w) { return Quad{w[1], w[2], w[3], 0}; }
#else
[[gnu::always_inline]] inline Quad lanes_up(const Quad& w) {
    return __builtin_shuffle(w, Quad{0, 0, 1, 2}) & ~Quad{~Word{0}, 0, 0, 0};
}
[[gnu::always_inline]] inline Quad lanes_down(const Quad& w) {
    return __builtin_shuffle(w, Quad{1, 2, 3, 3}) & ~Quad{0, 0, 0, ~Word{0}};
}
#endif

// Of four rows of bits, the 64 columns that begin `offset` columns into `low` and run on into `high`.
[[gnu::always_inline]] inline Quad window(const Word* low, const Word* high, int offset) {
    return load(low) >> offset | load(high) << 1 << (kWordBits - 1 - offset);
}

// Bit i says whether text[i] is `wanted`. All 64 characters must be readable.
[[gnu::always_inline]] inline Word positions_of(char wanted, const char* text) {
    Word bits = 0;
#ifdef __SSE2__
    for (int i = 0; i < kWordBits; i += sizeof(__m128i)) {
        __m128i letters;
        std::memcpy(&letters, text + i, sizeof letters);
        bits |= static_cast<Word>(_mm_movemask_epi8(_mm_cmpeq_epi8(letters, _mm_set1_epi8(wanted)))) << i;
    }
#else
    for (int i = 0; i < kWordBits; ++i) bits |= static_cast<Word>(text[i] == wanted) << i;
#endif
    return bits;
}

// Cleared by tests, to run the portable code on a processor that has AVX2.
inline bool avx2_allowed = true;

#ifdef __x86_64__
template <typename Task>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto run_with_avx2(const Task& task) {
    return task();
}
#endif

// Calls `task`, inlined whole into code for the best instructions that this processor has.
template <typename Task>
auto vectorised(const Task& task) {
#ifdef __x86_64__
    if (avx2_allowed && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2")) {
        return run_with_avx2(task);
    }
#endif
    return task();
}

}  // namespace petri
