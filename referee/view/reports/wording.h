#pragma once

// The sentences that a tournament's text report and its page share.

#include <string>
#include <vector>

#include "referee/runs/tournament/standings.h"
#include "referee/statistics/tally.h"

namespace petri {

std::string settings_in_words(const Standings& standings);

// Of another game than Cellularena: the last part of its path, or its referee's command.
std::string game_name(const Conditions& conditions);

// "of Olymbits for 3 players in league 3", or for Cellularena "in league 5".
std::string rules_in_words(const Conditions& conditions);

// "50 ms", "no limit" or "the referee's limit".
std::string limit_in_words(int ms);

// "over 50 ms", as a heading for slow turns.
std::string slow_in_words(const Conditions& conditions);

// Completes "the bot ..." for another game than Cellularena.
std::string overrun_in_words(std::int64_t slow_turns);

// The heading of a pairing's five counts, and that of the seeds on which it lost every game.
std::string pentanomial_heading(const Standings& standings);
std::string double_losses_heading(const Standings& standings);

// "+74.1 ± 45.7 Elo", or why there is no such number.
std::string elo_in_words(const Standings& standings, const PairingStandings& pairing);

// "+119 =4 -77"
std::string tally_in_words(const Tally& tally);
std::string share_of_games(std::int64_t some, std::int64_t all);  // "12 of 40 games"
std::string percent(const Tally& tally);
std::string rating_in_words(const Rating& rating);

// What the games say of which bot is stronger. With a test, that is its verdict.
std::string conclusion_in_words(const Standings& standings, const PairingStandings& pairing);

// What the reader must know before trusting the result, a sentence each: missing games, a bot that the site would
// rule late.
std::vector<std::string> cautions_of(const Standings& standings);

// For the progress bar.
std::string running_score(const Standings& standings);

// "mine.cpp against old.cpp, seed 12", in seat order.
std::string game_in_words(const Standings& standings, const GameResult& game);

// Shows the kept log if there is one, and otherwise plays the game again.
std::string replay_command(const Standings& standings, const GameResult& game);

// Plays a game again. `board_flag` is its --seed or --map, with the value.
std::string match_command(const std::vector<std::string>& bots, const std::string& board_flag,
                          const Conditions& conditions);

}  // namespace petri
