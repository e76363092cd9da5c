#pragma once

#include <string>

#include "referee/record/frame.h"
#include "referee/support/json.h"

namespace petri {

// The film as page/film.js reads it. A page carries its own reader, so this is no stored format.
std::string film_json(const Film& film);

// Its charts, drawn, as page/chart.js reads them. Each is a list of plots for the watcher to choose from.
Json charts_json(const Film& film);

}  // namespace petri
