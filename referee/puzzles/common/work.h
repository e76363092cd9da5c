#pragma once

#include <cstdint>
#include <string_view>

#include "referee/support/error.h"

namespace petri {

// A well-formed input that cannot be played as asked. Whoever knows the file adds its name.
class Refusal : public Error {
public:
    using Error::Error;
};

// Lowered by the fuzzer, which would otherwise spend its time on reaching the limits.
inline std::int64_t work_in_a_million = 1'000'000;

// Counts work, so that nothing runs for ever and an interrupt is noticed. It never reads the clock: an input is
// refused on every machine or on none.
class Work {
public:
    // The refusal reads "FAILURE within the limit of work, LIMIT million UNITS".
    Work(std::string_view failure, std::int64_t millions, std::string_view units)
        : failure_(failure), millions_(millions), units_(units) {}

    void spend(std::int64_t amount) {
        spent_ += amount;
        if (spent_ > next_check_) check();
    }

private:
    void check();

    std::string_view failure_;
    std::int64_t millions_;
    std::string_view units_;
    std::int64_t spent_ = 0;
    std::int64_t next_check_ = 0;
};

}  // namespace petri
