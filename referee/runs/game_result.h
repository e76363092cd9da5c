#pragma once

// The result of a game, which is the same thing in every kind of run.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "referee/record/answer.h"

namespace petri {

// A game's turns. What is in them, only its referee knows.
class GameLog {
public:
    virtual ~GameLog() = default;
    virtual std::string text() const = 0;
};

// One that is in memory, as its referee made it. Its type has a log_text.
template <typename Log>
struct HeldLog : GameLog {
    explicit HeldLog(Log played) : log(std::move(played)) {}
    std::string text() const override { return log_text(log); }

    Log log;
};

// One that has been written already. It is read only if it is wanted.
std::shared_ptr<const GameLog> log_from(std::function<std::string()> read);

// Something to choose games by: a measure of the board, or a tag that a bot printed.
struct Attribute {
    static constexpr int kOfBoard = -1;

    std::string name;
    std::variant<double, std::string> value;
    int seat = kOfBoard;
};

// Games come in pairs on one board. Games 2p and 2p + 1 are pair p, whose first side has seat 0 and then seat 1.
// With more seats a "pair" has a game for each, and every side moves on by one seat from each game to the next.
// What is optional here is missing only from the games of an earlier release, which did not keep it.
struct GameResult {
    struct Times {
        std::int64_t first_us = 0;
        std::int64_t mean_us = 0;  // this and the next leave out the first turn
        std::int64_t max_us = 0;
    };
    struct Seat {
        int version = 0;
        int rank = 0;  // 0 is first, and equal scores share one
        std::optional<int> score;
        std::optional<Status> status = Status::Ok;  // it is missing only of a forfeit
        std::string problem;                        // completes "the bot ..."
        std::optional<Times> times;
        std::optional<int> slow_turns;  // over CodinGame's limit, whatever this game's was
        std::optional<bool> was_starved;
        std::optional<int> last_turn;  // if the game went on without it

        void set_times(const AnswerTimes& taken);
        bool has_forfeited() const { return status != Status::Ok; }
    };

    std::int64_t id = 0;      // the same in every copy of it, and in its log
    std::int64_t number = 0;  // in its run
    std::int64_t seed = 0;    // on a chosen map, the map's index
    std::optional<int> turns;
    std::string ending;
    std::string fault;  // the referee's; if there is one, no game of this pair counts
    std::vector<Seat> seats;
    std::vector<Attribute> attributes;
    std::optional<std::int64_t> answers;  // a digest of all that the bots said

    std::filesystem::path log_file;      // if a store has kept one
    std::shared_ptr<const GameLog> log;  // while it is in memory

    int players() const { return static_cast<int>(seats.size()); }
    std::int64_t pair() const { return number / players(); }
    int seat_of_side(int side) const { return static_cast<int>((number + side) % players()); }

    // 0, 1 or 2 for a loss, a draw or a win against one other seat.
    int half_points(int seat, int other) const {
        return 1 + int{seats[seat].rank < seats[other].rank} - int{seats[seat].rank > seats[other].rank};
    }
    int half_points_of_first_side() const;  // against all the others
    bool has_first_side_lost() const { return seats[seat_of_side(0)].rank > 0; }

    // A measure of the board, or 0.
    double measure(std::string_view name) const;

    void rank_by_scores();

    // Of each name the last value, or the sum. The board's measures keep their names.
    void add_tags(int seat, const std::vector<std::string_view>& stderr_by_turn);

    bool is_forfeit() const;
    std::string when_it_failed(const Seat& seat) const;  // "on turn 3 ", if that is known
    std::string forfeit_in_words() const;                // "on turn 3 player 1 exited with code 1", or ""
};

// "ok", "timeout" and so on, or "forfeit" if it is not known which.
std::string_view status_in_words(const GameResult::Seat& seat);

std::int64_t new_game_id();

}  // namespace petri
