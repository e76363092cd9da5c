#pragma once

// What the binary tools tell of a compiled source. Symbols are mangled.

#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace petri::cpp {

struct ObjectFile {
    std::filesystem::path path;
    std::set<std::string> defined;
    std::set<std::string> weakly_defined;  // inline functions and templates, which the linker merges
    std::set<std::string> undefined;
    std::set<std::string> shared_variables;
    std::set<std::string> private_variables;
    std::set<std::string> functions;  // of its own, however they are linked

    // Whether it does something before main, such as add itself to a registry.
    bool runs_at_start = false;
};

ObjectFile read_object(const std::filesystem::path& path);

// For each function, the functions and variables that it uses. The object must have a section for each.
std::map<std::string, std::set<std::string>> uses_in(const std::filesystem::path& object);

bool is_of_standard_library(const std::string& symbol);

// Whether the compiler wrote the function, to make or destroy variables.
bool is_start_or_exit(const std::string& function);

std::string demangled(const std::string& symbol);

// Without its scope, parameters and template arguments.
std::string bare_name(const std::string& symbol);

}  // namespace petri::cpp
