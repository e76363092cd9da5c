#pragma once

#include <string>
#include <vector>

#include "referee/runs/lineup.h"

namespace petri {

// What a stored run keeps of a bot, to know it again.
struct Contestant {
    std::string name;  // distinct within a run
    std::string given;
    std::string fingerprint;  // the same on any machine
    std::string build;  // of the toolchain, which may differ between machines; empty if there is none, or it is unknown
};

// With names, but not yet identified.
std::vector<Contestant> contestants_of(const Lineup& lineup);

// Fills in the fingerprint and the build. A built-in is known by how it plays a few games, so that an upgrade of Petri
// spoils only the runs of the strategies that it changes.
void identify(Contestant& contestant, const HeldBot& bot, const std::vector<std::string>& extra_arguments = {});

// Version 1 of the folders knew a built-in by the bytes of petri-bot. This gives one the fingerprint of that release's
// play.
void upgrade_from_version_1(Contestant& contestant);

// How `now` differs from `stored`, in words; empty if it is the same bot.
std::string difference_between(const Contestant& stored, const Contestant& now);

}  // namespace petri
