#pragma once

// 256-bit vectors. Ordinary operators work on them lane by lane; the few operations that have no operator are here,
// each with an AVX2 body and a portable one that gives the same answer.

#include <cstdint>
#include <cstring>

#ifdef PETRI_AVX2
#include <immintrin.h>
#endif

namespace petri {

template <typename Lane>
using VectorOf [[gnu::vector_size(32)]] = Lane;

using Bytes = VectorOf<std::uint8_t>;
using SignedBytes = VectorOf<std::int8_t>;
using Shorts = VectorOf<std::int16_t>;
using Ints = VectorOf<int>;
using Words = VectorOf<unsigned>;
using Longs = VectorOf<std::uint64_t>;
using Floats = VectorOf<float>;

template <typename To>
To load(const void* address) {
    To value;
    std::memcpy(&value, address, sizeof value);
    return value;
}

template <typename From>
void store(void* address, From value) {
    std::memcpy(address, &value, sizeof value);
}

template <typename Vector>
Vector lane_max(Vector a, Vector b) {
    return a > b ? a : b;
}

template <typename Vector>
Vector lane_min(Vector a, Vector b) {
    return a < b ? a : b;
}

constexpr Ints kLanes{0, 1, 2, 3, 4, 5, 6, 7};

// Of eight lanes, lane i takes the value of lane `from[i]`. The compiler picks the quickest instruction for that.
template <typename Vector>
Vector shuffled(Vector lanes, Ints from) {
#if __clang__
    Ints moved{};
    for (int i = 0; i < 8; ++i) moved[i] = Ints(lanes)[from[i] & 7];
    return Vector(moved);
#else
    return Vector(__builtin_shuffle(Ints(lanes), from));
#endif
}

// Bit i tells whether lane i of a comparison is true.
inline unsigned true_lanes(Ints comparison) {
#ifdef PETRI_AVX2
    return _mm256_movemask_ps(__m256(comparison));
#else
    unsigned bits = 0;
    for (int i = 0; i < 8; ++i) bits |= (comparison[i] & 1U) << i;
    return bits;
#endif
}

inline bool any_bit(Words words) {
#ifdef PETRI_AVX2
    return _mm256_testz_si256(__m256i(words), __m256i(words)) == 0;
#else
    const auto longs = Longs(words);
    return (longs[0] | longs[1] | longs[2] | longs[3]) != 0;
#endif
}

// The bits set in each lane of the two, together.
inline Longs count_bits(Words a, Words b) {
#ifdef PETRI_AVX2
    const Longs bits_in_nibble = 0x0302020102010100 + Longs{0, 1, 0, 1} * 0x0101010101010101;
    Bytes counts{};
    for (const Words nibbles : {a, a >> 4, b, b >> 4}) {
        counts += Bytes(_mm256_shuffle_epi8(__m256i(bits_in_nibble), __m256i(nibbles & 0x0F0F0F0F)));
    }
    return Longs(_mm256_sad_epu8(__m256i(counts), __m256i{}));
#else
    Longs counts{};
    for (int i = 0; i < 4; ++i) counts[i] = __builtin_popcountll(Longs(a)[i]) + __builtin_popcountll(Longs(b)[i]);
    return counts;
#endif
}

inline std::uint64_t sum_of_longs(Longs lanes) {
    lanes += shuffled(lanes, kLanes ^ 4);
    return (lanes + shuffled(lanes, kLanes ^ 2))[0];
}

// Byte i is 255 where bit i is set, and 0 elsewhere.
inline Bytes spread_bits(std::uint32_t bits) {
    constexpr unsigned kEachByte = 0x01010101;
    const auto own_bit = Bytes(Longs{} + 0x8040201008040201);
    const Words own_byte = Words(kLanes) / 2;
#ifdef PETRI_AVX2
    const auto copies = Bytes(_mm256_shuffle_epi8(__m256i(Words{} + bits), __m256i(own_byte * kEachByte)));
#else
    const auto copies = Bytes(((Words{} + bits) >> (own_byte * 8) & 255) * kEachByte);
#endif
    return Bytes((copies & own_bit) == own_bit);
}

// The reverse of that.
inline std::uint32_t gather_bits(Bytes comparison) {
#ifdef PETRI_AVX2
    return _mm256_movemask_epi8(__m256i(comparison));
#else
    std::uint32_t bits = 0;
    for (int i = 0; i < 32; ++i) bits |= (comparison[i] & 1U) << i;
    return bits;
#endif
}

// Multiplies lane by lane and adds each pair of neighbours. `inputs` must be under 128, so that no sum overflows.
inline Shorts multiply_pairs(Bytes inputs, SignedBytes weights) {
#ifdef PETRI_AVX2
    return Shorts(_mm256_maddubs_epi16(__m256i(inputs), __m256i(weights)));
#else
    Shorts sums{};
    for (int i = 0; i < 32; i += 2) sums[i / 2] = inputs[i] * weights[i] + inputs[i + 1] * weights[i + 1];
    return sums;
#endif
}

inline Ints multiply_pairs(Shorts inputs, Shorts weights) {
#ifdef PETRI_AVX2
    return Ints(_mm256_madd_epi16(__m256i(inputs), __m256i(weights)));
#else
    Ints sums{};
    for (int i = 0; i < 16; i += 2) sums[i / 2] = inputs[i] * weights[i] + inputs[i + 1] * weights[i + 1];
    return sums;
#endif
}

template <typename Vector>
auto sum_of_lanes(Vector lanes) {
    for (int apart = 4; apart > 0; apart /= 2) lanes += shuffled(lanes, kLanes ^ apart);
    return lanes[0];
}

// The first lane that holds the greatest value.
inline int best_lane(Floats values) {
    Floats best = values;
    for (int apart = 4; apart > 0; apart /= 2) best = lane_max(best, shuffled(best, kLanes ^ apart));
    return __builtin_ctz(true_lanes(values == best));
}

// Near enough to exp(x) for a softmax, as (1 + x / 256) ^ 256. It is never 0 or infinite.
inline Floats rough_exp(Floats x) {
    Floats power = 1 + lane_min(lane_max(x, Floats{} - 20), Floats{} + 20) / 256;
    for (int i = 0; i < 8; ++i) power *= power;
    return power;
}

// Within 0.06 of log(x): read as an integer, a float is nearly its logarithm to base 2.
inline Floats rough_log(Floats x) {
    return __builtin_convertvector(Ints(x) - Ints(Floats{} + 1), Floats) * (0.693F / (1 << 23));
}

}  // namespace petri
