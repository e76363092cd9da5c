#include "referee/games/cellularena/review/review.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "referee/games/cellularena/review/game_review.h"
#include "referee/games/cellularena/review/kind_ranking.h"
#include "referee/games/cellularena/review/move_key.h"
#include "referee/process/workers.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"
#include "referee/support/text.h"

namespace petri {
namespace {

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
            game.harvests = harvests_after_opening(playback, game.seat);
            for (const Mistake& mistake : game.review.mistakes) {
                game.move_keys[mistake.turn] = move_key(playback, mistake.turn, game.seat);
                for (const int turn : mistake.other_turns) game.move_keys[turn] = move_key(playback, turn, game.seat);
            }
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

// Two bots that use no chance play a pair's second game as the mirror image of the first.
std::vector<PlacedMistake> distinct_mistakes(const std::vector<ReviewedGame>& games) {
    std::vector<PlacedMistake> all;
    for (std::size_t i = 0; i < games.size(); ++i) {
        for (const Mistake& mistake : games[i].review.mistakes) all.push_back({mistake, i});
    }
    std::ranges::stable_sort(all, std::greater(), &Mistake::cost);

    std::vector<PlacedMistake> distinct;
    std::map<std::string, std::size_t> places;  // in `distinct`, by key
    for (const PlacedMistake& mistake : all) {
        const std::map<int, std::string>& keys = games[mistake.game].move_keys;
        const auto [place, is_new] = places.emplace(keys.at(mistake.turn), distinct.size());
        if (is_new) {
            distinct.push_back(mistake);
        } else if (distinct[place->second].game != mistake.game) {
            ++distinct[place->second].other_games;
        }
        for (const int turn : mistake.other_turns) places.emplace(keys.at(turn), place->second);
    }
    return distinct;
}

}  // namespace

Tally Review::total() const {
    Tally sum;
    for (const auto& [name, tally] : opponents) sum += tally;
    return sum;
}

void require_games_of(const GameShelf& shelf, const std::string& name) {
    if (shelf.results.contains(name)) return;
    if (shelf.results.empty()) throw Error("there is no game to review");
    constexpr std::size_t kLongestList = 400;
    std::vector<std::string> names;
    for (const auto& [known, results] : shelf.results) names.push_back(quote(known));
    throw Error(
        fmt::format("{}. The games name {}",
                    name.empty() ? "give --me, the bot to review" : quote(name) + " plays in none of these games",
                    shortened(fmt::to_string(fmt::join(names, ", ")), kLongestList)));
}

Review review_games(const GameShelf& shelf, const ReviewPlan& plan, const ShowProgress& show_progress) {
    require_games_of(shelf, plan.me);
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
        review.games.push_back(std::move(games[i]));
    }
    if (review.games.empty() && !problems.empty()) throw Error("no game could be analysed. " + problems.front());
    review.mistakes = distinct_mistakes(review.games);
    review.kinds = ranked_kinds(review.games, review.mistakes);
    return review;
}

}  // namespace petri
