#include "referee/games/cellularena/rules/judge.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "shared/game/board.h"
#include "shared/game/facing.h"

namespace petri {
namespace {

struct Step {
    Coord parent;
    Coord target;
};

struct Visit {
    Coord cell;
    int steps = 0;
    int previous = -1;  // an index into the list of visits
};

// Java's PriorityQueue, ordered by steps. std::priority_queue breaks ties differently, and ties choose the path.
class JavaHeap {
public:
    bool empty() const { return entries_.empty(); }

    void push(int steps, int visit) {
        entries_.push_back({steps, visit});
        for (std::size_t i = entries_.size() - 1; i > 0 && steps < entries_[(i - 1) / 2].steps; i = (i - 1) / 2) {
            std::swap(entries_[i], entries_[(i - 1) / 2]);
        }
    }

    int pop() {
        const int top = entries_.front().visit;
        entries_.front() = entries_.back();
        entries_.pop_back();
        for (std::size_t i = 0, child = 1; child < entries_.size(); i = child, child = 2 * i + 1) {
            if (child + 1 < entries_.size() && entries_[child + 1].steps < entries_[child].steps) ++child;
            if (entries_[i].steps <= entries_[child].steps) break;
            std::swap(entries_[i], entries_[child]);
        }
        return top;
    }

private:
    struct Entry {
        int steps;
        int visit;
    };

    std::vector<Entry> entries_;
};

// Four times the squared distance to the centre of the board, which keeps it whole.
int off_centre(const Board& board, Coord cell) {
    const int dx = 2 * cell.x - board.width();
    const int dy = 2 * cell.y - board.height();
    return dx * dx + dy * dy;
}

std::array<Coord, 4> neighbours_centre_first(const Board& board, Coord cell) {
    std::array<Direction, 4> order = kDirections;
    std::ranges::sort(order, {}, [&](Direction d) { return std::pair(off_centre(board, neighbour(cell, d)), d); });
    std::array<Coord, 4> cells;
    std::ranges::transform(order, cells.begin(), [&](Direction d) { return neighbour(cell, d); });
    return cells;
}

// The path from its end back to `start`. It ends at `target` or, if that is out of reach, as near to it as possible.
std::vector<Coord> path_back(const Board& board, Coord start, Coord target) {
    const int root_id = board[start].organ.root_id;
    const auto is_open = [&](const Cell& cell) {
        return cell.is_free() || (cell.is_organ() && cell.organ.root_id == root_id);
    };
    const auto remoteness = [&](Coord cell) { return std::pair(manhattan(cell, target), off_centre(board, cell)); };

    std::vector<Visit> visits{{start}};
    CellMap<char> expanded(board.width(), board.height());
    Coord nearest = start;
    JavaHeap heap;
    heap.push(0, 0);
    while (!heap.empty()) {
        const int index = heap.pop();
        const Visit visit = visits[index];
        if (visit.cell == target) {
            std::vector<Coord> path;
            for (int i = index; i >= 0; i = visits[i].previous) path.push_back(visits[i].cell);
            return path;
        }
        if (std::exchange(expanded[visit.cell], true)) continue;
        for (const Coord next : neighbours_centre_first(board, visit.cell)) {
            if (!board.contains(next) || !is_open(board[next]) || expanded[next]) continue;
            heap.push(visit.steps + 1, static_cast<int>(visits.size()));
            visits.push_back({next, visit.steps + 1, index});
        }
        if (remoteness(visit.cell) < remoteness(nearest)) nearest = visit.cell;
    }
    return path_back(board, start, nearest);
}

// Where the organism that holds `start` grows when it is told to grow to a cell that is not next to `start`.
// Among equally short paths, it takes the one that the official referee takes.
std::optional<Step> step_towards(const Board& board, Coord start, Coord target) {
    const std::vector<Coord> path = path_back(board, start, target);
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (board[path[i]].is_organ() && !board[path[i - 1]].is_organ()) return Step{path[i], path[i - 1]};
    }
    return std::nullopt;
}

}  // namespace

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
