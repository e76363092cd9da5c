#include "referee/view/reports/review_wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "referee/support/text.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

std::string elo_of(const Worth& worth) {
    return fmt::format("{:+} ± {} Elo", std::lround(worth.gain.elo), std::lround(worth.gain.error));
}

std::string try_command(const ReviewedGame& game, int turn, const Move& move) {
    return fmt::format("petri replay {} --turn {} --seat {} --try {}", shell_path(game.game.file), turn - 1, game.seat,
                       shell_word(move_in_words(move)));
}

}  // namespace

std::string review_in_words(const Review& review) {
    const Tally total = review.total();
    std::string words = fmt::format("{} played {}: {} won, {} drawn, {} lost.", review.me,
                                    count_of(total.games(), "game"), total.wins(), total.draws(), total.losses());
    if (review.games_with_logs < total.games()) words += fmt::format(" Logs were kept of {}.", review.games_with_logs);
    if (std::ssize(review.games) < total.games()) {
        words += fmt::format(" The analysis is of {}, with {} won and {} lost.", review.games.size(),
                             review.wins.mine.games(), review.losses.mine.games());
    }
    return words;
}

std::string advice_in_words(const Review& review) {
    if (review.games.empty()) return "There is no log to analyse: a tournament keeps them unless it has --logs none.";
    if (review.kinds.empty()) return "The analyst found no mistake.";
    const KindTotal& first = review.kinds.front();
    if (first.worth && first.worth->gain.elo <= first.worth->gain.error) {
        return fmt::format(
            "No kind was clearly worth mending in these games; more --pairs would tell. The best, with {}: {}. {}",
            elo_of(*first.worth), title_of(first), words_of(first.kind).remedy);
    }
    return fmt::format("Mend this first{}: {}. {}", first.worth ? ", for " + elo_of(*first.worth) : "", title_of(first),
                       words_of(first.kind).remedy);
}

std::string kinds_in_words(const Review& review) {
    const auto measured =
        std::ranges::find_if(review.kinds, [](const KindTotal& total) { return total.worth.has_value(); });
    return "A chance is a turn on which one organism could have done better, and the share is a guess from those. " +
           std::string(measured == review.kinds.end() ? "petri review --worth measures the gain in games."
                                                      : "The worth is of games against itself, in which the analyst "
                                                        "mended that kind alone; the error is at 95%.");
}

std::string costs_in_words(const Review& review) {
    std::int64_t guesses = 0;
    for (const ReviewedGame& game : review.games) guesses += std::ssize(game.review.wrong_guesses);
    return fmt::format(
        "A cost is the fall in the analyst's value, which runs from 1 (won) to -1 (lost), so it is at most 2.{}",
        guesses == 0 ? ""
                     : fmt::format(" Not counted: {}, which lost only to the opponent's simultaneous choice.",
                                   count_of(guesses, "fair move")));
}

std::string title_of(const KindTotal& total) {
    const std::string title(words_of(total.kind).title);
    return total.protein ? fmt::format("{} (mostly {})", title, letter_of(*total.protein)) : title;
}

Contrast contrast_in(const Review& review) {
    const PlayStyle& losing = review.losses.mine;
    if (auto habits = habits_apart(review.wins.mine, losing); !habits.empty())
        return {"What parts its wins from its losses", "wins", "losses", &review.wins.mine, &losing, habits};
    return {"What parts it from the opponents that beat it", "theirs", "yours", &review.losses.theirs, &losing,
            habits_apart(review.losses.theirs, losing)};
}

TextRows contrast_rows(const Contrast& contrast) {
    TextRows rows{{"the mean of a game", fmt::format("{} ({})", contrast.winners_title, contrast.winners->games()),
                   fmt::format("{} ({})", contrast.losers_title, contrast.losers->games())}};
    for (const std::size_t habit : contrast.habits) {
        rows.push_back({std::string(kHabitWords[habit].title),
                        fmt::format("{:.1f}", contrast.winners->habit(habit).value()),
                        fmt::format("{:.1f}", contrast.losers->habit(habit).value())});
    }
    return rows;
}

TextRows opponent_rows(const Review& review) {
    TextRows rows{{"opponent", "won", "drawn", "lost", "score"}};
    for (const auto& [name, tally] : review.opponents)
        rows.push_back({name, std::to_string(tally.wins()), std::to_string(tally.draws()),
                        std::to_string(tally.losses()), percent(tally)});
    return rows;
}

TextRows kind_rows(const Review& review) {
    TextRows rows{{"kind", "share", "chances", "mistakes", "their cost"}};
    for (const KindTotal& total : review.kinds) {
        rows.push_back({title_of(total), fmt::format("{:.0f}%", 100 * total.share), std::to_string(total.chances),
                        std::to_string(total.mistakes), fmt::format("{:.1f}", total.cost)});
        if (!total.worth) continue;
        const Tally& tally = total.worth->tally;
        rows.back().push_back(elo_of(*total.worth));
        rows.back().push_back(fmt::format("{}-{}-{}", tally.wins(), tally.draws(), tally.losses()));
        if (rows[0].size() < rows.back().size()) rows[0].insert(rows[0].end(), {"worth", "won-drawn-lost"});
    }
    for (std::vector<std::string>& row : rows) row.resize(rows[0].size(), "-");
    return rows;
}

TextRows habit_rows(const Review& review) {
    const std::vector<ComparedStyle> compared = compared_styles(review);
    TextRows rows{{"the mean of a game"}};
    for (const ComparedStyle& player : compared) rows[0].push_back(player.title);
    for (std::size_t i = 0; i < kHabitWords.size(); ++i) {
        rows.push_back({std::string(kHabitWords[i].title)});
        for (const ComparedStyle& player : compared) {
            const std::optional<double> mean = player.style->habit(i);
            rows.back().push_back(mean ? fmt::format("{:.1f}", *mean) : "-");
        }
    }
    return rows;
}

std::vector<ComparedStyle> compared_styles(const Review& review) {
    std::vector<ComparedStyle> compared{{"you in wins", &review.wins.mine, true, true},
                                        {"they in your wins", &review.wins.theirs, false, true},
                                        {"you in losses", &review.losses.mine, true, false},
                                        {"they in your losses", &review.losses.theirs, false, false}};
    std::erase_if(compared, [](const ComparedStyle& player) { return player.style->games() == 0; });
    return compared;
}

std::string played_in_words(const Mistake& mistake) {
    return mistake.played.empty() ? "nothing" : move_in_words(mistake.played);
}

std::string_view result_of(const ReviewedGame& game) {
    constexpr std::array<std::string_view, 3> kByHalfPoints{"lost", "drawn", "won"};
    return kByHalfPoints.at(game.game.half_points_of(game.seat));
}

std::string when_in_words(const ReviewedGame& game, int turn) {
    return fmt::format("on turn {} of a game {} against {}", turn, result_of(game), game.opponent());
}

std::string why_in_words(const PlacedMistake& mistake) {
    std::string words = mistake.diagnosis.why;
    if (const std::vector<int>& turns = mistake.other_turns; !turns.empty())
        words += fmt::format(" The same on turn{} {}.", turns.size() > 1 ? "s" : "", fmt::join(turns, ", "));
    if (mistake.other_games > 0) words += fmt::format(" Also in {}.", count_of(mistake.other_games, "other game"));
    return words;
}

std::string command_for(const Review& review, const PlacedMistake& mistake) {
    const ReviewedGame& game = review.games[mistake.game];
    if (mistake.diagnosis.kind != MistakeKind::Forfeit) return try_command(game, mistake.turn, mistake.best);
    return fmt::format("petri replay {} --input {} --turn {}", shell_path(game.game.file), game.seat, mistake.turn);
}

std::string command_for(const Review& review, const PlacedChance& chance) {
    return try_command(review.games[chance.game], chance.turn, chance.mended);
}

}  // namespace petri
