#include "referee/view/screen.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "referee/support/interrupt.h"
#include "referee/support/text_file.h"

namespace petri {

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

}  // namespace petri
