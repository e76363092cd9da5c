#pragma once

#include <string>

#include "referee/record/frame.h"
#include "referee/support/json.h"

namespace petri {

// The film as page/film.js reads it. A page carries its own reader, so this is no stored format.
std::string film_json(const Film& film);

// As short as the page can take it: a whole number has no ".0", and any other has three decimals.
Json number_json(double value);

// A film's charts, drawn, as page/chart.js reads them. Each is a list of plots for the watcher to choose from.
Json charts_json(const Film& film);

}  // namespace petri
