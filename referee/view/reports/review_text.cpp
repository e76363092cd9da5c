#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "referee/support/text.h"
#include "referee/view/reports/review_report.h"
#include "referee/view/reports/review_wording.h"

namespace petri {
namespace {

constexpr std::size_t kMistakesPrinted = 5;

// The first column to the left, and the others to the right.
std::string aligned_table(const TextRows& rows) {
    std::vector<std::size_t> widths(rows[0].size());
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], one_line(row[i]).size());
    }
    std::string text = "\n";
    for (const std::vector<std::string>& row : rows) {
        text += fmt::format("  {:<{}}", one_line(row[0]), widths[0]);
        for (std::size_t i = 1; i < row.size(); ++i) text += fmt::format("  {:>{}}", row[i], widths[i]);
        text += "\n";
    }
    return text;
}

TextRows holdings_rows(const Review& review) {
    const std::vector<ComparedStyle> compared = compared_styles(review);
    TextRows rows{{""}};
    for (const ComparedStyle& player : compared) rows[0].push_back(player.title);
    const auto add_rows = [&](std::string_view title, std::initializer_list<int> turns, const auto& cell_of) {
        for (const int turn : turns) {
            rows.push_back(
                {turn == kLastTurn ? fmt::format("{}, at the end", title) : fmt::format("{}, turn {}", title, turn)});
            for (const ComparedStyle& player : compared) rows.back().push_back(cell_of(player.style->after(turn)));
        }
    };
    add_rows("organs", {10, 30, kLastTurn}, [](const Holdings& held) { return fmt::format("{:.1f}", held.organs); });
    add_rows("income A B C D", {10, 30},
             [](const Holdings& held) { return fmt::format("{:.1f}", fmt::join(held.income, " ")); });
    add_rows("stock A B C D", {10, 30},
             [](const Holdings& held) { return fmt::format("{:3.0f}", fmt::join(held.stock, " ")); });
    add_rows("mix O H T S R", {10, 30},
             [](const Holdings& held) { return fmt::format("{:2.0f}", fmt::join(held.mix, " ")); });
    return rows;
}

std::string indented(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += "  " + one_line(line) + "\n";
    return text;
}

std::string mistake_text(const Review& review, const PlacedMistake& mistake) {
    return indented({fmt::format("{:.2f}  {}, {}", mistake.cost, words_of(mistake.diagnosis.kind).title,
                                 when_in_words(review.games[mistake.game], mistake.turn)),
                     "      " + why_in_words(mistake), "      played  " + played_in_words(mistake),
                     "      " + command_for(review, mistake)});
}

std::string example_text(const Review& review) {
    if (review.kinds.empty() || !review.kinds.front().best_chance) return "";
    const PlacedChance& chance = review.kinds.front().best_chance.value();
    return indented({fmt::format("For example, {}: {}", when_in_words(review.games[chance.game], chance.turn),
                                 chance.diagnosis.why),
                     command_for(review, chance)});
}

std::string suite_text(const RegressionSuite& suite) {
    std::set<std::string> files(suite.files.begin(), suite.files.end());
    files.erase("");
    std::string text = fmt::format("\n{} in {}", count_of(std::ssize(files), "scenario"), suite.folder);
    if (suite.unconfirmed > 0)
        text += fmt::format("; a stronger search did not confirm {}", count_of(suite.unconfirmed, "other mistake"));
    return text + (files.empty() ? ".\n"
                                 : fmt::format(".\nTo test a bot on them: petri scenario {} --bot BOT\n",
                                               shell_path(suite.folder)));
}

}  // namespace

std::string review_text(const Review& review, const std::optional<RegressionSuite>& suite) {
    std::string text = one_line(review_in_words(review)) + "\n";
    if (const Contrast contrast = contrast_in(review); !contrast.habits.empty())
        text += fmt::format("\n{}:\n{}", contrast.title, aligned_table(contrast_rows(contrast)));
    text += aligned_table(opponent_rows(review));
    if (!compared_styles(review).empty()) {
        text += aligned_table(holdings_rows(review)) +
                "  (O is BASIC, H HARVESTER, T TENTACLE, S SPORER and R ROOT. A game that has ended counts with its "
                "last position.)\n" +
                aligned_table(habit_rows(review));
    }
    if (!review.mistakes.empty()) {
        text += "\nThe costliest mistakes, each with a command to look into it:\n\n";
        for (std::size_t i = 0; i < std::min(kMistakesPrinted, review.mistakes.size()); ++i)
            text += mistake_text(review, review.mistakes[i]);
        text += "\n" + costs_in_words(review) + "\n";
    }
    if (!review.kinds.empty()) text += aligned_table(kind_rows(review)) + "\n" + kinds_in_words(review) + "\n";
    text += "\n" + advice_in_words(review) + "\n" + example_text(review);
    if (!review.problems.empty())
        text += fmt::format("Skipped {}, as named above.\n", count_of(std::ssize(review.problems), "file"));
    return printable(text + (suite ? suite_text(*suite) : ""));
}

}  // namespace petri
