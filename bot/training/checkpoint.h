#pragma once

#include <string>

#include "bot/training/learner.h"

namespace petri {

// A checkpoint holds a whole Learner, its samples too, as this machine lays them out. Both throw Error.

// Replaces the file whole or not at all.
void save_checkpoint(const Learner& learner, const std::string& path);
Learner load_checkpoint(const std::string& path);

}  // namespace petri
