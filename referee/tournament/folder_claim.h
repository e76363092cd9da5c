#pragma once

#include <filesystem>

#include "referee/support/descriptor.h"

namespace petri {

// Makes `folder`, and keeps other processes out of it while the result is open.
Descriptor claim_folder(const std::filesystem::path& folder);

}  // namespace petri
