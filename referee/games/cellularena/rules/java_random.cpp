#include "referee/games/cellularena/rules/java_random.h"

#include <bit>

namespace petri {

JavaRandom::JavaRandom(std::int64_t seed) {
    std::array<std::uint8_t, 8> bytes{};
    for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::uint8_t>(seed >> (8 * i));
    state_ = sha1_of(bytes);
}

bool JavaRandom::coin() { return bits(1) == 1; }

double JavaRandom::fraction() {
    const std::uint64_t high = bits(26);
    return static_cast<double>((high << 27) + bits(27)) * 0x1p-53;
}

int JavaRandom::below(int bound) {
    if (std::has_single_bit(static_cast<unsigned>(bound)))
        return static_cast<int>((std::int64_t{bound} * bits(31)) >> 31);
    while (true) {
        const std::int64_t drawn = bits(31);
        const bool unbiased = drawn - drawn % bound + bound - 1 <= INT32_MAX;
        if (unbiased) return static_cast<int>(drawn % bound);
    }
}

int JavaRandom::range(int lowest, int past_highest) {
    // For a power of two Java takes the low bits here, where `below` takes the high ones.
    const auto span = static_cast<unsigned>(past_highest - lowest);
    return lowest + (std::has_single_bit(span) ? static_cast<int>(bits(32) % span) : below(static_cast<int>(span)));
}

std::uint32_t JavaRandom::bits(int count) {
    const int bytes = (count + 7) / 8;
    std::uint32_t value = 0;
    for (int i = 0; i < bytes; ++i) {
        if (used_ == block_.size()) next_block();
        value = value << 8 | block_[used_++];
    }
    return value >> (8 * bytes - count);
}

void JavaRandom::next_block() {
    block_ = sha1_of(state_);
    used_ = 0;
    const Sha1 before = state_;
    int carry = 1;
    for (std::size_t i = 0; i < state_.size(); ++i) {
        // Java's bytes are signed, so the carry can be negative.
        const int sum = static_cast<std::int8_t>(state_[i]) + static_cast<std::int8_t>(block_[i]) + carry;
        state_[i] = static_cast<std::uint8_t>(sum);
        carry = sum >> 8;
    }
    if (state_ == before) ++state_[0];
}

}  // namespace petri
