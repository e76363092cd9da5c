#include "referee/puzzles/common/work.h"

#include <fmt/core.h>

#include "referee/support/interrupt.h"

namespace petri {

void Work::check() {
    constexpr std::int64_t kBetweenChecks = 100'000;
    throw_if_interrupted();
    if (spent_ > millions_ * 1'000'000) {
        throw Refusal(fmt::format("{} within the limit of work, {} million {}", failure_, millions_, units_));
    }
    next_check_ = spent_ + kBetweenChecks;
}

}  // namespace petri
