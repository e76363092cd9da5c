#pragma once

#include "referee/training/parameters.h"
#include "referee/training/played_games.h"

namespace petri {

// Samples do not hold the retired features. If the value still listens to those, this hands each one's weights to the
// live features that best predict it in these games.
void retire_features(Parameters& value, const Round& games);

}  // namespace petri
