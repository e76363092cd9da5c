#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/games/cellularena/replay/move.h"
#include "shared/game/stock.h"

namespace petri {

enum class MistakeKind : std::uint8_t {
    Forfeit,
    SkippedCommand,
    MissedKill,
    UndefendedSubtree,
    SourceEaten,
    SourceLost,
    LateFirstSpore,
    MissedSpore,
    Starving,
    CellsUnfilled,
    IdleOrganism,
    GroundGivenUp,
    Other,
};

struct KindWords {
    std::string_view name;  // in JSON and in files' names
    std::string_view title;
    std::string_view remedy;
};

// In the order of MistakeKind.
constexpr std::array<KindWords, 13> kKindWords{{
    {"forfeit", "A forfeit",
     "Find the crash, the slow turn or the malformed line, by giving the bot that turn's input again."},
    {"skipped-command", "A skipped command",
     "Check each command as the referee does: the stock left by earlier ones, and cells that enemy tentacles face."},
    {"missed-kill", "A missed kill",
     "Each turn, look for a free cell beside an enemy organ, and count the subtree that a tentacle there would kill."},
    {"undefended-subtree", "An undefended subtree",
     "When the enemy is two or three cells away, face the cell that it needs with a tentacle."},
    {"source-eaten", "A source eaten", "Keep paths off the sources that you harvest, or could, until the last turns."},
    {"source-lost", "A source lost", "Guard the sources that you harvest when the enemy comes near them."},
    {"late-first-spore", "A late first spore",
     "A second organism doubles your moves. Grow a sporer in the first turns, facing a long free line."},
    {"missed-spore", "A spore missed or misplaced",
     "Weigh each landing by the cells and sources that it reaches before the enemy."},
    {"starving", "Starving with proteins in reach",
     "Harvest each protein before its stock runs out, C and D above all, since a harvester costs both."},
    {"cells-unfilled", "Cells left unfilled",
     "Once the enemy is walled off, fill with every organism and any organ that you can pay for."},
    {"idle-organism", "An idle organism", "Give each organism a move when its first choice cannot be paid for."},
    {"ground-given-up", "Ground given up",
     "Count the cells that each side reaches first, and grow where that gains most."},
    {"other", "Something else", "No rule of the review explains these. Watch the line that replay --try prints."},
}};

constexpr const KindWords& words_of(MistakeKind kind) { return kKindWords[static_cast<int>(kind)]; }

struct Diagnosis {
    MistakeKind kind = MistakeKind::Other;
    std::string why;                 // a sentence on this position
    std::optional<Protein> protein;  // that it is about
    std::optional<Coord> cell;       // that it is about: a source, a victim, or else where the advised organ grows
};

struct Mistake {
    int turn = 0;     // on which the move was played
    double cost = 0;  // the best move's value less that of the one played
    Move played;
    Move best;
    Diagnosis diagnosis;
    std::vector<int> other_turns;  // on which the same chance was passed over, at less cost
};

// A turn on which one organism could have done better. Unlike a Mistake, it is found by a quick search alone, and in a
// decided game too.
struct Chance {
    int turn = 0;
    double gain = 0;  // see Mending
    Move mended;
    Diagnosis diagnosis;
};

}  // namespace petri
