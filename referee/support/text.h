#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace petri {

// `bytes` with U+FFFD in place of whatever is not a UTF-8 character.
std::string valid_utf8(std::string_view bytes);

// `bytes` as text that a terminal cannot take for a command: controls other than \n and \t are spelt out as \x1b.
std::string printable(std::string_view bytes);

// The same, with blanks for line ends.
std::string one_line(std::string_view bytes);

// The first `characters` characters of `bytes`, ending in "..." if there were more.
std::string shortened(std::string_view bytes, std::size_t characters);

// Without blanks and control characters at either end.
std::string_view trimmed(std::string_view text);

// Only a to z change.
std::string upper_case(std::string_view text);

std::string with_replaced(std::string_view text, std::string_view part, std::string_view replacement);

// For a message: 'bytes', shortened and on one line.
std::string quote(std::string_view bytes);

// One word for a POSIX shell.
std::string shell_word(std::string_view word);

// The same for a path, which no program may then take for an option.
std::string shell_path(std::string_view path);

// "1 game", "2 games".
std::string count_of(std::int64_t count, std::string_view noun);

// A decimal signed 64-bit integer and nothing else.
std::optional<std::int64_t> parse_integer(std::string_view text);

// A finite number, such as +1.5e3, and nothing else.
std::optional<double> parse_decimal(std::string_view text);

}  // namespace petri
