#pragma once

#include <optional>
#include <vector>

#include "bot/strategy/turn_plan.h"
#include "shared/game/distances.h"

namespace petri {

// Chooses one organism's command: the first of fight, harvest, spore, advance and fill that applies.
class DijkstraOrganism {
public:
    DijkstraOrganism(const TurnPlan& plan, const std::vector<Coord>& cells, int turn);

    std::optional<Command> choose();

    // From one of its organs to the protein that it is heading for; empty if there is none.
    const std::vector<Coord>& path() const { return path_; }

private:
    std::optional<Command> fight() const;
    std::optional<Command> harvest() const;
    std::optional<Command> spore() const;
    std::optional<Command> advance();
    std::optional<Command> fill() const;

    bool is_wanted(Coord cell) const;
    int distance_to_wanted(Coord cell) const;
    int enemies_beside(Coord cell) const;
    std::optional<OrganType> most_plentiful_organ() const;
    Command grow(Coord cell, OrganType type, Direction facing) const;
    std::optional<Command> grow_anything(Coord cell, Direction facing) const;

    const TurnPlan& plan_;
    const Board& board_;
    const std::vector<Coord>& cells_;
    int turns_left_;
    Stock income_;
    CellMap<int> costs_;
    Distances distances_;
    std::vector<Coord> frontier_;  // the cells that it can grow on now
    std::vector<Coord> path_;
};

}  // namespace petri
