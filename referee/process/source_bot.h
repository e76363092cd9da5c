#pragma once

#include <string>
#include <vector>

namespace petri {

// Whether `path` has the extension of a language that build_source knows.
bool is_source_name(const std::string& path);

// Builds one source file as CodinGame would, and returns the command that runs it. The result is cached by content,
// so later edits do not reach it. Throws Error with the compiler's message.
std::vector<std::string> build_source(const std::string& path, const std::string& text);

}  // namespace petri
