#include "referee/view/reports/progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "referee/support/diagnostics.h"
#include "referee/support/terminal.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr int kBarCells = 12;

}  // namespace

Progress::~Progress() {
    if (bar_is_shown_) std::fputs("\r\x1b[K", stderr);
}

void Progress::show(std::int64_t games, const std::string& remark, double share) {
    if (is_quiet()) return;
    if (total_ && *total_ > 0) share = std::max(share, static_cast<double>(games) / *total_);
    share = std::min(share, 1.0);
    const std::string line = fmt::format("{}{} {}{}  {}", games, total_ ? fmt::format("/{}", *total_) : "", unit_,
                                         time_left(games, share), remark);
    if (is_terminal(STDERR_FILENO)) {
        std::string bar;
        for (int cell = 0; cell < kBarCells; ++cell) bar += cell < static_cast<int>(share * kBarCells) ? "█" : "░";
        const int room = std::max(screen_size(STDERR_FILENO).columns - 4, 0);
        std::fputs(("\r" + shortened(bar + " " + printable(line), room) + "\x1b[K").c_str(), stderr);
        bar_is_shown_ = true;
    } else if (Clock::now() >= next_line_) {
        log_info(line);
        next_line_ = Clock::now() + std::chrono::seconds(10);
    }
}

std::string Progress::time_left(std::int64_t games, double share) const {
    if (games <= done_before_ || (!total_ && share < 0.1)) return "";
    const double seconds_a_game = std::chrono::duration<double>(Clock::now() - start_).count() / (games - done_before_);
    const auto left = static_cast<std::int64_t>(seconds_a_game * games * (1 - share) / share);
    const std::string hours =
        left >= 3600 ? fmt::format("{}:{:02}", left / 3600, left / 60 % 60) : std::to_string(left / 60);
    return fmt::format(", {}{}:{:02} left", total_ ? "" : "~", hours, left % 60);
}

}  // namespace petri
