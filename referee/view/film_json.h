#pragma once

#include <string>

#include "referee/record/frame.h"

namespace petri {

// The film as page/film.js reads it. A page carries its own reader, so this is no stored format.
std::string film_json(const Film& film);

}  // namespace petri
