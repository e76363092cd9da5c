#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "referee/view/reports/chart.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/replay_folder.h"
#include "referee/view/reports/report.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

constexpr std::string_view kAboutPairs =
    "Each map is played twice, once from each seat, and a win is 1 point and a draw ½. So a pair gives the first bot "
    "0, "
    "½, 1, 1½ or 2 points. The five counts, known as the pentanomial, are what Elo and its error come from: a map that "
    "favours one seat gives 1 point, and says nothing about the bots. A lead of 100 Elo is a score of 64%.";

constexpr std::string_view kAboutTables =
    "Each seed is played once from every seat. In a game, a bot wins against each player that it finishes above. Elo "
    "and its "
    "error come from each seed's share of those points. A lead of 100 Elo is a score of 64%.";

std::string bar_html(const Tally& tally) {
    return fmt::format(
        R"(<span class="bar" title="{}"><i style="flex:{}"></i><i style="flex:{}"></i><i style="flex:{}"></i></span>)",
        tally_in_words(tally), tally.wins(), tally.draws(), tally.losses());
}

std::string scores_in_words(const GameResult& game) {
    std::vector<int> scores;
    for (const GameResult::Seat& seat : game.seats) {
        if (seat.score) scores.push_back(*seat.score);
    }
    return fmt::to_string(fmt::join(scores, " to "));
}

class ReportPage {
public:
    ReportPage(const Standings& standings, const ReplayAddress& address_of)
        : standings_(standings), address_of_(address_of) {}

    std::string html() {
        std::string body = fmt::format(R"(<p class="note">{}</p>)", escaped(settings_in_words(standings_)));
        for (const std::string& caution : cautions_of(standings_))
            body += fmt::format(R"(<p class="conclusion">{}</p>)", escaped(caution));
        body += results();
        const bool is_duel = standings_.pairings().size() == 1;
        if (!is_duel) body += ranking();
        for (const PairingStandings& pairing : standings_.pairings()) body += details(pairing);
        std::string lists = games("Forfeits", standings_.forfeits());
        lists += games("Games in which the referee failed", standings_.faults());
        lists += games(is_duel ? "Games that " + standings_.name(0) + " lost" : "Games that a pairing's first bot lost",
                       standings_.kept_losses());
        lists += games("Other kept games", standings_.other_kept_games());
        if (!lists.empty()) body += section_html("Games to watch", lists);
        if (std::ranges::any_of(standings_.times(), &TurnTimes::is_known)) body += section_html("Turn times", times());
        return html_document(is_duel ? title_of(standings_.pairings()[0]) : "Tournament", body);
    }

private:
    std::string title_of(const PairingStandings& pairing) const {
        return standings_.name(pairing.bots[0]) + " against " + standings_.name(pairing.bots[1]);
    }

    std::string results() const {
        const bool is_for_two = standings_.settings().conditions.players == 2;
        HtmlRows rows;
        for (const PairingStandings& pairing : standings_.pairings()) {
            rows.push_back({escaped(title_of(pairing)), percent(pairing.tally), bar_html(pairing.tally),
                            tally_in_words(pairing.tally), elo_in_words(standings_, pairing),
                            fmt::format("{}", fmt::join(pairing.pentanomial.in_five(), ", ")),
                            fmt::format("{}&nbsp;and&nbsp;{}", pairing.forfeits[0], pairing.forfeits[1])});
        }
        return section_html(
            "Results",
            html_stacking_table(
                {"pairing", "score", "", "won, drawn, lost", "Elo, with its 95% error",
                 is_for_two ? "pairs of 0, ½, 1, 1½, 2 points" : "seeds near 0, 25, 50, 75, 100%", "forfeits"},
                rows) +
                note_html(is_for_two ? kAboutPairs : kAboutTables));
    }

    std::string ranking() const {
        HtmlRows rows;
        for (const auto& [bot, rating] : standings_.ranking()) {
            rows.push_back({std::to_string(rows.size() + 1), escaped(standings_.name(bot)), rating_in_words(rating)});
        }
        return section_html("Ranking", html_table({"place", "bot", "Elo about the mean, with its 95% error"}, rows));
    }

    std::string charts(const PairingStandings& pairing) const {
        Chart elo{"Elo with its 95% error", "games played", {}, {{0, "level"}}};
        Chart llr{"Log-likelihood ratio", "games played", {}, {{Sprt::kBound, "H1"}, {-Sprt::kBound, "H0"}}};
        const std::int64_t games_in_a_sample = Schedule(standings_.settings()).games_in_a_sample();
        std::vector<Pentanomial> history = pairing.history;
        if (!history.empty() && history.back().pairs() < pairing.evidence.pairs()) history.push_back(pairing.evidence);
        for (const Pentanomial& results : history) {
            const double games = 1.0 * results.pairs() * games_in_a_sample;
            if (const EloEstimate estimate = estimate_elo(results, standings_.settings().sprt); estimate.error)
                elo.points.push_back({games, *estimate.elo, *estimate.error});
            if (results.pairs() <= standings_.pairs_tested())
                llr.points.push_back({games, standings_.settings().sprt->log_likelihood_ratio(results)});
        }
        return R"(<div class="tiles">)" + html_chart(elo) + html_chart(llr) + "</div>";
    }

    std::string breakdowns(const PairingStandings& pairing) const {
        std::string html;
        for (const Breakdown& breakdown : pairing.breakdowns) {
            HtmlRows rows;
            for (const Breakdown::Row& row : breakdown.telling_rows()) {
                rows.push_back({row.label, percent(row.tally), bar_html(row.tally), std::to_string(row.tally.games())});
            }
            if (!rows.empty()) html += html_table({breakdown.name, "score", "", "games"}, rows);
        }
        if (html.empty()) return "";
        return fmt::format(R"(<h3>Where {} scores</h3><div class="tiles">{}</div>)",
                           escaped(standings_.name(pairing.bots[0])), html);
    }

    std::string details(const PairingStandings& pairing) {
        const std::string conclusion =
            fmt::format(R"(<p class="conclusion">{}</p>)", escaped(conclusion_in_words(standings_, pairing)));
        return section_html(title_of(pairing), conclusion + charts(pairing) + breakdowns(pairing) +
                                                   games(double_losses_heading(standings_), pairing.double_losses));
    }

    std::string times() const {
        HtmlRows rows;
        for (const TurnTimes& times : standings_.times()) {
            rows.push_back({escaped(standings_.name(static_cast<int>(rows.size()))),
                            fmt::format("{:.2f}", times.mean_ms()), fmt::format("{:.2f}", times.slowest_ms),
                            fmt::format("{:.2f}", times.slowest_first_ms), std::to_string(times.slow_turns)});
        }
        return html_stacking_table({"bot", "mean ms", "slowest ms", "slowest first turn, ms",
                                    "turns " + slow_in_words(standings_.settings().conditions)},
                                   rows);
    }

    std::string games(std::string_view title, const Examples& examples) {
        if (examples.count == 0) return "";
        HtmlRows rows;
        bool lacks_logs = false;
        for (const GameResult& game :
             std::span(examples.first).first(std::min(examples.first.size(), examples.most_listed))) {
            const std::string words = game_in_words(standings_, game);
            const std::string link = link_to(game, words);
            lacks_logs |= link.empty();
            rows.push_back({link.empty() ? escaped(words) : link, unbroken(scores_in_words(game)),
                            escaped(game.is_forfeit()    ? game.forfeit_in_words()
                                    : game.fault.empty() ? game.ending
                                                         : game.fault),
                            "<code>" + escaped(replay_command(standings_, game)) + "</code>"});
        }
        const std::string shown =
            std::ssize(rows) < examples.count ? fmt::format(", the first {} shown", rows.size()) : "";
        return fmt::format("<details{}><summary>{}: {}{}</summary>{}{}</details>", rows.size() <= 10 ? " open" : "",
                           escaped(title), examples.count, shown,
                           lacks_logs ? note_html("A game without a link has no replay here: run its command.") : "",
                           html_stacking_table({"game", "scores", "ending", "command"}, rows));
    }

    // A forfeit opens at its last turn, where the cause is.
    std::string link_to(const GameResult& game, std::string_view text) {
        if (!has_kept_log(game) && !game.log) return "";
        return replay_link_html(address_of_(game), text, game.is_forfeit() ? game.turns : std::nullopt);
    }

    const Standings& standings_;
    const ReplayAddress& address_of_;
};

}  // namespace

std::string report_page(const Standings& standings, const ReplayAddress& address_of) {
    return ReportPage(standings, address_of).html();
}

}  // namespace petri
