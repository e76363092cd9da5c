#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace petri {

std::optional<std::filesystem::path> find_on_path(const std::string& name);

// The petri-bot beside this program.
std::filesystem::path built_in_bot();

// The folder for `key` in $XDG_CACHE_HOME/petri, or else ~/.cache/petri. If it is not there yet, `fill` is given an
// empty folder that then takes its place whole.
std::filesystem::path cached(const std::string& key, const std::function<void(const std::filesystem::path&)>& fill);

}  // namespace petri
