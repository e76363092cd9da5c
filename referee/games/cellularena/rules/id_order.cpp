#include <algorithm>

#include "referee/games/cellularena/rules/turn.h"

namespace petri {

std::vector<Coord> in_id_order(const std::vector<Coord>& targets) {
    // A new target goes to the front of its bucket and doubling keeps the order within one, so it is
    // enough to keep the targets newest first and to track the number of buckets.
    std::vector<Coord> cells;
    std::size_t buckets = 16;
    const auto bucket_of = [&](Coord cell) { return static_cast<std::size_t>(961 + 31 * cell.x + cell.y) % buckets; };
    for (const Coord target : targets) {
        if (4 * cells.size() > 3 * buckets) buckets *= 2;
        if (std::ranges::find(cells, target) != cells.end()) continue;
        cells.insert(cells.begin(), target);
        if (buckets < 64 && std::ranges::count(cells, bucket_of(target), bucket_of) >= 8) buckets *= 2;
    }
    std::ranges::stable_sort(cells, {}, bucket_of);
    return cells;
}

}  // namespace petri
