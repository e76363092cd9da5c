#pragma once

// Splits C++ into logical lines, knowing comments and literals well enough not to be fooled by what they hold.

#include <string>
#include <string_view>
#include <vector>

namespace petri::cpp {

// Removes a comment, a literal, a word, an escaped line end or else one character from the start of `text`.
std::string_view take_token(std::string_view& text);

bool mentions(std::string_view code, std::string_view word);

struct Directive {
    std::string_view name;      // "include"; empty for an ordinary line
    std::string_view argument;  // "<map>"

    // Of a define or an undef.
    std::string_view macro() const;
};

Directive directive_in(std::string_view code);

struct CodeLine {
    std::string text;  // as written; a comment, a raw string or a backslash makes it span several lines of the file
    std::string code;  // without comments, outer blanks and escaped line ends
    std::string file;  // empty for a line that is not the user's
    int first = 0;
    int last = 0;

    Directive directive() const { return directive_in(code); }
};

using Code = std::vector<CodeLine>;

Code lines_in(std::string_view text, const std::string& file = {});

}  // namespace petri::cpp
