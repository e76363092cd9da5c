#include "referee/games/cellularena/rules/distant_target.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace petri {
namespace {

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

}  // namespace

std::optional<Step> step_towards(const Board& board, Coord start, Coord target) {
    const std::vector<Coord> path = path_back(board, start, target);
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (board[path[i]].is_organ() && !board[path[i - 1]].is_organ()) return Step{path[i], path[i - 1]};
    }
    return std::nullopt;
}

}  // namespace petri
