#include "referee/puzzles/common/work.h"

#include <fmt/core.h>

#include "referee/support/interrupt.h"

namespace petri {

void Work::check() {
    throw_if_interrupted();
    if (spent_ > millions_ * work_in_a_million) {
        throw Refusal(fmt::format("{} within the limit of work, {} million {}", failure_, millions_, units_));
    }
    next_check_ = spent_ + work_in_a_million / 10;
}

}  // namespace petri
