#include "referee/view/live_screen.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "referee/support/interrupt.h"
#include "referee/support/output.h"
#include "referee/support/terminal.h"
#include "referee/view/screen.h"
#include "referee/view/terminal_frame.h"

namespace petri {
namespace {

// A whole match is shown at the slow pace; a film that runs on past that speeds up.
constexpr int kSlowFrames = 101;
constexpr std::chrono::milliseconds kSlowPace{150};
constexpr std::chrono::milliseconds kFastPace{40};

}  // namespace

void LiveScreen::show(const Film& film, const Frame& frame) {
    throw_if_interrupted();
    if (!is_terminal(STDOUT_FILENO)) {
        print(draw_frame(film, frame, false) + "\n");
        return;
    }
    wait_for_turn();
    const ScreenSize size = screen_size(STDOUT_FILENO);
    const std::string text = draw_frame(film, frame, wants_colour(STDOUT_FILENO), size);
    const std::string lines = overwriting_lines(text, 0, size.lines - 1);
    const std::string back_up = lines_shown_ > 0 ? fmt::format("\r\x1b[{}A", lines_shown_) : "";
    print(fmt::format("{}{}{}{}{}", kBeginDrawing, back_up, lines, kEraseBelow, kEndDrawing));
    lines_shown_ = static_cast<int>(std::ranges::count(lines, '\n'));
}

void LiveScreen::wait_for_turn() {
    using Clock = std::chrono::steady_clock;
    if (frames_shown_ > 0) wait_for_input(-1, std::chrono::ceil<std::chrono::milliseconds>(next_due_ - Clock::now()));
    next_due_ = Clock::now() + (++frames_shown_ <= kSlowFrames ? kSlowPace : kFastPace);
}

}  // namespace petri
