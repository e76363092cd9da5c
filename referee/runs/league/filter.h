#pragma once

#include <string>
#include <vector>

#include "referee/runs/league/store.h"

namespace petri {

// Chooses pairs by their board or by the tags that a bot printed in them.
struct PairFilter {
    std::string sql;                  // to follow a WHERE clause on `pairs`; none of the user's text is in it
    std::vector<std::string> values;  // for its ?s
};

// Each is like "width >= 20" or "opening = rush", and all must hold. Throws Error.
PairFilter filter_of(const LeagueStore& store, const std::vector<std::string>& conditions);

}  // namespace petri
