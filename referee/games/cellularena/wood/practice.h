#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "referee/games/cellularena/wood/lessons.h"
#include "referee/runs/run_games.h"

namespace petri {

// Stands in for the bosses, which are not public.
constexpr const char* kPracticePartner = "search --level 1";

struct PracticePlan {
    std::string bot;  // as given; it is the first of the Lineup, and kPracticePartner the second
    std::string name;
    std::vector<int> leagues{1, 2, 3, 4};
    std::int64_t first_seed = 1;
    int pairs = 20;  // seeds for each league, each played from both seats
    TimeLimits limits;
};

struct FailedLesson {
    int step = 0;  // the first that was not done
    std::int64_t number = 0;
    int seat = 0;
    MatchSetup setup;
    std::string result;  // in words
};

struct LessonResults {
    const Lesson* lesson = nullptr;
    int games = 0;
    int passed = 0;         // with every step done
    std::vector<int> done;  // the games, for each step
    std::set<std::string> boards;
    std::optional<FailedLesson> failure;  // at the earliest step; of those, the first game
};

// Schedules a bot's games in the Wood leagues, and counts those in which it does each league's lesson.
class Practice : public Scheduler {
public:
    explicit Practice(PracticePlan plan);

    std::optional<GameOrder> next() override;
    void take(GameResult game) override;
    bool has_results() const override { return games_played_ > 0; }

    const PracticePlan& plan() const { return plan_; }
    const std::vector<LessonResults>& results() const { return results_; }
    std::int64_t games_planned() const { return games_a_league() * std::ssize(results_); }
    std::int64_t games_played() const { return games_played_; }

    // These say nothing of the bot, and are in no result. A busy machine causes them.
    int partner_forfeits() const { return partner_forfeits_; }

private:
    std::int64_t games_a_league() const { return 2 * std::int64_t{plan_.pairs}; }

    PracticePlan plan_;
    std::vector<LessonResults> results_;
    std::int64_t next_game_ = 0;
    std::int64_t games_played_ = 0;
    int partner_forfeits_ = 0;
};

}  // namespace petri
