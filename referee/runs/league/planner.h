#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "referee/runs/league/pair_chooser.h"
#include "referee/runs/store/store.h"

namespace petri {

// The games on one map, one from each seat.
struct PairOrder {
    std::int64_t pair = 0;
    Pairing versions{};
    std::int64_t seed = 0;
};

// Orders the pairs that a PairChooser asks for. It follows what other processes add, retire and play, and brings in
// levels.
class Planner {
public:
    Planner(Store& store, const Yardsticks& yardsticks, int conditions, int claim);

    // None unless two versions can play. One of its games may have been played already.
    std::optional<PairOrder> next();

    // For as long as this object lasts.
    void leave_out(int version);

    // Forgets the orders that it has given, which anyone may then adopt.
    void give_up_orders();

    void cancel(std::int64_t pair);

    const std::vector<Version>& versions() const { return chooser_.versions(); }
    bool has_pairs() const { return last_pair_ > 0; }

private:
    void catch_up();
    void bring_in_levels();
    std::optional<PairOrder> adopt_order();
    PairOrder place_order(Pairing versions);

    Store& store_;
    const Yardsticks& yardsticks_;
    int conditions_;
    int claim_;
    bool is_batch_;  // which has its orders already
    std::int64_t last_pair_ = 0;
    std::int64_t seen_changes_ = -1;
    PairChooser chooser_;
};

}  // namespace petri
