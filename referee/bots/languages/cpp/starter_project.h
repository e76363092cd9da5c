#pragma once

// The projects that `petri new cpp --from` writes. Each is a folder of bot/starters.

#include <array>
#include <filesystem>
#include <string_view>

namespace petri::cpp {

constexpr std::array<std::string_view, 2> kStarterProjects{"search", "simulator"};

// Writes all of it or nothing. Throws Error unless `folder` is new or empty.
void write_starter_project(std::string_view name, const std::filesystem::path& folder);

}  // namespace petri::cpp
