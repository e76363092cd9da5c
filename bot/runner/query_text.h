#pragma once

#include <string>
#include <vector>

#include "bot/workbench/opinion.h"

namespace petri::engine {

// The lines of a query, without its `go`. docs/analysis.md has the protocol. Throws std::runtime_error.
Query parse_query(const std::vector<std::string>& lines);

}  // namespace petri::engine
