#pragma once

// A game whose rules Petri does not know, for the terminal and as a page.

#include <string>

#include "referee/games/transcript/transcript_rerun.h"

namespace petri {

// "a (player 0) wins after 40 turns, with scores of 12, 7 and 3."
std::string result_in_words(const Transcript& transcript);

// The result, and a line or two on each player.
std::string match_in_words(const Transcript& transcript);

// Turns count from 1.
std::string turn_in_words(const Transcript& transcript, int turn);

std::string rerun_in_words(const TranscriptRerun& rerun, const std::string& bot_name);
Json rerun_json(const TranscriptRerun& rerun);

// `beside` is HTML that stays in view while the turns scroll.
std::string page_of(const Transcript& transcript, const std::string& beside = "");

}  // namespace petri
