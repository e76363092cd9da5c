#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

#include "referee/puzzles/common/input.h"

namespace petri::immune {

// Reads words whatever blanks and line ends part them, since the puzzle's own page wraps its groups.
class WordReader {
public:
    WordReader(std::string_view text, std::string_view source) : lines_(text, source), line_{.source = source} {
        skip_blanks();
    }

    struct Place {
        InputLine line;
        std::size_t index = 0;

        [[noreturn]] void fail(std::string_view cause) const { line.fail(index, cause); }
    };

    Place place() const { return {line_, at_}; }
    std::string_view rest() const { return line_.text.substr(at_); }
    bool at_end() const { return rest().empty(); }

    bool accept(std::string_view words) {
        if (!rest().starts_with(words)) return false;
        advance(words.size());
        return true;
    }

    void expect(std::string_view words) {
        while (!words.empty()) {
            const std::string_view word = words.substr(0, words.find(' '));
            if (!accept(word)) fail_expecting(fmt::format("'{}'", words));
            words.remove_prefix(std::min(word.size() + 1, words.size()));
        }
    }

    void advance(std::size_t length) {
        if (follows_blank_ && !taken_.empty()) taken_ += ' ';
        taken_ += rest().substr(0, length);
        at_ += length;
        skip_blanks();
    }

    // What has been read since the last call, on one line.
    std::string take_text() { return std::exchange(taken_, {}); }

    [[noreturn]] void fail_expecting(std::string_view what) const { line_.fail_expecting(at_, what); }
    [[noreturn]] void fail_at_end(std::string_view what) const { lines_.fail_at_end(what); }

private:
    void skip_blanks() {
        const std::size_t next = line_.text.find_first_not_of(" \t\u00A0", at_);  // a page has no-break spaces
        follows_blank_ = next != at_;
        at_ = std::min(next, line_.text.size());
        if (const auto line = at_end() ? lines_.next() : std::nullopt) {
            line_ = *line;
            at_ = 0;
        }
    }

    InputLines lines_;
    InputLine line_;
    std::size_t at_ = 0;
    bool follows_blank_ = false;
    std::string taken_;
};

}  // namespace petri::immune
