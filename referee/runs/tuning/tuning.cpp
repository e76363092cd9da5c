#include "referee/runs/tuning/tuning.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/runs/store/importer.h"
#include "referee/runs/store/same_run.h"
#include "referee/runs/store/stored_games.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/runs/tuning/parameter_file.h"
#include "referee/support/json_writer.h"

namespace petri {
namespace {

int side_that_forfeited(const GameResult& game) { return game.seats[game.seat_of_side(0)].has_forfeited() ? 0 : 1; }

std::string problem_of_forfeit(const GameResult& game) {
    int side = 0;
    while (!game.seats[game.seat_of_side(side)].has_forfeited()) ++side;
    const GameResult::Seat& seat = game.seats[game.seat_of_side(side)];
    return fmt::format("{}it {}", game.when_it_failed(seat), seat.problem);
}

}  // namespace

std::string settings_text(const TuningSettings& settings) {
    Json json = json_of(settings.conditions);
    json["seed"] = std::to_string(settings.seed);
    json["batch"] = settings.batch;
    json["parameters"] = Json::parse(parameters_text(settings.parameters));
    return to_text(json);
}

std::string TuningRun::Forfeit::in_words() const { return fmt::format("with {}, {}", fmt::join(values, " "), problem); }

TuningRun::TuningRun(std::string bot_name, TuningSettings settings)
    : bot_name_(std::move(bot_name)), settings_(std::move(settings)), spsa_(settings_.parameters, settings_.seed) {}

TuningRun TuningRun::read(const Store& store) {
    const JsonValue json = settings_of(store);
    TuningRun tuning(store.text("SELECT name FROM versions"),
                     {parse_parameters(json.at("parameters")), store.conditions().value_or(Conditions()),
                      json.at("seed").seed(), json.at("batch").integer(1)});
    tuning.add_games_in(store);
    std::int64_t trials = 0;
    while (tuning.is_whole(trials)) ++trials;
    tuning.learn_from_whole_batches(trials);
    return tuning;
}

void TuningRun::add(const GameResult& game) {
    ++games_;
    starved_games_ += std::ranges::count(game.seats, true, &GameResult::Seat::was_starved) > 0 ? 1 : 0;
    Trial& trial = trials_[game.pair()];
    trial.played[game.number % players()] = true;
    trial.is_spoilt |= !game.fault.empty();
    trial.half_points += game.half_points_of_first_side();
    if (!game.is_forfeit()) return;
    ++trial.forfeits;
    trial.side_of_forfeit = side_that_forfeited(game);
    trial.forfeit.problem = problem_of_forfeit(game);
}

void TuningRun::add_games_in(const Store& store) {
    for (const ReleasedTrial& old : released_trials(store)) {
        trials_[old.number] = {0b11, false, old.half_points, old.forfeits, 0, {old.forfeit_values, old.forfeit}};
        games_ += 2;
    }
    for_each_game(store, [this](const GameResult& game) { add(game); });
}

void TuningRun::learn_from_whole_batches(std::int64_t planned) {
    while (trials_learnt() < planned) {
        const std::int64_t first = trials_learnt();
        const std::int64_t end = end_of_batch(planned);
        for (std::int64_t trial = end - 1; trial >= first; --trial) {
            if (!is_whole(trial)) return;
        }
        for (std::int64_t trial = first; trial < end; ++trial) count_forfeits(trial, trials_[trial]);
        for (std::int64_t trial = first; trial < end; ++trial) spsa_.learn(lead_in(trials_[trial]));
    }
}

double TuningRun::lead_in(const Trial& trial) const {
    const int level = settings_.conditions.comparisons_in_a_duel();
    return trial.is_spoilt ? 0 : 2.0 * (trial.half_points - level) / level;
}

void TuningRun::count_forfeits(std::int64_t number, const Trial& trial) {
    constexpr std::size_t kMostExamples = 8;
    forfeits_ += trial.forfeits;
    if (trial.forfeits == 0 || forfeit_examples_.size() == kMostExamples) return;
    Forfeit example = trial.forfeit;
    if (example.values.empty()) example.values = values_of(number, trial.side_of_forfeit);
    if (std::ranges::count(forfeit_examples_, example.values, &Forfeit::values) == 0)
        forfeit_examples_.push_back(example);
}

std::vector<std::string> TuningRun::values_of(std::int64_t trial, int side) const {
    return assignments(parameters(), spsa_.probe(trial, side == 0 ? 1 : -1));
}

std::optional<TuningRun::Forfeit> TuningRun::forfeit_in(const GameResult& game) const {
    if (!game.is_forfeit()) return std::nullopt;
    return Forfeit{values_of(game.pair(), side_that_forfeited(game)), problem_of_forfeit(game)};
}

}  // namespace petri
