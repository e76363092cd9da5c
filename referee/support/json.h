#pragma once

// The name alone, for headers. json_writer.h has the type itself.

#include <nlohmann/json_fwd.hpp>

namespace petri {

using Json = nlohmann::ordered_json;

}  // namespace petri
