#pragma once

// CodinGame counts characters, so the bytes of Weights are compressed by arithmetic coding, and each character is a
// digit of the code. The bytes come in groups: a step that all are multiples of, then each multiple.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string_view>
#include <vector>

#include "bot/evaluation/weights.h"

namespace petri {

// The digits run from the first Chinese characters to the last Korean ones.
constexpr char16_t kZeroDigit = 0x3400;
constexpr int kBase = 0xD7A4 - kZeroDigit;
constexpr std::uint64_t kLeastRange = 1 << 30;  // a coder moves on a digit whenever its range falls below this
constexpr int kGroup = 32;

// How often a yes-or-no question was answered no, and how often it was asked.
struct Odds {
    unsigned noes = 1;
    unsigned asked = 2;

    std::uint64_t share_of_no(std::uint64_t range) const { return range / asked * noes; }
};

// Turns numbers into questions, and learns their odds. Packing and unpacking share it: `Coder::answer(odds, truth)`
// either writes the truth, or ignores it and reads the answer.
template <typename Coder>
class WeightModel {
public:
    Coder coder;

    // Codes the group at `bytes`. A step of 0 is a group of zeros, and a negative one ends the text.
    bool code_group(std::int8_t* bytes, int step) {
        last_step_ = step = number(steps_[std::min(last_step_, 9)], step);
        for (int i = 0; i < kGroup; ++i) {
            // A weight is about as large as the latest ones, and as the latest of its own unit.
            int& of_unit = sizes_of_units_[position_++ % kFirstLayer];
            if (step <= 0) continue;
            const int expected = __builtin_clz((of_unit + 8) * (latest_sizes_ + 8) / step / step + 1);
            bytes[i] = step * number(multiples_[expected], bytes[i] / step);
            of_unit += std::abs(bytes[i]) - of_unit / 16;
            latest_sizes_ += std::abs(bytes[i]) - latest_sizes_ / 16;
        }
        return step >= 0;
    }

private:
    using Questions = std::array<Odds, 24>;

    bool ask(Odds& odds, bool truth) {
        truth = coder.answer(odds, truth);
        odds.noes += unsigned(!truth);
        ++odds.asked;
        return truth;
    }

    // Is its size more than 0? More than 1? And at last, is it negative?
    int number(Questions& questions, int truth) {
        int size = 0;
        while (size < 128 && ask(questions[std::min(size, 22)], std::abs(truth) > size)) ++size;
        return size > 0 && ask(questions[23], truth < 0) ? -size : size;
    }

    std::array<Questions, 10> steps_;
    std::array<Questions, 32> multiples_;
    std::array<int, kFirstLayer> sizes_of_units_{};
    int latest_sizes_ = 0;
    int last_step_ = 0;
    int position_ = 0;
};

// Both throw std::out_of_range if the text is cut short, or holds too many weights. Too few leave the rest at 0.
std::vector<std::int8_t> unpack_bytes(std::u16string_view text);
std::unique_ptr<Weights> unpack_weights(std::u16string_view text);

}  // namespace petri
