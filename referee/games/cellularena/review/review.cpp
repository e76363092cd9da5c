#include "referee/games/cellularena/review/review.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "referee/games/cellularena/review/game_review.h"
#include "referee/process/workers.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"
#include "referee/support/text.h"

namespace petri {
namespace {

[[noreturn]] void refuse_name(const GameShelf& shelf, const std::string& name) {
    if (shelf.results.empty()) throw Error("there is no game to review");
    constexpr std::size_t kLongestList = 400;
    std::vector<std::string> names;
    for (const auto& [known, results] : shelf.results) names.push_back(quote(known));
    throw Error(
        fmt::format("{}. The games name {}",
                    name.empty() ? "give --me, the bot to review" : quote(name) + " plays in none of these games",
                    shortened(fmt::to_string(fmt::join(names, ", ")), kLongestList)));
}

// A game against itself is there twice.
std::vector<ReviewedGame> games_of(const GameShelf& shelf, const std::string& name) {
    std::vector<ReviewedGame> games;
    for (const ShelvedGame& game : shelf.games) {
        for (const int seat : kSeats) {
            if (game.names[seat] == name && !game.is_copy) games.push_back({game, seat});
        }
    }
    return games;
}

// Wins and losses each get half of the places, if they can fill them.
std::vector<ReviewedGame> thinned(std::vector<ReviewedGame> games, std::size_t most) {
    if (games.size() <= most) return games;
    const auto others = std::ranges::stable_partition(
        games, [](const ReviewedGame& one) { return one.game.half_points_of(one.seat) == 2; });
    const std::size_t wins = games.size() - others.size();
    const std::size_t wins_kept = std::min(wins, most - std::min(others.size(), (most + 1) / 2));
    std::vector<ReviewedGame> kept;
    for (std::size_t i = 0; i < wins_kept; ++i) kept.push_back(games[i * wins / wins_kept]);
    for (std::size_t i = 0; i < most - wins_kept; ++i)
        kept.push_back(others[static_cast<std::ptrdiff_t>(i * others.size() / (most - wins_kept))]);
    return kept;
}

void add_to_styles(Review& review, const ReviewedGame& game, const Playback& playback) {
    const int half_points = game.game.half_points_of(game.seat);
    if (half_points == 1) return;
    Review::Styles& styles = half_points == 2 ? review.wins : review.losses;
    styles.mine.add(playback, game.seat);
    styles.theirs.add(playback, 1 - game.seat);
}

// Returns each game's problem, or "".
std::vector<std::string> analyse_all(Review& review, std::vector<ReviewedGame>& games, const ReviewPlan& plan,
                                     const ShowProgress& show_progress) {
    const ReviewCache cache(plan.evaluations);
    std::vector<std::string> problems(games.size());
    std::atomic<int> done = 0;
    std::mutex styles_lock;
    const auto analyse = [&](int index) {
        throw_if_interrupted();
        ReviewedGame& game = games[index];
        try {
            const Playback playback(game.game.load(), game.game.file);
            game.review = cache.review_of(playback, game.seat);
            const std::scoped_lock lock(styles_lock);
            add_to_styles(review, game, playback);
        } catch (const Error& error) {
            const std::string cause = error.what();
            problems[index] = cause.find(game.game.file) == std::string::npos ? game.game.file + ": " + cause : cause;
        }
        ++done;
    };
    const auto total = static_cast<int>(games.size());
    in_parallel(plan.jobs, total, analyse, [&] { show_progress(done, total); });
    return problems;
}

std::vector<KindTotal> kinds_in(const std::vector<ReviewedGame>& games) {
    std::vector<KindTotal> kinds(kKindWords.size());
    for (const ReviewedGame& game : games) {
        std::array<bool, kKindWords.size()> is_counted{};
        for (const Mistake& mistake : game.review.mistakes) {
            const auto index = static_cast<std::size_t>(mistake.diagnosis.kind);
            KindTotal& total = kinds[index];
            total.kind = mistake.diagnosis.kind;
            total.cost += mistake.cost;
            ++total.mistakes;
            if (!std::exchange(is_counted[index], true)) ++total.games;
            if (const auto protein = mistake.diagnosis.protein)
                total.cost_by_protein[static_cast<int>(*protein)] += mistake.cost;
        }
    }
    std::erase_if(kinds, [](const KindTotal& total) { return total.mistakes == 0; });
    std::ranges::stable_sort(kinds, std::greater(), &KindTotal::cost);
    return kinds;
}

}  // namespace

Tally Review::total() const {
    Tally sum;
    for (const auto& [name, tally] : opponents) sum += tally;
    return sum;
}

Review review_games(const GameShelf& shelf, const ReviewPlan& plan, const ShowProgress& show_progress) {
    if (!shelf.results.contains(plan.me)) refuse_name(shelf, plan.me);
    std::vector<ReviewedGame> games = games_of(shelf, plan.me);
    Review review{.me = plan.me,
                  .opponents = shelf.results.at(plan.me),
                  .games_with_logs = static_cast<int>(games.size()),
                  .problems = shelf.problems};
    games = thinned(std::move(games), plan.most_games);

    const std::vector<std::string> problems = analyse_all(review, games, plan, show_progress);
    for (std::size_t i = 0; i < games.size(); ++i) {
        if (!problems[i].empty()) {
            review.problems.push_back(problems[i]);
            continue;
        }
        for (const Mistake& mistake : games[i].review.mistakes)
            review.mistakes.push_back({mistake, review.games.size()});
        review.games.push_back(std::move(games[i]));
    }
    if (review.games.empty() && !problems.empty()) throw Error("no game could be analysed. " + problems.front());
    std::ranges::stable_sort(review.mistakes, std::greater(), &Mistake::cost);
    review.kinds = kinds_in(review.games);
    return review;
}

}  // namespace petri
