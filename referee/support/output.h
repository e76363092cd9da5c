#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace petri {

// False for stdout, a device or a pipe, which are only written to, and for "", a file that was not asked for.
bool is_replaceable(const std::string& path);

// Each of these throws Error, naming the file and the cause.

// Replaces the file whole or not at all, and makes its folder if need be. "-" is stdout.
void write_file(const std::string& path, std::string_view content);

// The same, for more than memory should hold: `produce` hands it over a piece at a time.
using WritePiece = std::function<void(std::string_view)>;
void write_in_pieces(const std::string& path, const std::function<void(const WritePiece&)>& produce);

// Fails now if write_file would, so that no work is done whose result could not be kept.
void require_writable(const std::string& path);

void write_all(int descriptor, std::string_view content, const std::string& name);

// Writes a result to stdout.
void print(std::string_view text);

// Does the second even if the first fails, so that a closed pipe costs no file, and a full disk no result.
void do_both(const std::function<void()>& first, const std::function<void()>& second);

}  // namespace petri
