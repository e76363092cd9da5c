#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace petri {

// Splits a bot's output into answers as the official referee does. A line ends at \n, \r or \r\n, however the
// bytes arrive, and lines beyond one answer wait for the next.
class LineQueue {
public:
    static constexpr std::size_t kLargestAnswer = 10'000;  // bytes, line ends included

    std::size_t largest_answer() const { return largest_answer_; }
    void allow_answers_of(std::size_t bytes) { largest_answer_ = bytes; }

    void append(std::string_view bytes) { bytes_ += bytes; }

    // Moves whole lines into `lines` until it holds `wanted`. `size` counts the answer's bytes so far.
    // Returns false if the answer has grown too large.
    bool take(std::vector<std::string>& lines, std::size_t wanted, std::size_t& size);

    std::string_view unfinished_line() const { return bytes_; }

private:
    std::size_t largest_answer_ = kLargestAnswer;
    std::string bytes_;
    bool after_return_ = false;  // a \n now would belong to the last line
};

}  // namespace petri
