#include "referee/games/cellularena/rules/judge.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/games/cellularena/rules/distant_target.h"
#include "shared/game/facing.h"

namespace petri {

std::string Judge::judge(const Command& command) {
    if (command.verb == Verb::Wait) return "";
    if (!stock_.covers(cost_of(command.type))) return shortage(command.type);

    const auto from = find_organ(board_, command.organ_id);
    if (!from) return fmt::format("there is no organ {}", command.organ_id);
    if (!board_[*from].is_organ_of(seat_)) return fmt::format("organ {} is not yours", command.organ_id);

    Growth growth{*from, command.target, {.owner = seat_, .type = command.type, .facing = command.facing}};
    if (std::string problem = aim(command, growth); !problem.empty()) return problem;
    if (std::string problem = obstacle_at(growth.target); !problem.empty()) return problem;

    const Organ& parent = board_[growth.from].organ;
    const auto same_organism = [&](const Growth& other) { return board_[other.from].organ.root_id == parent.root_id; };
    if (std::ranges::any_of(accepted_, same_organism)) {
        return fmt::format("organism {} has already acted this turn", parent.root_id);
    }

    if (command.verb == Verb::Grow) {
        growth.organ.parent_id = parent.id;
        growth.organ.root_id = parent.root_id;
    }
    stock_ -= cost_of(command.type);
    accepted_.push_back(growth);
    return "";
}

std::string Judge::shortage(OrganType type) const {
    std::string missing;
    for (const Protein protein : kProteins) {
        if (stock_[protein] >= cost_of(type)[protein]) continue;
        missing += fmt::format("{} 1 {}", missing.empty() ? "needs" : " and", letter_of(protein));
    }
    return missing;
}

// Checks that the organ can reach the target, and replaces a distant target with the first step towards it.
std::string Judge::aim(const Command& command, Growth& growth) const {
    const Organ& organ = board_[growth.from].organ;
    const Coord target = command.target;
    if (command.verb == Verb::Grow && command.type == OrganType::Root) return "a ROOT comes only from SPORE";
    if (command.verb == Verb::Spore && organ.type != OrganType::Sporer) {
        return fmt::format("organ {} is not a SPORER", organ.id);
    }
    if (!board_.contains(target)) return cell_name(target) + " is off the board";
    if (board_[target].is_organ() && board_[target].organ.root_id == organ.root_id) {
        return cell_name(target) + " is already part of this organism";
    }
    if (command.verb == Verb::Spore) return obstacle_to_spore(growth.from, target);
    if (manhattan(growth.from, target) == 1) return "";

    const auto step = step_towards(board_, growth.from, target);
    if (!step) return "no free cell leads nearer to " + cell_name(target);
    growth.from = step->parent;
    growth.target = step->target;
    return "";
}

std::string Judge::obstacle_to_spore(Coord sporer, Coord target) const {
    const Organ& organ = board_[sporer].organ;
    std::optional<Coord> blocker;
    for (Coord cell = neighbour(sporer, organ.facing); cell != target; cell = neighbour(cell, organ.facing)) {
        if (!board_.contains(cell)) {
            return fmt::format("{} is not in line with sporer {}, which faces {}", cell_name(target), organ.id,
                               letter_of(organ.facing));
        }
        if (!blocker && !board_[cell].is_free()) blocker = cell;
    }
    return blocker ? "the spore is blocked at " + cell_name(*blocker) : "";
}

std::string Judge::obstacle_at(Coord target) const {
    if (board_[target].is_wall()) return cell_name(target) + " is a wall";
    if (board_[target].is_organ()) return fmt::format("{} holds organ {}", cell_name(target), board_[target].organ.id);
    if (is_faced_by(board_, target, 1 - seat_, OrganType::Tentacle))
        return "an enemy tentacle faces " + cell_name(target);
    return "";
}

}  // namespace petri
