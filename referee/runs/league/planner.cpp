#include "referee/runs/league/planner.h"

#include <utility>

#include "referee/runs/league/admission.h"
#include "referee/runs/seeds.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/support/diagnostics.h"

namespace petri {

Planner::Planner(Store& store, const Yardsticks& yardsticks, int conditions, int claim)
    : store_(store),
      yardsticks_(yardsticks),
      conditions_(conditions),
      claim_(claim),
      is_batch_(store.is_batch()),
      chooser_(yardsticks, store.all_conditions().at(conditions).comparisons_in_a_duel()) {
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

void Planner::cancel(std::int64_t pair) {
    store_.execute("DELETE FROM orders WHERE pair = ?", pair);
    chooser_.forget(pair);
}

std::optional<PairOrder> Planner::next() {
    catch_up();
    if (!is_batch_) bring_in_levels();
    std::optional<PairOrder> order = claim_ != kLent ? adopt_order() : std::nullopt;
    if (is_batch_) return order;
    if (!order) {
        const std::optional<Pairing> pairing = chooser_.next();
        if (!pairing) return std::nullopt;
        order = place_order(*pairing);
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
        const auto finish = [this](Row row) {
            last_pair_ = row.integer64();
            const std::int64_t pair = row.integer64();
            const Pairing versions{row.integer(), row.integer()};
            chooser_.finish(pair, versions, row.integer());
        };
        store_.for_each_row(
            "SELECT finished, pair, first, second, half_points1 FROM pairs WHERE finished > ? AND conditions = ?",
            finish, last_pair_, conditions_);
    });
}

// Takes over a pair that an ended process left.
std::optional<PairOrder> Planner::adopt_order() {
    std::optional<PairOrder> adopted;
    store_.write([&] {
        SQLite::Statement rows =
            store_.query("SELECT pair, first, second, seed, claim FROM orders WHERE conditions = ? AND claim != ?",
                         conditions_, kLent);
        while (!adopted && rows.executeStep()) {
            Row row(rows);
            const PairOrder order{row.integer64(), {row.integer(), row.integer()}, row.integer64()};
            if (chooser_.can_play(order.versions[0]) && chooser_.can_play(order.versions[1]) &&
                !store_.is_alive(row.integer()))
                adopted = order;
        }
        if (adopted) store_.execute("UPDATE orders SET claim = ? WHERE pair = ?", claim_, adopted->pair);
    });
    return adopted;
}

// No map comes twice. A version that looks best for its luck on some maps, or was mended on those that it lost, would
// otherwise be judged on the same ones.
PairOrder Planner::place_order(Pairing versions) {
    PairOrder order{.versions = versions};
    store_.write([&] {
        order.pair = store_.number("SELECT seq FROM sqlite_sequence WHERE name = 'orders'") + 1;
        order.seed = map_seed(0, order.pair - 1);
        store_.execute("INSERT INTO orders VALUES (?, ?, ?, ?, ?, ?)", order.pair, conditions_, versions[0],
                       versions[1], order.seed, claim_);
    });
    return order;
}

void Planner::bring_in_levels() {
    while (const std::optional<int> level = chooser_.level_wanted()) {
        log_info("Bringing in level " + std::to_string(*level));
        add_level(store_, yardsticks_, *level);
        seen_changes_ = -1;
        catch_up();
    }
}

}  // namespace petri
