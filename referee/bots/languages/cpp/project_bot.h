#pragma once

#include <string>

#include "referee/bots/languages/one_file.h"

namespace petri::cpp {

// What `petri submission` gives for the main file at `path`, whose text is `text`. It is kept until one of the
// project's files changes. Throws Error as `bundle` does.
OneFile one_file_of(const std::string& path, const std::string& text);

}  // namespace petri::cpp
