#include "referee/runs/league/planner.h"

#include <utility>

#include "referee/runs/league/admission.h"
#include "referee/runs/league/stored_versions.h"
#include "referee/support/diagnostics.h"

namespace petri {

Planner::Planner(LeagueStore& store, int conditions, int claim)
    : store_(store), conditions_(conditions), claim_(claim), is_batch_(store.is_batch()) {
    catch_up();
}

void Planner::leave_out(int version) {
    chooser_.leave_out(version);
    seen_changes_ = -1;
}

void Planner::give_up_orders() {
    store_.execute("UPDATE orders SET claim = ? WHERE claim = ?", kNobody, claim_);
    chooser_.forget_unfinished();
}

std::optional<PairOrder> Planner::next() {
    catch_up();
    if (!is_batch_) bring_in_levels();
    std::optional<PairOrder> order;
    if (claim_ != kLent)
        order = adopt_order(store_, conditions_, claim_, [this](int version) { return chooser_.can_play(version); });
    if (is_batch_) return order;
    if (!order) {
        const std::optional<Pairing> pairing = chooser_.next();
        if (!pairing) return std::nullopt;
        order = place_order(store_, conditions_, *pairing, claim_);
    }
    chooser_.begin(order->pair, order->versions);
    return order;
}

void Planner::catch_up() {
    store_.read([&] {
        if (const std::int64_t changes = store_.number("PRAGMA data_version");
            std::exchange(seen_changes_, changes) != changes) {
            chooser_.set_versions(read_versions(store_));
        }
        auto row = store_.query(
            "SELECT finished, pair, first, second, half_points1 FROM pairs WHERE finished > ? AND +conditions = ?",
            last_pair_, conditions_);
        while (row.executeStep()) {
            last_pair_ = row.getColumn(0).getInt64();
            chooser_.finish(row.getColumn(1).getInt64(), {row.getColumn(2), row.getColumn(3)}, row.getColumn(4));
        }
    });
}

void Planner::bring_in_levels() {
    while (const std::optional<int> level = chooser_.level_wanted()) {
        log_info("Bringing in level " + std::to_string(*level));
        add_level(store_, *level);
        seen_changes_ = -1;
        catch_up();
    }
}

}  // namespace petri
