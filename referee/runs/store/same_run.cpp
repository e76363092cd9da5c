#include "referee/runs/store/same_run.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/record/log_format.h"
#include "referee/runs/store/importer.h"
#include "referee/runs/store/stored_games.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/support/diagnostics.h"
#include "referee/support/json_writer.h"
#include "referee/support/text.h"

namespace petri {
namespace {

std::string shard_in(const JsonValue& settings) {
    return settings.find("shard") ? settings.at("shard").dump() : "[1,1]";
}

std::string difference_in_settings(const JsonValue& stored_settings, const JsonValue& other_settings) {
    const Json stored = Json::parse(stored_settings.dump());
    const Json other = Json::parse(other_settings.dump());
    Json either{{"rules", nullptr}};  // it comes first, since the rest follows from it
    either.update(other);
    either.update(stored);
    for (const auto& [key, value] : either.items()) {
        const Json was = stored.value(key, Json());
        const Json is = other.value(key, Json());
        if (was == is || key == "shard" || key == "map_files") continue;
        if (key == "seeds" || key == "maps") return "it had other boards, by --seeds or --map";
        if (key == "rules") return "it had another game, another build of the game, or another --parameter";
        if (key == "parameters") return "it had other parameters";
        const std::string flag = "--" + with_replaced(key, "_", "-");
        if (was.is_null() || was == false) return "it had no " + flag;
        return with_replaced(fmt::format("{} was {}, not {}", flag, to_text(was), is.is_null() ? "none" : to_text(is)),
                             "\"", "");
    }
    return "";
}

std::string difference_in_bots(const std::vector<Version>& stored, const std::vector<Version>& other) {
    if (stored.size() != other.size())
        return fmt::format("the number of bots was {}, not {}", stored.size(), other.size());
    for (const Version& version : stored) {
        if (std::string difference = difference_between(version, other[version.number]); !difference.empty())
            return difference;
    }
    return "";
}

// Each machine builds with what it has.
std::vector<Version> without_builds(std::vector<Version> versions) {
    for (Version& version : versions) version.build.clear();
    return versions;
}

void start_afresh(Store& store, const std::string& settings, const Conditions& conditions,
                  const std::vector<Version>& versions) {
    delete_games(store, "1");  // in which the referee failed
    store.execute_script("DELETE FROM versions; DELETE FROM file_notes; DELETE FROM conditions");
    store.execute("UPDATE run SET settings = ?", settings);
    store.use_conditions(conditions);
    for (const Version& version : versions) put_version(store, version);
}

// A pair is known by its number, which each copy of a league goes on counting by itself, so the rest must fit too.
void require_lent_by(const Store& league, const Store& batch) {
    if (!batch.is_batch() || batch.identity() != league.identity())
        throw Error(
            fmt::format("{} is not a batch that {} has lent", batch.folder().string(), league.folder().string()));
    const auto pairs_in = [](const char* where) {
        return fmt::format(R"(
            SELECT pair, printf('%d %d %d %d %d %d %d %s', seed, first, second, league, turn_ms, first_turn_ms, players, rules),
                   first, second
            FROM (SELECT pair, conditions, first, second, seed FROM pairs UNION ALL
                  SELECT pair, conditions, first, second, seed FROM orders) JOIN conditions ON id = conditions WHERE {})",
                           where);
    };
    const std::vector<Version> ours = read_versions(league);
    const std::vector<Version> theirs = read_versions(batch);
    batch.for_each_row(pairs_in("1"), [&](Row lent) {
        const std::int64_t pair = lent.integer64();
        const std::string description = lent.text();
        bool is_known = false;
        league.for_each_row(
            pairs_in("pair = ?"), [&](Row row) { is_known = row.integer64() == pair && row.text() == description; },
            pair);
        for (const std::size_t version : {lent.integer(), lent.integer()}) {
            if (version < ours.size() && ours[version].is_removed) return;
            is_known &= version < ours.size() && ours[version].fingerprint == theirs.at(version).fingerprint;
        }
        if (is_known) return;
        throw Error(fmt::format("{} was lent by another copy of {}: merge it into that one", batch.folder().string(),
                                league.folder().string()));
    });
}

void take_in_shard(Store& store, const Store& shard) {
    std::vector<Version> versions = without_builds(read_versions(shard));
    Json settings = Json::parse(settings_of(shard).dump());
    const std::string shard_before = shard_in(settings_of(store));
    settings.erase("shard");
    if (!store.has_results()) {
        start_afresh(store, to_text(settings), shard.conditions().value(), versions);
        return;
    }
    require_same_run(store, shard);
    if (shard_before != shard_in(settings_of(shard))) store.execute("UPDATE run SET settings = ?", to_text(settings));
    for (Version& version : read_versions(store)) {
        version.files.merge(versions[version.number].files);
        put_file_notes(store, version.number, version.files);
    }
}

// Returns how many games were new.
std::int64_t merge_into(Store& store, const Store& part) {
    const bool is_league = store.kind() == RunKind::League;
    std::int64_t added = 0;
    if (!is_league && !part.has_results()) return added;
    store.write([&] {
        is_league ? require_lent_by(store, part) : take_in_shard(store, part);
        const int conditions = store.id_of(part.conditions().value_or(Conditions()));
        for_each_game(part, [&](GameResult game) {
            if (is_league && store.number("SELECT 1 FROM orders WHERE pair = ?", game.pair()) == 0) return;
            if (std::error_code gone; exists(game.log_file, gone))
                game.log = log_from([file = game.log_file] { return read_bytes(file, kLargestLog); });
            const bool was_chosen = store.kind() == RunKind::Tournament && !is_sample(game);
            added += add_game(store, conditions, game, was_chosen ? KeptLogs::All : KeptLogs::Losses) ? 1 : 0;
        });
        part.for_each_row("SELECT pair FROM orders", [&](Row row) {
            store.execute("UPDATE orders SET claim = ? WHERE pair = ? AND claim = ?", kNobody, row.integer64(), kLent);
        });
    });
    return added;
}

}  // namespace

Json json_of(const Conditions& conditions) {
    const auto limit = [](int ms) { return ms == TimeLimits::kReferees ? Json() : Json(ms); };
    Json json{{"league", conditions.league},
              {"turn_ms", limit(conditions.limits.turn)},
              {"first_turn_ms", limit(conditions.limits.first_turn)}};
    if (!conditions.rules.empty()) json.update({{"rules", conditions.rules}, {"players", conditions.players}});
    return json;
}

JsonValue settings_of(const Store& store) {
    return JsonValue::parse(store.text("SELECT settings FROM run"), "the settings in " + store.folder().string());
}

void begin_or_resume(Store& store, const std::string& settings, const Conditions& conditions,
                     const std::vector<GameOrder::Seat>& players, Lineup& lineup) {
    store.begin_playing();
    const bool keeps_notes = !lineup.sends_notes();
    if (keeps_notes)
        lineup.send_notes_to([&store](int bot, const FileNotes& news) { put_file_notes(store, bot, news); });
    std::vector<Version> versions;
    for (const GameOrder::Seat& player : players) {
        Version& version = versions.emplace_back(lineup.lasting_version(player.bot, player.extra_arguments));
        version.number = player.version;
        version.name = player.name;
        version.given = player.given;
        version.files.clear();
    }
    if (!store.has_results()) {
        store.write([&] { start_afresh(store, settings, conditions, versions); });
        return;
    }

    std::vector<Version> stored = read_versions(store);
    complete_released_versions(store, stored, versions);
    const JsonValue wanted = JsonValue::parse(settings, "the settings");
    std::string difference = difference_in_bots(stored, versions);
    if (difference.empty()) difference = difference_in_settings(settings_of(store), wanted);
    if (const std::string shard = shard_in(settings_of(store)); difference.empty() && shard != shard_in(wanted))
        difference = "it was shard " + with_replaced(shard.substr(1, shard.size() - 2), ",", "/");
    if (!difference.empty()) {
        throw Error(fmt::format("{} holds a different {}: {}. Choose another --out", store.folder().string(),
                                name_of(store.kind()), difference));
    }
    if (!keeps_notes) return;
    for (const Version& version : stored) {
        require_known_files(versions[version.number]);
        lineup.recall(version.number, version);
        lineup.require_unchanged(version.number);
    }
}

void require_same_run(const Store& one, const Store& other) {
    const std::string both = fmt::format("{} and {}", one.folder().string(), other.folder().string());
    const std::vector<Version> ours = read_versions(one);
    const std::vector<Version> theirs = read_versions(other);
    std::string difference = difference_in_bots(without_builds(ours), theirs);
    if (difference.empty()) difference = difference_in_settings(settings_of(one), settings_of(other));
    if (!difference.empty())
        throw Error(fmt::format("{} are different {}s: {}", both, name_of(one.kind()), difference));
    if (const std::string in_builds = difference_in_bots(ours, theirs); !in_builds.empty())
        log_warning(fmt::format("between {}, {}", both, in_builds));
}

void merge_runs(const std::filesystem::path& folder, const std::vector<std::string>& parts) {
    std::optional<Store> store;
    if (const auto kind = kind_of_run_in(folder)) store.emplace(folder, *kind, Store::Access::Write).begin_playing();
    for (const std::string& name : parts) {
        const Store part(name);
        if (!store)
            store
                .emplace(folder, part.kind(),
                         part.kind() == RunKind::League ? Store::Access::Write : Store::Access::Make)
                .begin_playing();
        if (part.kind() != store->kind())
            throw Error(fmt::format("{} holds a {}, not a {}", name, name_of(part.kind()), name_of(store->kind())));
        log_info(fmt::format("{}: {}", name, count_of(merge_into(*store, part), "new game")));
    }
}

}  // namespace petri
