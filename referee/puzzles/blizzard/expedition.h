#pragma once

#include <deque>
#include <set>

#include "referee/puzzles/blizzard/route.h"
#include "referee/puzzles/common/entrant.h"

namespace petri::blizzard {

// The traveller takes a quickest route from wherever the script has left it, unless it is steered.
class Expedition : public Simulation {
public:
    enum class Guide : std::uint8_t { Itself, Entrant };

    Expedition(Valley valley, std::int64_t trips, Guide guide);

    void apply(const PuzzleEvent& event) override;
    void advance() override;
    bool finished() const override { return caught_ || stuck_ || arrived(); }

    Facts facts() const override;
    std::optional<std::string> describe(Coord cell) const override;
    Film blank_film() const override;
    Frame frame() const override;
    bool settles_a_part() const override { return just_arrived() && arrivals_.size() == 1; }
    Answers answers() const override;
    std::string ending() const override;

    // Plays a minute with this move, which must not lead into a wall.
    void steer(char move);

    const Valley& valley() const { return valley_; }
    int minute() const { return minute_; }
    Coord position() const { return position_; }
    Coord goal() const { return valley_.goal_of(std::ssize(arrivals_)); }
    bool arrived() const { return std::ssize(arrivals_) == trips_; }
    bool caught() const { return caught_; }
    const Weather& weather() const { return weather_; }

private:
    void plan();
    std::string bookmark() const;
    bool just_arrived() const { return !arrivals_.empty() && arrivals_.back() == minute_; }
    std::string goal_name() const { return goal() == valley_.exit() ? "the exit" : "the entrance"; }

    Valley valley_;
    Weather weather_;
    std::int64_t trips_;
    int minute_ = 0;
    Coord position_ = Valley::entrance();
    Direction facing_ = Direction::South;
    std::deque<char> moves_;  // still to be played
    bool scripted_ = false;   // whether those are the script's
    bool caught_ = false;
    bool stuck_ = false;
    std::vector<int> arrivals_;
    std::set<std::pair<int, int>> trail_;  // the y and x of each cell of this trip
    ScriptNotes notes_;
    Work work_{"no route is found or ruled out, step by step,", 100, "minutes of a cell"};
};

// An entrant moves the traveller, a minute at a time. docs/scenarios.md has the protocol.
class GuidedExpedition : public Expedition {
public:
    GuidedExpedition(const Valley& valley, const PuzzleOptions& options, AskEntrant ask);

    void advance() override;
    bool finished() const override { return !verdict_.words.empty(); }

    const Verdict& verdict() const { return verdict_; }

private:
    std::string briefing() const;
    void obey(std::string_view order);
    void judge_position();
    void conclude(Status status, const std::string& words);

    AskEntrant ask_;
    PuzzleOptions options_;
    Verdict verdict_;
};

}  // namespace petri::blizzard
