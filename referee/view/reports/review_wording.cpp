#include "referee/view/reports/review_wording.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/support/text.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

double share_of(const KindTotal& total, const Review& review) {
    double all = 0;
    for (const KindTotal& kind : review.kinds) all += kind.cost;
    return all > 0 ? total.cost / all : 1;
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

std::string costliest_in_words(const Review& review) {
    if (review.games.empty()) return "There is no log to analyse: a tournament keeps them unless it has --logs none.";
    if (review.kinds.empty()) return "The analyst found no mistake.";
    const KindTotal& first = review.kinds.front();
    return fmt::format("{} costs most: {:.0f}% of all that its mistakes cost. {}", title_of(first),
                       100 * share_of(first, review), words_of(first.kind).remedy);
}

std::string guesses_in_words(const Review& review) {
    std::int64_t guesses = 0;
    for (const ReviewedGame& game : review.games) guesses += std::ssize(game.review.wrong_guesses);
    return fmt::format("A cost is the fall in the analyst's value, where 1.6 turns a sure win into a sure loss. {}",
                       guesses == 0
                           ? ""
                           : fmt::format("Not counted: {}, which lost only to the opponent's simultaneous choice.",
                                         count_of(guesses, "fair move")));
}

std::string title_of(const KindTotal& total) {
    const auto* const most = std::ranges::max_element(total.cost_by_protein);
    const std::string title(words_of(total.kind).title);
    return *most > total.cost / 2
               ? fmt::format("{} (mostly {})", title, letter_of(kProteins[most - total.cost_by_protein.begin()]))
               : title;
}

TextRows opponent_rows(const Review& review) {
    TextRows rows{{"opponent", "won", "drawn", "lost", "score"}};
    for (const auto& [name, tally] : review.opponents)
        rows.push_back({name, std::to_string(tally.wins()), std::to_string(tally.draws()),
                        std::to_string(tally.losses()), percent(tally)});
    return rows;
}

TextRows kind_rows(const Review& review) {
    TextRows rows{{"kind", "share", "cost", "times", "games"}};
    for (const KindTotal& total : review.kinds) {
        rows.push_back({title_of(total), fmt::format("{:.0f}%", 100 * share_of(total, review)),
                        fmt::format("{:.1f}", total.cost), std::to_string(total.mistakes),
                        std::to_string(total.games)});
    }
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

std::string why_in_words(const Mistake& mistake) {
    const std::vector<int>& turns = mistake.other_turns;
    if (turns.empty()) return mistake.diagnosis.why;
    return fmt::format("{} The same on turn{} {}.", mistake.diagnosis.why, turns.size() > 1 ? "s" : "",
                       fmt::join(turns, ", "));
}

std::string try_command(const Review& review, const PlacedMistake& mistake) {
    const ReviewedGame& game = review.games[mistake.game];
    return fmt::format("petri replay {} --turn {} --seat {} --try {}", shell_word(game.game.file), mistake.turn - 1,
                       game.seat, shell_word(move_in_words(mistake.best)));
}

}  // namespace petri
