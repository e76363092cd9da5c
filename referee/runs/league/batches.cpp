#include "referee/runs/league/batches.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "referee/runs/league/fingerprints.h"
#include "referee/runs/league/planner.h"
#include "referee/runs/league/stored_versions.h"
#include "referee/support/error.h"

namespace petri {
namespace {

bool can_travel(const LeagueStore& store, const Version& version) {
    return version.kind != BotProgram::Kind::Command &&
           std::ranges::none_of(file_notes_of(store, version.number), &FileNote::is_part_of_bot);
}

void write_batch(const LeagueStore& home, const std::string& folder, const Conditions& conditions,
                 const std::vector<PairOrder>& orders) {
    LeagueStore batch(folder, LeagueStore::IfMissing::Make);
    const int stored_conditions = batch.use_conditions(conditions).id;
    batch.write([&] {
        batch.execute("UPDATE league SET identity = ?, is_batch = 1", home.identity());
        std::set<int> playing;
        for (const PairOrder& order : orders) {
            batch.execute("INSERT INTO orders VALUES (?, ?, ?, ?, ?, ?)", order.pair, stored_conditions,
                          order.versions[0], order.versions[1], order.map, kNobody);
            playing.insert(order.versions.begin(), order.versions.end());
        }
        for (const Version& version : read_versions(home)) {
            insert_version(batch, version);
            if (playing.contains(version.number)) {
                keep_file(batch, kept_file(home, version.program));
            } else {
                set_retired(batch, version.number, "it is not in this batch");
            }
        }
    });
}

}  // namespace

void lend_games(LeagueStore& store, const Conditions& conditions, const std::vector<std::string>& folders,
                std::int64_t games) {
    if (store.is_batch()) throw Error(store.folder().string() + " is a batch itself");
    for (const std::string& folder : folders) {
        if (exists(std::filesystem::path(folder) / kLeagueFile)) throw Error(folder + " holds a league already");
    }
    Planner planner(store, conditions.id, kLent);
    for (const Version& version : std::vector(planner.versions())) {
        if (!can_travel(store, version)) planner.leave_out(version.number);
    }
    std::vector<std::vector<PairOrder>> shares(folders.size());
    for (std::int64_t pair = 0; 2 * pair < games; ++pair) {
        const std::optional<PairOrder> order = planner.next();
        if (!order) throw Error("the league has no two versions that can be sent; a command plays only where it is");
        shares[pair % shares.size()].push_back(*order);
    }
    for (std::size_t i = 0; i < folders.size(); ++i) write_batch(store, folders[i], conditions, shares[i]);
}

std::int64_t merge_games(LeagueStore& store, const std::string& folder) {
    const LeagueStore batch(folder);
    if (!batch.is_batch() || batch.identity() != store.identity()) {
        throw Error(fmt::format("{} is not a batch that {} has lent", folder, store.folder().string()));
    }
    std::int64_t added = 0;
    store.write([&] {
        const auto known = pair_fingerprints(store);
        if (!std::ranges::all_of(pair_fingerprints(batch), [&](std::size_t pair) { return known.contains(pair); })) {
            throw Error(fmt::format("{} was lent by another copy of {}: merge it into that one", folder,
                                    store.folder().string()));
        }
        for (const LeagueGame& game : read_games(batch)) added += add_game(store, game) ? 1 : 0;
        for (auto row = batch.query("SELECT pair FROM orders"); row.executeStep();) {
            store.execute("UPDATE orders SET claim = ? WHERE pair = ? AND claim = ?", kNobody,
                          row.getColumn(0).getInt64(), kLent);
        }
    });
    return added;
}

}  // namespace petri
