#pragma once

#include <array>

namespace petri {

// What a newcomer must know to follow a game, or to play one. Every page that explains the game shows these.
constexpr std::array kPrimer{
    "The aim is to have more organs than the enemy when the game ends, after turn 100 at the latest. On each turn both "
    "players move at once, and each of your organisms may grow one organ, which you pay for with the proteins A to D.",
    "A BASIC organ takes a cell. A HARVESTER earns 1 a turn from the source of protein that it faces, and growing onto "
    "a source gives 3 once. A TENTACLE kills the enemy organ that it faces, with all that grew from it. A SPORER "
    "shoots a ROOT, which starts a new organism.",
    "A level is a built-in opponent, from 1, the weakest, to 10.",
    "A league is one of CodinGame's stages, and decides the board. Leagues 1 to 4 are small lessons, and league 5 is "
    "the full game. (The league that Petri keeps is another thing: a ranking of your own bots.)",
    "A value is the analyst's guess at how the game will end, from -1, a sure loss, to +1, a sure win. The analyst is "
    "a bot that looks a few turns ahead.",
};

}  // namespace petri
