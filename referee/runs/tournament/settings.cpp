#include "referee/runs/tournament/settings.h"

#include <fmt/core.h>

#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/support/json_writer.h"

namespace petri {
namespace {

constexpr std::string_view kTournamentFormat = "petri-tournament";

Sprt parse_sprt(const JsonValue& json) {
    const Sprt sprt{json.at("elo0").number(), json.at("elo1").number(), json.at("normalised").boolean()};
    if (!sprt.is_valid()) json.fail("these bounds make no test");
    return sprt;
}

}  // namespace

std::string settings_text(const TournamentSettings& settings) {
    Json json{{"format", kTournamentFormat}, {"version", kTournamentVersion}};
    for (const Contestant& bot : settings.bots) {
        json["bots"].push_back(
            {{"name", bot.name}, {"given", bot.given}, {"fingerprint", bot.fingerprint}, {"build", bot.build}});
    }
    json["league"] = settings.league;
    json["turn_ms"] = settings.limits.turn;
    json["first_turn_ms"] = settings.limits.first_turn;
    json["seed"] = std::to_string(settings.seed);
    json["gauntlet"] = settings.gauntlet;
    const std::optional<Sprt>& sprt = settings.sprt;
    json["sprt"] = sprt ? Json{{"elo0", sprt->elo0}, {"elo1", sprt->elo1}, {"normalised", sprt->normalised}} : Json();
    json["shard"] = {settings.shard.number, settings.shard.count};
    for (const std::int64_t seed : settings.boards.seeds) json["seeds"].push_back(std::to_string(seed));
    for (const auto& [file, text] : settings.boards.maps) json["maps"].push_back({{"file", file}, {"text", text}});
    return to_text(json) + "\n";
}

TournamentSettings parse_settings(const JsonValue& json) {
    const int version = json.require_format(kTournamentFormat, kTournamentVersion);
    TournamentSettings settings;
    for (const JsonValue& bot : json.at("bots").items()) {
        settings.bots.push_back({bot.at("name").string(), bot.at("given").string(), bot.at("fingerprint").string()});
        if (version == 1) upgrade_from_version_1(settings.bots.back());
        if (version > 1) settings.bots.back().build = bot.at("build").string();
    }
    if (settings.bots.size() < 2 || settings.bots.size() > kMostBots) {
        json.at("bots").fail(fmt::format("expected 2 to {} bots", kMostBots));
    }
    settings.league = json.at("league").integer(1, kFullLeague);
    settings.limits = {json.at("turn_ms").integer(), json.at("first_turn_ms").integer()};
    settings.seed = json.at("seed").seed();
    settings.gauntlet = json.at("gauntlet").boolean();
    if (const auto sprt = json.find("sprt")) settings.sprt = parse_sprt(*sprt);
    settings.shard.count = json.at("shard").items(2)[1].integer(1);
    settings.shard.number = json.at("shard").items(2)[0].integer(1, settings.shard.count);
    for (const JsonValue& seed : json.find("seeds") ? json.at("seeds").items() : std::vector<JsonValue>())
        settings.boards.seeds.push_back(seed.seed());
    for (const JsonValue& map : json.find("maps") ? json.at("maps").items() : std::vector<JsonValue>()) {
        settings.boards.maps.push_back({map.at("file").string(), map.at("text").string()});
    }
    return settings;
}

std::string difference_between(const TournamentSettings& stored, const TournamentSettings& other) {
    const auto differs = [](const char* what, auto was, auto is) {
        return fmt::format("{} was {}, not {}", what, was, is);
    };
    if (stored.bots.size() != other.bots.size())
        return differs("the number of bots", stored.bots.size(), other.bots.size());
    for (std::size_t i = 0; i < stored.bots.size(); ++i) {
        if (std::string difference = difference_between(stored.bots[i], other.bots[i]); !difference.empty())
            return difference;
    }
    if (stored.league != other.league) return differs("--league", stored.league, other.league);
    if (stored.seed != other.seed) return differs("--seed", stored.seed, other.seed);
    if (stored.limits.turn != other.limits.turn) return differs("--turn-ms", stored.limits.turn, other.limits.turn);
    if (stored.limits.first_turn != other.limits.first_turn) {
        return differs("--first-turn-ms", stored.limits.first_turn, other.limits.first_turn);
    }
    if (stored.boards != other.boards) return "it had other boards, by --seeds or --map";
    if (stored.gauntlet != other.gauntlet) return stored.gauntlet ? "it was a gauntlet" : "it was not a gauntlet";
    if (stored.sprt == other.sprt) return "";
    if (!stored.sprt) return "it had no --sprt";
    return fmt::format("it had --sprt {},{}{}", stored.sprt->elo0, stored.sprt->elo1,
                       stored.sprt->normalised ? " --normalised" : "");
}

}  // namespace petri
