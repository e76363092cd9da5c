#pragma once

// What the table of languages names. A `join` goes from a project's main file and its text to the one file, and a file
// that needs no other comes back as it is. Each throws Error, with the user's own file.

#include <filesystem>
#include <string>
#include <vector>

#include "referee/bots/languages/one_file.h"

namespace petri {

OneFile join_csharp(const std::string& path, const std::string& text);
OneFile join_go(const std::string& path, const std::string& text);
OneFile join_java(const std::string& path, const std::string& text);
OneFile join_javascript(const std::string& path, const std::string& text);
OneFile join_kotlin(const std::string& path, const std::string& text);
OneFile join_python(const std::string& path, const std::string& text);
OneFile join_rust(const std::string& path, const std::string& text);
OneFile join_typescript(const std::string& path, const std::string& text);

std::vector<std::string> go_site_flags(const std::string& path);
std::vector<std::string> kotlin_site_flags(const std::string& path);
std::vector<std::string> typescript_site_flags(const std::string& path);

std::string csharp_line_mark(const std::string& file, int line);
std::string go_line_mark(const std::string& file, int line);

std::filesystem::path build_rust_in_place(const std::string& path, bool is_debug);

}  // namespace petri
