#include "referee/support/json_writer.h"
#include "referee/view/reports/report.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

void add_tally(Json& json, const Tally& tally) {
    json["wins"] = tally.wins();
    json["draws"] = tally.draws();
    json["losses"] = tally.losses();
    json["score"] = tally.games() > 0 ? Json(tally.score()) : Json();
}

Json examples_json(const Examples& examples, const Standings& standings) {
    Json games = Json::array();
    for (const GameResult& game : examples.first) {
        games.push_back(
            {{"game", game.number}, {"seed", std::to_string(game.seed)}, {"command", replay_command(standings, game)}});
        if (game.is_forfeit()) games.back()["forfeit"] = game.forfeit_in_words();
        if (!game.fault.empty()) games.back()["fault"] = game.fault;
    }
    return {{"count", examples.count}, {"first", games}};
}

Json pairing_json(const PairingStandings& pairing, const Standings& standings) {
    const EloEstimate estimate = estimate_elo(pairing.evidence, standings.settings().sprt);
    Json json{{"bots", Json::array({standings.name(pairing.bots[0]), standings.name(pairing.bots[1])})}};
    add_tally(json, pairing.tally);
    json["pentanomial"] = pairing.pentanomial.in_five();
    json["elo"] = value_or_null(estimate.elo);
    json["elo_error"] = value_or_null(estimate.error);
    json["nelo"] = value_or_null(estimate.normalised);
    json["nelo_error"] = value_or_null(estimate.normalised_error);
    json["forfeits"] = pairing.forfeits;
    json["same_answers"] = pairing.is_played_alike();
    for (const Breakdown& breakdown : pairing.breakdowns) {
        Json& rows = json["by"][breakdown.name] = Json::object();
        for (const auto& [rank, row] : breakdown.rows) add_tally(rows[row.label], row.tally);
    }
    json["double_losses"] = examples_json(pairing.double_losses, standings);
    return json;
}

}  // namespace

Json report_data(const Standings& standings) {
    Json json{{"games", standings.games()}};
    for (const PairingStandings& pairing : standings.pairings())
        json["pairings"].push_back(pairing_json(pairing, standings));
    if (standings.settings().sprt) {
        const auto verdict = standings.verdict();
        json["sprt"] = {{"llr", standings.llr()},
                        {"verdict", verdict ? Json(verdict == Hypothesis::H1 ? "H1" : "H0") : Json()}};
    }
    if (standings.pairings().size() > 1) {
        for (const auto& [bot, rating] : standings.ranking()) {
            json["ranking"].push_back(
                {{"bot", standings.name(bot)}, {"elo", rating.elo}, {"elo_error", value_or_null(rating.error)}});
        }
    }
    json["forfeited"] = examples_json(standings.forfeits(), standings);
    json["referee_faults"] = examples_json(standings.faults(), standings);
    for (int bot = 0; bot < std::ssize(standings.times()); ++bot) {
        const TurnTimes& times = standings.times()[bot];
        const auto if_known = [&](double ms) { return times.is_known() || times.games == 0 ? Json(ms) : Json(); };
        json["times"].push_back({{"bot", standings.name(bot)},
                                 {"mean_ms", if_known(times.mean_ms())},
                                 {"max_ms", if_known(times.slowest_ms)},
                                 {"first_ms", if_known(times.slowest_first_ms)},
                                 {"slow_turns", times.slow_turns},
                                 {"starved_games", times.starved_games}});
    }
    json["missing_shards"] = Json::array();
    for (const Shard& shard : standings.selection().missing_shards) json["missing_shards"].push_back(shard.number);
    return json;
}

std::string report_json(const Standings& standings) { return to_text(report_data(standings)) + "\n"; }

}  // namespace petri
