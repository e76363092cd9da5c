#pragma once

#include <cstdint>
#include <string>

#include "shared/game/coord.h"
#include "shared/game/organ_type.h"

namespace petri {

enum class Verb : std::uint8_t { Wait, Grow, Spore };

// One line of a player's answer. The default is WAIT.
struct Command {
    Verb verb = Verb::Wait;
    int organ_id = 0;
    Coord target;
    OrganType type = OrganType::Basic;
    Direction facing = Direction::North;
    std::string message;

    static Command grow(int parent_id, Coord target, OrganType type, Direction facing = Direction::North) {
        return {Verb::Grow, parent_id, target, type, facing, {}};
    }

    static Command spore(int sporer_id, Coord target) {
        return {Verb::Spore, sporer_id, target, OrganType::Root, Direction::North, {}};
    }
};

}  // namespace petri
