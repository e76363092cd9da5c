#pragma once

#include <string>

#include "referee/training/learner.h"

namespace petri {

// A checkpoint holds a Learner but for its samples, which come from the stored games. Both throw Error.

// Replaces the file whole or not at all.
void save_checkpoint(const Learner& learner, const std::string& path);
// Features that were added since it was saved get weights of 0.
Learner load_checkpoint(const std::string& path);

}  // namespace petri
