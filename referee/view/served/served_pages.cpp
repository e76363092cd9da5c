#include "referee/view/served/served_pages.h"

#include <fmt/core.h>

#include "generated/served_files.h"
#include "referee/games/referees.h"
#include "referee/runs/tournament/stored_tournament.h"
#include "referee/support/json_writer.h"
#include "referee/support/text.h"
#include "referee/view/page.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/league_report.h"
#include "referee/view/reports/report.h"
#include "referee/view/reports/review_report.h"
#include "referee/view/reports/tuning_report.h"

namespace petri {
namespace {

// A page's own text is escaped, so it holds no such marker.
void insert_before(std::string& document, std::string_view marker, std::string_view addition) {
    document.insert(document.find(marker), addition);
}

std::string progress_in_words(const ReviewQueue::Job& job) {
    if (job.is_finished) return job.problem;
    if (!job.waits_for.empty()) return "Waiting for the review of " + job.waits_for + "…";
    return job.total == 0 ? "Listing the games…"
                          : fmt::format("{} of {} analysed", job.done, count_of(job.total, "game"));
}

std::string page_of_run(const std::string& folder, const ReplayAddress& address_of) {
    std::deque<Store> parts;
    const Store& store = parts.emplace_back(folder);
    const auto referee = referee_for(store.conditions().value_or(Conditions()).choice);
    if (store.kind() == RunKind::Tournament) return report_page(read_tournament(parts).standings(*referee), address_of);
    if (store.kind() == RunKind::Tuning) {
        const TuningRun tuning = TuningRun::read(store);
        return tuning_page(tuning, stored_check(*referee, store, tuning));
    }
    const LeagueTable table = table_of(store, current_conditions(store, *referee));
    return league_page(store, table, table.newest(), address_of);
}

}  // namespace

std::string with_served_parts(std::string document, bool links_home) {
    insert_before(document, "default-src", "script-src 'unsafe-inline'; connect-src 'self'; frame-src 'self'; ");
    insert_before(document, "</style>", embedded::kSiteCss);
    if (links_home) insert_before(document, "<h1>", R"(<nav><a href="/">← All games</a></nav>)");
    insert_before(document, "</body>", fmt::format("<script type=\"module\">\n{}</script>\n", embedded::kSiteScript));
    return document;
}

std::string served_replay_page(const Film& film, std::string_view about) {
    std::string page = served_page_of(film, embedded::kGameCss, embedded::kGameScript);
    insert_before(page, R"(<script id="film")",
                  fmt::format(R"(<script id="game" type="application/json">{}</script>)", about));
    return page;
}

std::string served_run_page(const std::string& folder, const GameShelf& shelf) {
    const auto address_of = [&](const GameResult& game) {
        for (const std::vector<ShelvedGame>* games : {&shelf.games, &shelf.uncounted}) {
            const auto shelved = std::ranges::find(*games, game.id, &ShelvedGame::id);
            if (shelved != games->end()) return "/game/" + id_of_path(shelved->file);
        }
        return std::string();
    };
    return with_served_parts(with_replaced(page_of_run(folder, address_of), "<body>", R"(<body id="run" data-live>)"));
}

std::string served_review_page(const Review& review) {
    return with_served_parts(review_page(review, [&](std::size_t index) {
        const ReviewedGame& reviewed = review.games[index];
        return fmt::format("/game/{}/seat/{}", id_of_path(reviewed.game.file), reviewed.seat);
    }));
}

std::string review_waiting_page(const std::string& name) {
    return with_served_parts(html_document(
        "Review of " + name,
        R"(<section><progress id="review-progress"></progress><p id="review-words" role="status"></p>)" +
            note_html("A review goes on if you leave its page, and what has been analysed is kept.") + "</section>"));
}

std::string review_progress_json(const ReviewQueue::Job& job) {
    return to_text({{"isFinished", job.is_finished},
                    {"hasReport", job.review != nullptr},
                    {"words", progress_in_words(job)},
                    {"share", job.total > 0 ? Json(static_cast<double>(job.done) / job.total) : Json()}});
}

std::string problem_page(std::string_view problem) {
    return with_served_parts(html_document("This cannot be shown", "<p>" + escaped(problem) + "</p>"));
}

}  // namespace petri
