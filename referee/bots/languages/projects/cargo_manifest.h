#pragma once

// What a Cargo.toml says about the code. Cargo is not asked, since an older one refuses a manifest of a later edition.

#include <filesystem>
#include <set>
#include <string>

namespace petri {

struct CargoManifest {
    std::string library;                     // the name by which the main file would know it
    std::set<std::string> default_features;  // with those that they turn on
};

CargoManifest read_cargo_manifest(const std::filesystem::path& file);

}  // namespace petri
