#include "referee/runs/tournament/stored_tournament.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "referee/runs/store/same_run.h"
#include "referee/runs/store/stored_games.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/support/error.h"
#include "referee/support/json_writer.h"

namespace petri {
namespace {

TournamentSettings tournament_settings_in(const Store& store) {
    const JsonValue json = settings_of(store);
    const auto list = [&](const char* key) { return json.find(key) ? json.at(key).items() : std::vector<JsonValue>(); };
    TournamentSettings settings{read_versions(store), store.conditions().value_or(Conditions())};
    if (settings.bots.empty()) throw Error(store.folder().string() + " holds no games yet");
    if (settings.bots.size() < 2 || std::ssize(settings.bots) > most_bots(settings.conditions))
        throw Error(
            fmt::format("{}: a tournament has 2 to {} bots", store.folder().string(), most_bots(settings.conditions)));
    settings.seed = json.at("seed").seed();
    settings.gauntlet = json.at("gauntlet").boolean();
    if (const auto sprt = json.find("sprt")) {
        settings.sprt = {sprt->at("elo0").number(), sprt->at("elo1").number(), sprt->at("normalised").boolean()};
        if (!settings.sprt->is_valid()) sprt->fail("these bounds make no test");
    }
    if (const auto shard = json.find("shard")) {
        settings.shard.count = shard->items(2)[1].integer(1);
        settings.shard.number = shard->items(2)[0].integer(1, settings.shard.count);
    }
    for (const JsonValue& seed : list("seeds")) settings.boards.seeds.push_back(seed.seed());
    const std::vector<JsonValue> maps = list("maps");
    for (std::size_t i = 0; i < maps.size(); ++i)
        settings.boards.maps.push_back({json.at("map_files").items(maps.size())[i].string(), maps[i].string()});
    return settings;
}

// The first hundred, of the way of slicing that is nearest to complete.
std::vector<Shard> missing_among(const std::vector<Shard>& shards) {
    constexpr std::size_t kMostListed = 100;
    std::optional<std::vector<Shard>> fewest;
    for (const Shard& slicing : shards) {
        std::vector<Shard> missing;
        for (Shard shard{1, slicing.count}; shard.number <= shard.count && missing.size() < kMostListed;
             ++shard.number) {
            if (std::ranges::count(shards, shard) == 0) missing.push_back(shard);
        }
        if (!fewest || missing.size() < fewest->size()) fewest = missing;
    }
    return fewest.value();
}

}  // namespace

std::string settings_text(const TournamentSettings& settings) {
    Json json = json_of(settings.conditions);
    json["seed"] = std::to_string(settings.seed);
    json["gauntlet"] = settings.gauntlet;
    const std::optional<Sprt>& sprt = settings.sprt;
    json["sprt"] = sprt ? Json{{"elo0", sprt->elo0}, {"elo1", sprt->elo1}, {"normalised", sprt->normalised}} : Json();
    json["shard"] = {settings.shard.number, settings.shard.count};
    for (const std::int64_t seed : settings.boards.seeds) json["seeds"].push_back(std::to_string(seed));
    for (const auto& [file, text] : settings.boards.maps) {
        json["maps"].push_back(text);
        json["map_files"].push_back(file);
    }
    return to_text(json);
}

void require_scheduled(const Store& store, const Schedule& schedule, const GameResult& game) {
    if (!std::ranges::equal(game.seats, schedule.seats_of(game.number), {}, &GameResult::Seat::version) ||
        game.seed != schedule.seed_of(game.number))
        throw Error(fmt::format("{}: game {} is not of this tournament", store.folder().string(), game.number));
}

StoredTournament read_tournament(const std::deque<Store>& parts, const std::vector<std::string>& filters) {
    StoredTournament whole{tournament_settings_in(parts.at(0))};
    const Schedule schedule(whole.settings);
    std::vector<Shard> shards;
    for (const Store& part : parts) {
        for (auto earlier = parts.begin(); &*earlier != &part; ++earlier) require_same_run(*earlier, part);
        shards.push_back(tournament_settings_in(part).shard);
        const PairFilter filter(part, filters, static_cast<int>(schedule.games_in_a_sample()));
        for_each_game(part, [&](GameResult&& game) {
            require_scheduled(part, schedule, game);
            if (filter.passes(game.number / schedule.games_in_a_sample()))
                whole.games.try_emplace(whole.games.end(), game.number, std::move(game));
        });
    }
    whole.selection = {missing_among(shards), filters};
    whole.settings.shard = {};
    if (!filters.empty()) whole.settings.sprt.reset();  // it holds only of the games as they came
    return whole;
}

std::vector<GameResult> take_sample(std::map<std::int64_t, GameResult>& games, std::int64_t first,
                                    const Schedule& schedule) {
    const auto begin = games.lower_bound(first);
    const auto end = games.lower_bound(first + schedule.games_in_a_sample());
    std::vector<GameResult> sample;
    if (std::distance(begin, end) < schedule.games_in_a_sample()) return sample;
    for (auto game = begin; game != end; game = games.erase(game)) sample.push_back(std::move(game->second));
    return sample;
}

Standings StoredTournament::standings(const Referee& referee) && {
    Standings standings(referee, settings, selection);
    const Schedule schedule(settings);
    while (!games.empty()) {
        const std::int64_t number = games.begin()->first;
        const std::vector<GameResult> sample =
            take_sample(games, number - number % schedule.games_in_a_sample(), schedule);
        sample.empty() ? void(games.erase(number)) : standings.add_sample(sample);
    }
    return standings;
}

std::vector<std::int64_t> StoredTournament::lost_seeds() const {
    if (!settings.boards.maps.empty()) throw Error("this tournament was played on maps, which have no seeds");
    std::vector<std::int64_t> seeds;
    std::set<std::int64_t> listed;
    for (const auto& [number, game] : games) {
        const bool is_loss = game.seats[game.seat_of_side(0)].version == 0 && game.has_first_side_lost();
        if (is_loss && listed.insert(game.seed).second) seeds.push_back(game.seed);
    }
    return seeds;
}

}  // namespace petri
