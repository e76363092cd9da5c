#pragma once

#include <filesystem>
#include <string>

#include "referee/bots/languages/languages.h"

namespace petri {

// A second try: with the edition before if the compiler is too old, and through cargo if it missed one of the site's
// crates. Nothing is fetched.
Completed rebuild_rust(const Language& rust, const std::filesystem::path& folder, const std::string& path,
                       Completed failure);

}  // namespace petri
