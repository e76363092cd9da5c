#pragma once

#include <istream>
#include <ostream>

#include "bot/workbench/opinion.h"

namespace petri::engine {

// `petri-bot --analyse`: writes a line for each query, until the input ends. A bad query gets an error, and no more.
void answer_queries(Analyst& analyst, std::istream& in, std::ostream& out);

}  // namespace petri::engine
