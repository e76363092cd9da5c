#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "referee/support/json.h"

namespace petri {

enum class Status : std::uint8_t { Ok, Timeout, Crash, Invalid };

constexpr std::array<std::string_view, 4> kStatusNames{"ok", "timeout", "crash", "invalid"};
constexpr std::string_view name_of(Status status) { return kStatusNames[static_cast<int>(status)]; }

// In milliseconds; 0 is no limit.
struct TimeLimits {
    static constexpr int kReferees = -1;  // whatever another game's referee asks for

    int turn = 50;
    int first_turn = 1000;

    bool operator==(const TimeLimits&) const = default;
};

// What a bot did when it was asked once. Its failure is a value, not an exception.
struct Answer {
    std::vector<std::string> lines;  // after a timeout or a crash, what it had printed; they are not played
    Status status = Status::Ok;
    std::string problem;      // completes "the bot ...", unless the status is Ok
    double milliseconds = 0;  // its own computing and sleeping
    std::string stderr_text;
    double waited_milliseconds = 0;  // for a processor, beside that

    bool is_missing() const { return status == Status::Timeout || status == Status::Crash; }
};

class JsonValue;

// As the logs of every arena store one.
Json json_of(const Answer& answer);
Answer parse_answer(const JsonValue& json, std::size_t most_lines = 420);  // an organism on every cell

// How long a bot took over a game's answers, of which the first is counted apart.
struct AnswerTimes {
    double first_ms = 0;
    double mean_ms = 0;
    double max_ms = 0;
    bool was_starved = false;  // it spent over a fifth of its thinking turns waiting for a processor
};
AnswerTimes times_of(const std::vector<const Answer*>& answers);

// An answer on one line.
std::string answer_in_words(const Answer& answer);

}  // namespace petri
