#include "referee/view/screen.h"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "referee/support/interrupt.h"
#include "referee/support/output.h"
#include "referee/support/terminal.h"
#include "referee/support/text_file.h"
#include "referee/view/terminal_frame.h"

namespace petri {
namespace {

// A whole match is shown at the slow pace; a film that runs on past that speeds up.
constexpr int kSlowFrames = 101;
constexpr std::chrono::milliseconds kSlowPace{150};
constexpr std::chrono::milliseconds kFastPace{40};

}  // namespace

std::string overwriting_lines(std::string_view text, int first, int count) {
    const auto lines = lines_of(text);
    std::string shown;
    for (int i = first; i < std::min(first + count, static_cast<int>(lines.size())); ++i) {
        shown.append("\x1b[K").append(lines[i]).append("\n");
    }
    return shown;
}

void print_if_possible(std::string_view text) noexcept {
    [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, text.data(), text.size());
}

bool wait_for_input(int descriptor, std::chrono::milliseconds patience) {
    std::array<pollfd, 2> watched{{{descriptor, POLLIN, 0}, {interrupt_descriptor(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), std::max(0, static_cast<int>(patience.count())));
    throw_if_interrupted();
    return watched[0].revents != 0;
}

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
