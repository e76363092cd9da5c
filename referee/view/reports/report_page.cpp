#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "referee/record/match_json.h"
#include "referee/replay/match_film.h"
#include "referee/runs/run_folder.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/view/page.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/report.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

constexpr std::size_t kMostReplayPages = 30;

std::string bar_html(const Tally& tally) {
    return fmt::format(
        R"(<span class="bar" title="{}"><i style="flex:{}"></i><i style="flex:{}"></i><i style="flex:{}"></i></span>)",
        tally_in_words(tally), tally.wins(), tally.draws(), tally.losses());
}

class ReportPage {
public:
    ReportPage(const std::string& path, const Standings& standings, const std::vector<std::string>& folders)
        : path_(std::filesystem::absolute(path)),
          writes_replays_(is_replaceable(path)),
          standings_(standings),
          folders_(folders) {}

    std::string html() {
        std::string body = fmt::format(R"(<p class="note">{}</p>)", escaped(settings_in_words(standings_)));
        for (const std::string& caution : cautions_of(standings_))
            body += fmt::format(R"(<p class="conclusion">{}</p>)", escaped(caution));
        body += results();
        const bool is_duel = standings_.pairings().size() == 1;
        if (!is_duel) body += ranking();
        const std::string forfeits = games("Forfeits", standings_.forfeits());  // first, so that these get replay pages
        for (const PairingStandings& pairing : standings_.pairings()) body += details(pairing);
        body +=
            section_html("Turn times and kept games", times() + forfeits + games("Kept games", standings_.logged()));
        return html_document(is_duel ? title_of(standings_.pairings()[0]) : "Tournament", body);
    }

private:
    std::string title_of(const PairingStandings& pairing) const {
        return standings_.name(pairing.bots[0]) + " against " + standings_.name(pairing.bots[1]);
    }

    std::string results() const {
        HtmlRows rows;
        for (const PairingStandings& pairing : standings_.pairings()) {
            rows.push_back({escaped(title_of(pairing)), percent(pairing.tally), bar_html(pairing.tally),
                            tally_in_words(pairing.tally), elo_in_words(standings_, pairing),
                            fmt::format("{}", fmt::join(pairing.pentanomial.counts, ", ")),
                            fmt::format("{} and {}", pairing.forfeits[0], pairing.forfeits[1])});
        }
        return section_html("Results", html_table({"pairing", "score", "", "won, drawn, lost", "with its 95% error",
                                                   "pairs of 0 to 2 points", "forfeits"},
                                                  rows));
    }

    std::string ranking() const {
        HtmlRows rows;
        for (const auto& [bot, rating] : standings_.ranking()) {
            rows.push_back({std::to_string(rows.size() + 1), escaped(standings_.name(bot)), rating_in_words(rating)});
        }
        return section_html("Ranking", html_table({"place", "bot", "Elo about the mean"}, rows));
    }

    std::string charts(const PairingStandings& pairing) const {
        Chart elo{"Elo with its 95% error", "games played", {}, {{0, "level"}}};
        Chart llr{"Log-likelihood ratio", "games played", {}, {{Sprt::kBound, "H1"}, {-Sprt::kBound, "H0"}}};
        std::vector<Pentanomial> history = pairing.history;
        if (!history.empty() && history.back().pairs() < pairing.evidence.pairs()) history.push_back(pairing.evidence);
        for (const Pentanomial& results : history) {
            const double games = 2.0 * results.pairs();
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
                                                   games("Seeds lost from both seats", pairing.double_losses));
    }

    std::string times() const {
        HtmlRows rows;
        for (const TurnTimes& times : standings_.times()) {
            rows.push_back({escaped(standings_.name(static_cast<int>(rows.size()))),
                            fmt::format("{:.2f}", times.mean_ms()), fmt::format("{:.2f}", times.slowest_ms),
                            fmt::format("{:.2f}", times.slowest_first_ms), std::to_string(times.slow_turns)});
        }
        return html_table({"bot", "mean ms", "slowest ms", "slowest first turn, ms", "turns over 50 ms"}, rows);
    }

    std::string games(std::string_view title, const Examples& examples) {
        if (examples.count == 0) return "";
        HtmlRows rows;
        for (const GameRecord& game : examples.first) {
            rows.push_back({link_to(game), escaped(game_in_words(standings_, game)),
                            fmt::format("{}&nbsp;to&nbsp;{}", game.seats[0].score, game.seats[1].score),
                            escaped(game.forfeit.empty() ? name_of(game.ending) : game.forfeit),
                            "<code>" + escaped(replay_command(standings_, game, folders_)) + "</code>"});
        }
        const std::string shown =
            std::ssize(rows) < examples.count ? fmt::format(", the first {} shown", rows.size()) : "";
        return fmt::format("<details{}><summary>{}: {}{}</summary>{}</details>", rows.size() <= 10 ? " open" : "",
                           title, examples.count, shown,
                           html_table({"", "game", "scores", "ending", "to see it again"}, rows));
    }

    std::string link_to(const GameRecord& game) {
        if (!game.has_log) return "";
        const auto log = std::filesystem::absolute(log_path(folders_[game.folder], game.game));
        const auto page =
            std::filesystem::path(path_.stem().string() + "-games") / log.filename().replace_extension("html");
        if (!replays_.contains(game.game) && writes_replays_ && replays_.size() < kMostReplayPages) {
            std::string replay;
            try {
                replay = page_of(film_of(parse_match_log(JsonValue::parse(read_text(log, kLargestLog), log)), log));
            } catch (const Error& error) {
                log_warning(error.what());  // a log that was tidied away is no reason to lose the report
                return "";
            }
            write_file(path_.parent_path() / page, replay);
            replays_.insert(game.game);
        }
        return replays_.contains(game.game) ? link_html(page, "watch")
                                            : link_html(proximate(log, path_.parent_path()), "log");
    }

    std::filesystem::path path_;
    bool writes_replays_;
    const Standings& standings_;
    const std::vector<std::string>& folders_;
    std::set<std::int64_t> replays_;
};

}  // namespace

void write_report_page(const std::string& path, const Standings& standings, const std::vector<std::string>& folders) {
    write_file(path, ReportPage(path, standings, folders).html());
}

}  // namespace petri
