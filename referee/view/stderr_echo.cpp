#include "referee/view/stderr_echo.h"

#include <fmt/core.h>

#include <cstdio>

#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {

void StderrEcho::add(int seat, std::string_view bytes) {
    std::string& text = unfinished_[seat];
    text += bytes;
    const std::size_t whole = text.size() > 64 * kKilobyte ? text.size() : text.rfind('\n') + 1;
    std::string shown;
    for (const std::string_view line : lines_of(std::string_view(text).substr(0, whole))) {
        shown += fmt::format("[{}] {}\n", seat, printable(line));
    }
    text.erase(0, whole);
    std::fputs(shown.c_str(), stderr);
}

void StderrEcho::flush() {
    for (const auto& [seat, text] : unfinished_) {
        if (!text.empty()) add(seat, "\n");
    }
}

}  // namespace petri
