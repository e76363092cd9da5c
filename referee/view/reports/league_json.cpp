#include <cmath>

#include "referee/runs/store/same_run.h"
#include "referee/support/json_writer.h"
#include "referee/view/reports/league_report.h"
#include "referee/view/reports/league_wording.h"

namespace petri {
namespace {

Json conditions_json(const Conditions& conditions, std::int64_t games) {
    Json json{{"games", games}};
    json.update(json_of(conditions));
    return json;
}

void add_rating(Json& json, const std::optional<Rating>& rating) {
    json["elo"] = rating ? Json(to_thousandth(rating->elo)) : Json();
    json["elo_error"] = rating ? Json(to_thousandth(rating->error.value())) : Json();
}

Json league_row_json(const LeagueTable& table, const LeagueRow& row) {
    const std::optional<LevelPlacing>& placing = row.placing;
    Json json{{"name", row.version.name}};
    add_rating(json, row.rating);
    json["games"] = row.games;
    json["score"] = row.tally.games() > 0 ? Json(row.tally.score()) : Json();
    json["forfeits"] = row.forfeits;
    json["slow_turns"] = row.slow_turns;
    json["starved_games"] = row.starved_games;
    json["is_yardstick"] = !row.version.is_users();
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

Json verdict_json(const LeagueTable& table, const LeagueVerdict& verdict) {
    const auto if_finite = [](double elo) { return std::isfinite(elo) ? Json(to_thousandth(elo)) : Json(); };
    const Comparison& comparison = verdict.with_best;
    const SureLead& lead = comparison.lead;
    const double elo = comparison.elo.value_or(NAN);
    const auto outlook = comparison.outlook();
    // The error is taken towards 0, so that there is a verdict just when it is less than the lead.
    return {{"name", table.rows[verdict.newest].version.name},
            {"best_before", table.rows[comparison.rival].version.name},
            {"elo", if_finite(elo)},
            {"elo_error", if_finite(elo > 0 ? elo - lead.least : lead.most - elo)},
            {"elo_least", if_finite(lead.least)},
            {"elo_most", if_finite(lead.most)},
            {"is_better", outlook ? Json() : Json(lead.strength() == Strength::Stronger)},
            {"more_games", outlook ? Json(outlook->games) : Json()},
            {"words", newest_in_words(table)}};
}

}  // namespace

std::string league_json(const LeagueTable& table) {
    Json json = conditions_json(table.conditions, table.games);
    json["bots"] = Json::array();
    for (const int version : table.ranking) json["bots"].push_back(league_row_json(table, table.rows[version]));
    json["best"] = table.leaders.empty() ? Json() : Json(table.rows[table.leaders[0]].version.name);
    json["newest"] = table.verdict ? verdict_json(table, *table.verdict) : Json();
    json["starved_games"] = table.starved_games;
    json["not_counted"] = Json::array();
    for (const auto& [conditions, games] : table.elsewhere)
        json["not_counted"].push_back(conditions_json(conditions, games));
    return to_text(json) + "\n";
}

}  // namespace petri
