#pragma once

// A log's file may grow or be rewritten while a page shows it. So a page names the edition that it shows, and is
// answered about that one or not at all. Nothing is remembered, so this holds from one server to the next.

#include <string>

#include "referee/games/cellularena/replay/playback.h"
#include "referee/support/error.h"

namespace petri {

class StaleEdition : public Error {
public:
    using Error::Error;
};

std::string edition_of(const Playback& game);

// `now` without the turns that have been added since `edition`. Throws StaleEdition if it has changed in any other way.
Playback edition_in(const Playback& now, const std::string& edition);

}  // namespace petri
