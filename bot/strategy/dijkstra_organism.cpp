#include "bot/strategy/dijkstra_organism.h"

#include <algorithm>

#include "shared/game/constants.h"
#include "shared/game/facing.h"

namespace petri {
namespace {

constexpr int kHarvestedDetour = 20;  // steps that are worth taking to go round a source that we harvest
constexpr int kEnoughIncome = 2;      // of one protein
constexpr int kStepsWorthASpore = 4;  // what a spore must save: a sporer and a ROOT take two turns and six proteins
constexpr int kMostOrganisms = 4;
constexpr int kFinalTurns = 6;  // in which an organ is worth more than the income that it destroys

bool is_harvested(const Board& board, Coord cell) {
    return board[cell].is_source() && is_faced_by(board, cell, kMe, OrganType::Harvester);
}

CellMap<int> costs_sparing_harvests(const Board& board) {
    CellMap<int> costs = growth_costs(board, kMe);
    for (const Coord cell : board.cells()) {
        if (is_harvested(board, cell) && costs[cell] != Distances::kClosed) costs[cell] = kHarvestedDetour;
    }
    return costs;
}

// Keeps the candidate with the highest score above 0; of equals, the first.
class BestCommand {
public:
    void consider(int score, const Command& command) {
        if (score <= score_) return;
        score_ = score;
        command_ = command;
    }

    const std::optional<Command>& get() const { return command_; }

private:
    int score_ = 0;
    std::optional<Command> command_;
};

}  // namespace

DijkstraOrganism::DijkstraOrganism(const TurnPlan& plan, const std::vector<Coord>& cells, int turn)
    : plan_(plan),
      board_(plan.board()),
      cells_(cells),
      turns_left_(kLastTurn - turn),
      income_(income_of(board_, kMe)),
      costs_(costs_sparing_harvests(board_)),
      distances_(costs_, cells) {
    for (const Coord cell : board_.cells()) {
        if (costs_[cell] != Distances::kClosed && distances_[cell] == costs_[cell]) frontier_.push_back(cell);
    }
}

std::optional<Command> DijkstraOrganism::choose() {
    if (auto command = fight()) return command;
    if (auto command = harvest()) return command;
    if (auto command = spore()) return command;
    if (auto command = advance()) return command;
    return fill();
}

// A tentacle that kills now, or else one that guards a cell which the enemy could grow on next.
std::optional<Command> DijkstraOrganism::fight() const {
    if (!plan_.can_afford(OrganType::Tentacle)) return std::nullopt;
    BestCommand best;
    for (const Coord cell : frontier_) {
        for (const Direction facing : kDirections) {
            const Coord faced = neighbour(cell, facing);
            if (!board_.contains(faced) || is_faced_by(board_, faced, kMe, OrganType::Tentacle)) continue;
            int score = board_[faced].is_free() ? enemies_beside(faced) : 0;
            if (board_[faced].is_organ_of(kEnemy)) score = board_[faced].organ.type == OrganType::Root ? 20 : 10;
            best.consider(score, grow(cell, OrganType::Tentacle, facing));
        }
    }
    return best.get();
}

// A harvester on a source beside the frontier, for the protein that we earn least of.
std::optional<Command> DijkstraOrganism::harvest() const {
    if (!plan_.can_afford(OrganType::Harvester) || turns_left_ < kFinalTurns) return std::nullopt;
    BestCommand best;
    for (const Coord cell : frontier_) {
        if (is_harvested(board_, cell)) continue;
        for (const Direction facing : kDirections) {
            const Coord faced = neighbour(cell, facing);
            if (!board_.contains(faced) || !is_wanted(faced)) continue;
            best.consider(kEnoughIncome - income_[board_[faced].protein], grow(cell, OrganType::Harvester, facing));
        }
    }
    return best.get();
}

// A ROOT near a source that is far on foot, or the sporer that will shoot it next turn.
std::optional<Command> DijkstraOrganism::spore() const {
    if (!plan_.can_afford(OrganType::Root) || plan_.organisms().size() >= kMostOrganisms) return std::nullopt;
    std::vector<Coord> organs;
    for (const Coord cell : board_.cells()) {
        if (board_[cell].is_organ_of(kMe)) organs.push_back(cell);
    }
    const Distances on_foot(costs_, organs);
    const auto steps_saved = [&](Coord landing) {
        // From two cells away, a harvester can face the source at once.
        const bool is_useful =
            distance_to_wanted(landing) == 2 && !is_harvested(board_, landing) && enemies_beside(landing) == 0;
        return is_useful ? on_foot[landing] - kStepsWorthASpore : 0;
    };

    BestCommand best;
    for (const Coord cell : cells_) {
        const Organ& organ = board_[cell].organ;
        if (organ.type != OrganType::Sporer) continue;
        for (const Coord landing : plan_.landings(cell, organ.facing)) {
            best.consider(steps_saved(landing), Command::spore(organ.id, landing));
        }
    }
    Stock both = cost_of(OrganType::Sporer);
    both += cost_of(OrganType::Root);
    if (best.get() || !plan_.stock().covers(both)) return best.get();

    for (const Coord cell : frontier_) {
        if (is_harvested(board_, cell)) continue;
        for (const Direction facing : kDirections) {
            // The sporer itself will be a step nearer.
            for (const Coord landing : plan_.landings(cell, facing)) {
                best.consider(steps_saved(landing) - 1, grow(cell, OrganType::Sporer, facing));
            }
        }
    }
    return best.get();
}

// The first step of the shortest path to the nearest protein.
std::optional<Command> DijkstraOrganism::advance() {
    std::optional<Coord> nearest;
    for (const Coord cell : board_.cells()) {
        if (!is_wanted(cell) || !distances_.reaches(cell)) continue;
        if (!nearest || distances_[cell] < distances_[*nearest]) nearest = cell;
    }
    if (!nearest) return std::nullopt;
    const std::vector<Coord> path = distances_.path_to(*nearest);
    if (std::any_of(path.begin(), path.end(), [&](Coord cell) { return is_harvested(board_, cell); }))
        return std::nullopt;
    path_ = path;

    const Coord onwards = path[std::min<std::size_t>(2, path.size() - 1)];
    const auto* facing = std::find_if(kDirections.begin(), kDirections.end() - 1,
                                      [&](Direction direction) { return neighbour(path[1], direction) == onwards; });
    return grow_anything(path[1], *facing);
}

// With no protein in reach, every cell is a point: those nearest the enemy first, and our own sources last of all.
std::optional<Command> DijkstraOrganism::fill() const {
    std::vector<Coord> enemy;
    bool room_elsewhere = false;
    for (const Coord cell : board_.cells()) {
        if (board_[cell].is_organ_of(kEnemy)) enemy.push_back(cell);
        room_elsewhere |= plan_.can_grow_on(cell) && !is_harvested(board_, cell) && distances_.reaches(cell);
    }
    const Distances from_enemy(growth_costs(board_, kEnemy), enemy);
    const auto urgency = [&](Coord cell) { return std::pair(!is_harvested(board_, cell), -from_enemy[cell]); };
    const auto best =
        std::max_element(frontier_.begin(), frontier_.end(), [&](Coord a, Coord b) { return urgency(a) < urgency(b); });
    if (best == frontier_.end()) return std::nullopt;
    const bool may_eat = turns_left_ < kFinalTurns || (room_elsewhere && plan_.stock().total() > turns_left_);
    if (is_harvested(board_, *best) && !may_eat) return std::nullopt;
    return grow_anything(*best, Direction::North);
}

bool DijkstraOrganism::is_wanted(Coord cell) const { return board_[cell].is_source() && !is_harvested(board_, cell); }

// As the crow flies, up to 2; 3 for anything further.
int DijkstraOrganism::distance_to_wanted(Coord cell) const {
    int distance = 3;
    for (int y = cell.y - 2; y <= cell.y + 2; ++y) {
        for (int x = cell.x - 2; x <= cell.x + 2; ++x) {
            if (board_.contains({x, y}) && is_wanted({x, y})) distance = std::min(distance, manhattan(cell, {x, y}));
        }
    }
    return distance;
}

int DijkstraOrganism::enemies_beside(Coord cell) const {
    return static_cast<int>(std::count_if(kDirections.begin(), kDirections.end(), [&](Direction direction) {
        const Coord beside = neighbour(cell, direction);
        return board_.contains(beside) && board_[beside].is_organ_of(kEnemy);
    }));
}

// Any organ takes a cell. BASIC is the cheapest; failing that, the one whose scarcer protein we have most of.
std::optional<OrganType> DijkstraOrganism::most_plentiful_organ() const {
    if (plan_.can_afford(OrganType::Basic)) return OrganType::Basic;
    std::optional<OrganType> best;
    int most = 0;
    for (const OrganType type : {OrganType::Sporer, OrganType::Tentacle, OrganType::Harvester}) {
        int payable = Distances::kUnreachable;
        for (const Protein protein : kProteins) {
            if (cost_of(type)[protein] > 0) payable = std::min(payable, plan_.stock()[protein]);
        }
        if (payable <= most) continue;
        most = payable;
        best = type;
    }
    return best;
}

Command DijkstraOrganism::grow(Coord cell, OrganType type, Direction facing) const {
    return Command::grow(board_[distances_.path_to(cell).front()].organ.id, cell, type, facing);
}

std::optional<Command> DijkstraOrganism::grow_anything(Coord cell, Direction facing) const {
    const auto type = most_plentiful_organ();
    if (!type) return std::nullopt;
    return grow(cell, *type, facing);
}

}  // namespace petri
