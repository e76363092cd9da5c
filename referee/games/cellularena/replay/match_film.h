#pragma once

#include <string>

#include "referee/games/cellularena/replay/playback.h"
#include "referee/games/cellularena/rules/recorded_game.h"
#include "referee/record/frame.h"

namespace petri {

// A game's title, sides and legend, with no frames yet.
Film film_heading(const MatchSetup& setup);

// The game as it stands, after the turn that had these events.
Frame frame_of(const RecordedGame& game, const TurnEvents& events);

Film film_of(const Playback& playback);

// `file` names the log in errors.
inline Film film_of(const MatchLog& log, const std::string& file) { return film_of(Playback(log, file)); }

}  // namespace petri
