#pragma once

// From a project's main file and its text to the one file. A file that needs no other comes back as it is.
// Each throws Error, with the user's own file.

#include <string>

#include "referee/bots/languages/one_file.h"

namespace petri {

OneFile join_csharp(const std::string& path, const std::string& text);
OneFile join_go(const std::string& path, const std::string& text);
OneFile join_java(const std::string& path, const std::string& text);
OneFile join_javascript(const std::string& path, const std::string& text);
OneFile join_python(const std::string& path, const std::string& text);
OneFile join_rust(const std::string& path, const std::string& text);
OneFile join_typescript(const std::string& path, const std::string& text);

}  // namespace petri
