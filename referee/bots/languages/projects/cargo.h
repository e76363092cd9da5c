#pragma once

// What Cargo says of the package that a main file is in.

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace petri {

struct Crate {
    std::string module;  // that it becomes in the one file; empty for the program itself
    std::filesystem::path root;
    bool is_of_older_edition = false;  // than the site's
    std::set<std::string> features;
    std::map<std::string, std::string> libraries;  // their modules, by the names that this crate knows them by
};

// The program, and then the libraries that it can reach by paths, each after those that it depends on.
std::vector<Crate> crates_of(const std::string& main);

}  // namespace petri
