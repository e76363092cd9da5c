#pragma once

#include <string>
#include <string_view>

#include "referee/record/frame.h"

namespace petri {

// One HTML file that plays `film`, and needs nothing else.
std::string page_of(const Film& film);

// The same with more style, and with a script that is built on the page's own and may ask the page's server.
std::string served_page_of(const Film& film, std::string_view more_style, std::string_view script);

}  // namespace petri
