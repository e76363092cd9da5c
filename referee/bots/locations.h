#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace petri {

std::optional<std::filesystem::path> find_on_path(const std::string& name);

// The petri-bot beside this program.
std::filesystem::path built_in_bot();

// The folder that holds shared/ and bot/: an installed copy's, or the clone that this was built from.
std::filesystem::path petri_sources();

// The rest take absolute paths.

bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder);

// Libraries, devices, settings and the like: they change with every upgrade, and are no part of a bot.
bool belongs_to_system(const std::filesystem::path& path);

// The same goes for what toolchains keep in ~/.cargo, ~/.cache/go-build and so on.
bool belongs_to_tools(const std::filesystem::path& path);

// $XDG_CACHE_HOME/petri, or else ~/.cache/petri.
std::filesystem::path cache_folder();

// The system's temporary folder, unless programs may not be run from there.
std::filesystem::path temporary_place_for_programs();

// The folder for `key` in the cache. If it is not there yet, `fill` is given an
// empty folder that then takes its place whole.
std::filesystem::path cached(const std::string& key, const std::function<void(const std::filesystem::path&)>& fill);

}  // namespace petri
