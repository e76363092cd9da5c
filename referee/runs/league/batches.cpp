#include "referee/runs/league/batches.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "referee/runs/league/planner.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

constexpr std::string_view kGameOfBatch = "game.jar";
constexpr std::size_t kLargestGame = 1024 * kMegabyte;

bool can_travel(const Version& version) {
    return version.kind != BotProgram::Kind::Command &&
           std::ranges::none_of(version.files, [](const auto& file) { return file.second.is_part_of_bot(); });
}

std::vector<std::vector<PairOrder>> order_shares(Planner planner, std::size_t shares, std::int64_t pairs) {
    for (const Version& version : std::vector(planner.versions())) {
        if (!can_travel(version)) planner.leave_out(version.number);
    }
    std::vector<std::vector<PairOrder>> orders(shares);
    for (std::int64_t pair = 0; pair < pairs; ++pair) {
        const std::optional<PairOrder> order = planner.next();
        if (!order) throw Error("the league has no two versions that can be sent; a command plays only where it is");
        orders[pair % shares].push_back(*order);
    }
    return orders;
}

void write_batch(const Store& home, const std::string& folder, Conditions conditions,
                 const std::filesystem::path& game_file, const std::vector<PairOrder>& orders) {
    Store batch(folder, RunKind::League, Store::Access::Make);
    conditions.choice.folder.clear();  // a referee's command is run wherever the batch is
    if (!game_file.empty()) {
        write_file(batch.folder() / kGameOfBatch, read_bytes(game_file, kLargestGame));
        conditions.choice.path = kGameOfBatch;
        conditions.choice.folder = canonical(batch.folder());
    }
    batch.write([&] {
        const int stored_conditions = batch.use_conditions(conditions);
        batch.execute("UPDATE run SET identity = ?, is_batch = 1", home.identity());
        std::set<int> playing;
        for (const PairOrder& order : orders) {
            batch.execute("INSERT INTO orders VALUES (?, ?, ?, ?, ?, ?)", order.pair, stored_conditions,
                          order.versions[0], order.versions[1], order.seed, kNobody);
            playing.insert(order.versions.begin(), order.versions.end());
        }
        for (Version& version : read_versions(home)) {
            version.files.clear();
            if (playing.contains(version.number)) {
                keep_file(batch, kept_file(home, version.program));
            } else {
                version.retired = "it is not in this batch";
            }
            put_version(batch, version);
        }
    });
}

}  // namespace

void lend_games(Store& store, const Referee& referee, const Conditions& conditions,
                const std::vector<std::string>& folders, std::int64_t games) {
    if (store.is_batch()) throw Error(store.folder().string() + " is a batch itself");
    std::vector<std::filesystem::path> made;  // each folder after its files
    try {
        store.write([&] {
            const auto shares = order_shares({store, referee.yardsticks(), store.use_conditions(conditions), kLent},
                                             folders.size(), (games + conditions.players - 1) / conditions.players);
            for (auto share = shares.begin(); const std::string& folder : folders) {
                if (const auto kind = kind_of_run_in(folder))
                    throw Error(fmt::format("{} holds a {} already", folder, name_of(*kind)));
                std::ranges::copy(files_of_run(folder, RunKind::League), std::back_inserter(made));
                if (!referee.travelling_file().empty()) made.push_back(std::filesystem::path(folder) / kGameOfBatch);
                if (std::error_code unreadable; !std::filesystem::exists(folder, unreadable)) made.emplace_back(folder);
                write_batch(store, folder, conditions, referee.travelling_file(), *share++);
            }
        });
    } catch (...) {
        std::error_code never_made;
        for (const std::filesystem::path& path : made) remove(path, never_made);
        throw;
    }
}

}  // namespace petri
