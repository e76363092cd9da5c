#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "referee/support/error.h"

namespace petri {

// A line of a puzzle's input that is not blank, without the blanks round it.
struct InputLine {
    std::string_view text;
    long number = 0;
    std::string_view source;
    std::size_t indent = 0;

    // `index` counts from 0.
    [[noreturn]] void fail(std::size_t index, std::string_view cause) const;
    // "expected WHAT, found" and what stands at `index`.
    [[noreturn]] void fail_expecting(std::size_t index, std::string_view what) const;
};

class InputLines {
public:
    InputLines(std::string_view text, std::string_view source) : rest_(text), last_{.source = source} {}

    std::optional<InputLine> next();

    // The next line, which must be there.
    InputLine require(std::string_view what);
    [[noreturn]] void fail_at_end(std::string_view what) const;

private:
    std::string_view rest_;
    long lines_read_ = 0;
    InputLine last_;
};

}  // namespace petri
