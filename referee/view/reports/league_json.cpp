#include "referee/support/json_writer.h"
#include "referee/view/reports/league_report.h"
#include "referee/view/reports/league_wording.h"

namespace petri {
namespace {

Json conditions_json(const Conditions& conditions, std::int64_t games) {
    return {{"games", games},
            {"league", conditions.league},
            {"turn_ms", conditions.limits.turn},
            {"first_turn_ms", conditions.limits.first_turn}};
}

void add_rating(Json& json, const std::optional<Rating>& rating) {
    json["elo"] = rating ? Json(to_thousandth(rating->elo)) : Json();
    json["elo_error"] = rating ? Json(to_thousandth(rating->error.value())) : Json();
}

Json league_row_json(const LeagueTable& table, const LeagueRow& row) {
    const std::optional<LevelPlacing> placing = table.placing_of(row.version.number);
    Json json{{"name", row.version.name}};
    add_rating(json, row.rating);
    json["games"] = row.tally.games();
    json["score"] = row.tally.games() > 0 ? Json(row.tally.score()) : Json();
    json["forfeits"] = row.forfeits;
    json["slow_turns"] = row.slow_turns;
    json["about_level"] = placing && placing->relation == LevelPlacing::Relation::About ? Json(placing->level) : Json();
    json["kind"] = kKindNames[static_cast<int>(row.version.kind)];
    json["given"] = row.version.given;
    json["retired"] = row.version.retired.has_value();
    Json& against = json["against"] = Json::array();
    for (const auto& [other, tally] : row.against) {
        against.push_back({{"name", table.rows[other].version.name},
                           {"wins", tally.wins()},
                           {"draws", tally.draws()},
                           {"losses", tally.losses()}});
    }
    return json;
}

}  // namespace

std::string league_json(const LeagueTable& table) {
    Json json = conditions_json(table.conditions, table.games);
    json["bots"] = Json::array();
    for (const int version : table.ranking) json["bots"].push_back(league_row_json(table, table.rows[version]));
    Json& newest = json["newest"];
    if (const auto& verdict = table.verdict) {
        newest = {{"name", table.rows[verdict->newest].version.name},
                  {"best_before", table.rows[verdict->best_before].version.name}};
        add_rating(newest, verdict->lead);
        newest["is_better"] =
            verdict->strength == Strength::CannotTell ? Json() : Json(verdict->strength == Strength::Stronger);
        newest["words"] = newest_in_words(table);
    }
    json["not_counted"] = Json::array();
    for (const auto& [conditions, games] : table.elsewhere)
        json["not_counted"].push_back(conditions_json(conditions, games));
    return to_text(json) + "\n";
}

}  // namespace petri
