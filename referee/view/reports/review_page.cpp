#include <fmt/core.h>

#include <algorithm>

#include "referee/games/cellularena/replay/match_film.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"
#include "referee/view/page.h"
#include "referee/view/reports/chart.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/replay_folder.h"
#include "referee/view/reports/review_report.h"
#include "referee/view/reports/review_wording.h"

namespace petri {
namespace {

Overlay advice_overlay(const Mistake& mistake, int seat) {
    Overlay overlay{.name = "Better move",
                    .starts_on = true,
                    .badges = true,
                    .hollow = true,
                    .meaning = "what the analyst would grow on the next turn"};
    for (const Command& command : mistake.best) {
        if (command.verb != Verb::Wait) overlay.marks.push_back({command.target, "better", seat});
    }
    return overlay;
}

using AddressOf = std::function<std::string(std::size_t game)>;

constexpr std::size_t kCostliestListed = 10;
constexpr std::size_t kListedOfAKind = 5;

std::string table_of_text(const TextRows& rows) {
    HtmlRows cells(rows.begin() + 1, rows.end());
    for (std::vector<std::string>& row : cells) std::ranges::transform(row, row.begin(), escaped);
    return html_table(rows[0], cells);
}

std::string mistake_html(const Review& review, const PlacedMistake& mistake, const AddressOf& address_of) {
    const auto move_html = [](std::string_view label, const std::string& move) {
        return fmt::format(R"(<span class="note">{}</span> <code>{}</code><br>)", label, escaped(move));
    };
    const bool has_better_move = mistake.diagnosis.kind != MistakeKind::Forfeit;
    return fmt::format(R"(<li><b>{:.2f}</b> {}, {}. {}<br>{}<br>{}{}<code class="note">{}</code></li>)", mistake.cost,
                       escaped(words_of(mistake.diagnosis.kind).title),
                       escaped(when_in_words(review.games[mistake.game], mistake.turn)),
                       replay_link_html(address_of(mistake.game), "Watch", mistake.turn - 1),
                       escaped(why_in_words(mistake)), move_html("played", played_in_words(mistake)),
                       has_better_move ? move_html("best", move_in_words(mistake.best)) : "",
                       escaped(command_for(review, mistake)));
}

std::string example_html(const Review& review, const PlacedChance& chance, const AddressOf& address_of) {
    return fmt::format(R"(<p>For example, {}: {} {}<br><code class="note">{}</code></p>)",
                       escaped(when_in_words(review.games[chance.game], chance.turn)), escaped(chance.diagnosis.why),
                       replay_link_html(address_of(chance.game), "Watch", chance.turn - 1),
                       escaped(command_for(review, chance)));
}

std::string mistakes_html(const Review& review, std::optional<MistakeKind> kind, std::size_t most,
                          const AddressOf& address_of) {
    std::string html;
    for (const PlacedMistake& mistake : review.mistakes) {
        if (kind && mistake.diagnosis.kind != kind) continue;
        if (most-- == 0) break;
        html += mistake_html(review, mistake, address_of) + "\n";
    }
    return R"(<ol class="mistakes">)" + html + "</ol>\n";
}

std::string kinds_html(const Review& review, const AddressOf& address_of) {
    std::string html = table_of_text(kind_rows(review)) + note_html(kinds_in_words(review));
    for (const KindTotal& total : review.kinds) {
        html += fmt::format("<details{}><summary>{}</summary><p>{}</p>{}</details>\n",
                            &total == review.kinds.data() ? " open" : "", escaped(title_of(total)),
                            escaped(words_of(total.kind).remedy),
                            total.mistakes > 0 ? mistakes_html(review, total.kind, kListedOfAKind, address_of)
                                               : example_html(review, total.best_chance.value(), address_of));
    }
    return section_html("What to mend, by kind", html);
}

std::string line_style_of(const ComparedStyle& player) {
    return fmt::format("{} {}", player.is_of_wins ? "in-wins" : "in-losses", player.is_me ? "mine" : "theirs");
}

std::string holdings_chart(const Review& review, const std::string& title,
                           const std::function<double(const Holdings&)>& measure) {
    std::vector<StyledLine> lines;
    for (const ComparedStyle& player : compared_styles(review)) {
        StyledLine& line = lines.emplace_back(StyledLine{line_style_of(player), player.title});
        for (int turn = 0; turn <= player.style->last_turn(); ++turn)
            line.values.push_back(measure(player.style->after(turn)));
    }
    return html_line_chart(title, "the turn", lines);
}

std::string charts_html(const Review& review) {
    std::string key;
    for (const ComparedStyle& player : compared_styles(review)) {
        key += fmt::format(
            R"(<span><svg width="30" height="10"><path class="line {}" d="M0 5H30"/></svg> {} ({})</span> )",
            line_style_of(player), escaped(player.title), count_of(player.style->games(), "game"));
    }
    std::string organs = holdings_chart(review, "Organs", &Holdings::organs);
    for (std::size_t i = 0; i < kOrganNames.size(); ++i)
        organs += holdings_chart(review, std::string(kOrganNames[i]) + " organs",
                                 [i](const Holdings& held) { return held.mix[i]; });
    std::string proteins;
    for (std::size_t i = 0; i < kProteins.size(); ++i) {
        const char letter = letter_of(kProteins[i]);
        proteins += holdings_chart(review, fmt::format("Income of {}", letter),
                                   [i](const Holdings& held) { return held.income[i]; }) +
                    holdings_chart(review, fmt::format("Stock of {}", letter),
                                   [i](const Holdings& held) { return held.stock[i]; });
    }
    const auto section_of = [&](std::string_view title, const std::string& charts) {
        return section_html(title,
                            fmt::format(R"(<p class="key">{}</p><div class="charts">{}</div>)", key, charts) +
                                note_html("Means over games. One that has ended counts with its last position."));
    };
    return section_of("Organs, turn by turn", organs) + section_of("Proteins, turn by turn", proteins);
}

// The same game has the same name in any review, so that no page's links come to lead elsewhere.
std::string replay_name(const ReviewedGame& game) {
    constexpr std::size_t kDigits = 10;
    return fmt::format("{}-{}", fingerprint_of(game.game.recording().dump()).substr(0, kDigits), game.seat);
}

}  // namespace

Film film_of(const ReviewedGame& game) {
    Film film = film_of(game.game.load(), game.game.file);
    const std::vector<double>& values = game.review.values;
    for (std::size_t i = 0; i < std::min(values.size(), film.frames.size()); ++i)
        film.frames[i].balance = game.seat == 0 ? values[i] : 0 - values[i];
    film.frames.back().balance = game.game.half_points - 1;
    for (const Mistake& mistake : game.review.mistakes) {
        const auto frame = std::ranges::find(film.frames, mistake.turn, &Frame::step);
        if (frame == film.frames.end()) continue;
        if (mistake.diagnosis.kind == MistakeKind::Forfeit) {
            frame[-1].add_bookmark(fmt::format("P{} forfeits on the next turn, which costs {:.2f}. {}", game.seat,
                                               mistake.cost, mistake.diagnosis.why));
            continue;
        }
        // The mark stands on the board that the bot saw, and the advice beside what it answered.
        frame[-1].add_bookmark(fmt::format(
            "P{}'s next move is a mistake that costs {:.2f}. {} It played {}; the analyst plays {}.", game.seat,
            mistake.cost, mistake.diagnosis.why, played_in_words(mistake), move_in_words(mistake.best)));
        for (Frame& other : film.frames) {
            if (std::ranges::count(mistake.other_turns, other.step + 1) > 0)
                other.add_bookmark(
                    fmt::format("P{}'s next move passes over the same chance as on turn {}", game.seat, mistake.turn));
        }
        std::get<Grid>(frame[-1].picture).overlays.push_back(advice_overlay(mistake, game.seat));
        for (Report& report : frame->reports) {
            if (report.side == game.seat) report.advice = texts_of(mistake.best);
        }
    }
    return film;
}

std::string review_page(const Review& review, const AddressOf& address_of) {
    std::string html = fmt::format(R"(<p class="conclusion">{}</p>)", escaped(advice_in_words(review))) +
                       note_html(review_in_words(review));
    if (const Contrast contrast = contrast_in(review); !contrast.habits.empty())
        html += section_html(contrast.title, table_of_text(contrast_rows(contrast)));
    html += section_html("Results by opponent", table_of_text(opponent_rows(review)));
    if (!review.kinds.empty()) html += kinds_html(review, address_of);
    if (!review.mistakes.empty()) {
        html += section_html("The costliest mistakes", note_html(costs_in_words(review)) +
                                                           mistakes_html(review, {}, kCostliestListed, address_of));
    }
    if (!compared_styles(review).empty())
        html += section_html("Habits", table_of_text(habit_rows(review))) + charts_html(review);
    std::string problems;
    for (const std::string& problem : review.problems) problems += note_html(problem);
    return html_document("Review of " + review.me,
                         html + (problems.empty() ? "" : section_html("Files that were skipped", problems)));
}

void write_review_page(const std::string& path, const Review& review) {
    ReplayFolder replays(path);
    write_file(path, review_page(review, [&](std::size_t game) {
                   return replays.add(replay_name(review.games[game]),
                                      [&] { return page_of(film_of(review.games[game])); });
               }));
}

}  // namespace petri
