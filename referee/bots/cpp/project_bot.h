#pragma once

#include <string>

#include "referee/bots/one_file.h"

namespace petri::cpp {

// What to paste for the main file at `path`: its own `text` if that builds alone, or else its project as one file.
// That is kept until one of the project's files changes. Throws Error as `bundle` does.
OneFile one_file_of(const std::string& path, const std::string& text);

}  // namespace petri::cpp
