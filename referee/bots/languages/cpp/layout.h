#pragma once

// Code as text. No name is ever changed.

#include <cstddef>
#include <string>
#include <string_view>

#include "referee/bots/languages/cpp/lexer.h"
#include "referee/bots/languages/one_file.h"

namespace petri::cpp {

constexpr std::size_t kCharacterLimit = 100'000;

// As CodinGame counts them.
std::size_t characters_in(std::string_view text);

std::string as_written(const Code& code);

// Without comments, spare blanks and most line ends.
std::string squeezed(const Code& code);

// The most readable layout that is within the limit, or else the smallest.
OneFile fitted(const Code& code);

std::string line_mark(const std::string& file, int line);

// With #line directives, so that the compiler speaks of the user's own files.
std::string with_origins(const Code& code);

}  // namespace petri::cpp
