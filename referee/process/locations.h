#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace petri {

std::optional<std::filesystem::path> find_on_path(const std::string& name);

// The petri-bot beside this program.
std::filesystem::path built_in_bot();

// $XDG_CACHE_HOME/petri, or ~/.cache/petri.
std::filesystem::path cache_folder();

// The cache's folder for `key`. If it is not there yet, `fill` is given an empty folder that then takes its place
// whole.
std::filesystem::path cached(const std::string& key, const std::function<void(const std::filesystem::path&)>& fill);

}  // namespace petri
