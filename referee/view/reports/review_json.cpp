#include "referee/support/json_writer.h"
#include "referee/view/reports/review_report.h"
#include "referee/view/reports/review_wording.h"

namespace petri {
namespace {

Json style_json(const PlayStyle& style) {
    Json json{{"games", style.games()}};
    if (style.games() == 0) return json;
    for (std::size_t i = 0; i < kHabitWords.size(); ++i) {
        const std::optional<double> mean = style.habit(i);
        json["habits"][std::string(kHabitWords[i].name)] = mean ? Json(to_thousandth(*mean)) : Json();
    }
    for (int turn = 0; turn <= style.last_turn(); ++turn) {
        const Holdings holdings = style.after(turn);
        json["organs"].push_back(to_thousandth(holdings.organs));
        for (std::size_t i = 0; i < kProteins.size(); ++i) {
            const std::string letter(1, letter_of(kProteins[i]));
            json["income"][letter].push_back(to_thousandth(holdings.income[i]));
            json["stock"][letter].push_back(to_thousandth(holdings.stock[i]));
        }
        for (std::size_t i = 0; i < kOrganNames.size(); ++i)
            json["mix"][std::string(kOrganNames[i])].push_back(to_thousandth(holdings.mix[i]));
    }
    return json;
}

Json styles_json(const Review::Styles& styles) {
    return {{"me", style_json(styles.mine)}, {"opponents", style_json(styles.theirs)}};
}

Json mistake_json(const PlacedMistake& mistake, const ReviewedGame& game) {
    const auto& [kind, why, protein, cell] = mistake.diagnosis;
    return {{"game", game.game.file},
            {"turn", mistake.turn},
            {"other_turns", mistake.other_turns},
            {"seat", game.seat},
            {"opponent", game.opponent()},
            {"result", result_of(game)},
            {"other_games", mistake.other_games},
            {"cost", to_thousandth(mistake.cost)},
            {"kind", words_of(kind).name},
            {"protein", protein ? Json(std::string(1, letter_of(*protein))) : Json()},
            {"why", why},
            {"played", mistake.played},
            {"best", mistake.best}};
}

Json kind_json(const KindTotal& total) {
    Json json{{"kind", words_of(total.kind).name}, {"share", to_thousandth(total.share)}, {"chances", total.chances},
              {"cost", to_thousandth(total.cost)}, {"mistakes", total.mistakes},          {"games", total.games}};
    if (!total.worth) return json;
    const auto& [tally, gain] = *total.worth;
    json.update({{"elo", to_thousandth(gain.elo)},
                 {"elo_error", to_thousandth(gain.error)},
                 {"wins", tally.wins()},
                 {"draws", tally.draws()},
                 {"losses", tally.losses()}});
    return json;
}

Json contrast_json(const Contrast& contrast) {
    Json json = Json::array();
    for (const std::size_t habit : contrast.habits) {
        json.push_back({{"habit", kHabitWords[habit].name},
                        {std::string(contrast.winners_title), to_thousandth(contrast.winners->habit(habit).value())},
                        {std::string(contrast.losers_title), to_thousandth(contrast.losers->habit(habit).value())}});
    }
    return json;
}

}  // namespace

std::string review_json(const Review& review, const std::optional<RegressionSuite>& suite) {
    Json json{{"me", review.me}, {"games", review.total().games()}, {"analysed", review.games.size()}};
    for (const char* list : {"opponents", "kinds", "mistakes", "wrong_guesses"}) json[list] = Json::array();
    for (const auto& [name, tally] : review.opponents)
        json["opponents"].push_back(
            {{"name", name}, {"wins", tally.wins()}, {"draws", tally.draws()}, {"losses", tally.losses()}});
    json["differences"] = contrast_json(contrast_in(review));
    for (const KindTotal& total : review.kinds) json["kinds"].push_back(kind_json(total));
    for (std::size_t i = 0; i < review.mistakes.size(); ++i) {
        Json mistake = mistake_json(review.mistakes[i], review.games[review.mistakes[i].game]);
        if (suite) mistake["scenario"] = suite->files[i].empty() ? Json() : Json(suite->files[i]);
        json["mistakes"].push_back(mistake);
    }
    for (const ReviewedGame& game : review.games) {
        for (const int turn : game.review.wrong_guesses)
            json["wrong_guesses"].push_back({{"game", game.game.file}, {"turn", turn}, {"seat", game.seat}});
    }
    json["skipped"] = review.problems;
    json["in_wins"] = styles_json(review.wins);
    json["in_losses"] = styles_json(review.losses);
    return to_text(json) + "\n";
}

}  // namespace petri
