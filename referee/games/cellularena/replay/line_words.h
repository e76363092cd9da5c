#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "referee/support/text.h"

namespace petri {

// Takes the words of a line one at a time.
class LineWords {
public:
    explicit LineWords(std::string_view line) : rest_(line) { skip_blanks(); }

    std::string_view rest() const { return rest_; }

    std::string_view next() {
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t"));
        rest_.remove_prefix(word.size());
        skip_blanks();
        return word;
    }

    std::optional<int> next_integer(int lowest, int highest) {
        const auto value = parse_integer(next());
        if (!value || *value < lowest || *value > highest) return std::nullopt;
        return static_cast<int>(*value);
    }

private:
    void skip_blanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size())); }

    std::string_view rest_;
};

}  // namespace petri
