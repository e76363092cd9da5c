#pragma once

#include <bitset>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "referee/runs/store/store.h"
#include "referee/statistics/spsa.h"

namespace petri {

// All that decides a tuning run's trials, but not how many are played.
struct TuningSettings {
    std::vector<Parameter> parameters;
    Conditions conditions;
    std::int64_t seed = 1;
    int batch = 16;  // trials about the same values; it is fixed, so that the result does not depend on the jobs
};

// As a store keeps them.
std::string settings_text(const TuningSettings& settings);

// What SPSA has learnt from a run's games so far. Trial t is pair t, between two mirrored sets of values.
// With more seats, the first set plays copies of the second.
class TuningRun {
public:
    TuningRun(std::string bot_name, TuningSettings settings);

    // With all that is stored, learnt from up to the first missing pair.
    static TuningRun read(const Store& store);

    void add(const GameResult& game);
    void add_games_in(const Store& store);

    // The batch that is to be played next ends here, in a run of `planned` trials.
    std::int64_t end_of_batch(std::int64_t planned) const {
        return std::min(planned, trials_learnt() + settings_.batch);
    }
    void learn_from_whole_batches(std::int64_t planned);

    // Each NAME=VALUE, for one side of a trial in the present batch.
    std::vector<std::string> values_of(std::int64_t trial, int side) const;

    const std::string& bot_name() const { return bot_name_; }
    const TuningSettings& settings() const { return settings_; }
    const std::vector<Parameter>& parameters() const { return settings_.parameters; }
    int players() const { return settings_.conditions.players; }
    const Spsa& spsa() const { return spsa_; }
    bool has_game(std::int64_t game) const {
        return trials_.contains(game / players()) && trials_.at(game / players()).played[game % players()];
    }
    std::int64_t games() const { return games_; }
    std::int64_t starved_games() const { return starved_games_; }
    std::int64_t trials_learnt() const { return std::ssize(spsa_.history()) - 1; }

    struct Forfeit {
        std::vector<std::string> values;
        std::string problem;  // "on turn 1 it exited with code 3"

        std::string in_words() const;
    };
    // Of a game in the present batch.
    std::optional<Forfeit> forfeit_in(const GameResult& game) const;

    // Among the trials learnt from. They count as losses. Each example is of other values.
    std::int64_t forfeits() const { return forfeits_; }
    const std::vector<Forfeit>& forfeit_examples() const { return forfeit_examples_; }

private:
    struct Trial {
        std::bitset<kMostPlayers> played;
        bool is_spoilt = false;  // by the referee, so that it teaches nothing
        int half_points = 0;     // the first side's
        int forfeits = 0;
        int side_of_forfeit = 0;
        Forfeit forfeit;  // its values are known only once its batch has begun
    };

    bool is_whole(std::int64_t trial) const {
        return trials_.contains(trial) && std::cmp_equal(trials_.at(trial).played.count(), players());
    }
    double lead_in(const Trial& trial) const;
    void count_forfeits(std::int64_t number, const Trial& trial);

    std::string bot_name_;
    TuningSettings settings_;
    Spsa spsa_;
    std::map<std::int64_t, Trial> trials_;
    std::int64_t games_ = 0;
    std::int64_t starved_games_ = 0;
    std::int64_t forfeits_ = 0;
    std::vector<Forfeit> forfeit_examples_;
};

}  // namespace petri
