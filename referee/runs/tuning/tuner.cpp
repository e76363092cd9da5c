#include "referee/runs/tuning/tuner.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/runs/run_games.h"
#include "referee/runs/seeds.h"
#include "referee/runs/tuning/parameter_file.h"
#include "referee/support/diagnostics.h"
#include "referee/support/text.h"

namespace petri {
namespace {

// Which of a trial's two settings has seat 0.
int side_in_first_seat(std::int64_t game) { return game % 2 == 0 ? 1 : -1; }

// "with depth=40, on turn 1 it exited with code 3"
std::string forfeit_in_words(const PlayedGame& game) {
    const TurnRecord& last = game.log.turns.back();
    const int seat = last.players[0].answer.status != Status::Ok ? 0 : 1;
    std::vector<std::string> values = game.order.players[seat].extra_arguments;
    std::erase(values, "--set");
    return fmt::format("with {}, on turn {} it {}", fmt::join(values, " "), last.number,
                       last.players[seat].answer.problem);
}

void add_example(std::vector<std::string>& examples, const std::string& forfeit) {
    constexpr std::size_t kMostExamples = 8;
    const auto has_same_values = [&](const std::string& other) {
        return other.starts_with(forfeit.substr(0, forfeit.find(',') + 1));
    };
    if (examples.size() < kMostExamples && std::ranges::none_of(examples, has_same_values)) examples.push_back(forfeit);
}

}  // namespace

Tuner::Tuner(Lineup& lineup, TuningSettings settings, std::string folder)
    : lineup_(lineup),
      settings_(std::move(settings)),
      folder_path_(std::move(folder)),
      spsa_(settings_.parameters, settings_.seed) {
    if (!folder_path_.empty()) open_folder();
}

void Tuner::open_folder() {
    folder_.emplace(folder_path_, kTuningFiles);
    Contestant contestant = contestants_of(lineup_)[0];
    identify(contestant, lineup_[0]);
    store_or_compare(*folder_, settings_, contestant);
    lineup_.keep_notes_in(*folder_);
    journal_.emplace(folder_->results_path(), trial_format(), [this](std::string_view line) {
        const Trial trial = parse_trial(line);
        trials_.emplace(trial.number, trial);
    });
    if (!trials_.empty())
        log_info(fmt::format("Going on from the {} in {}", count_of(trials_played(), "pair"), folder_path_));
}

void Tuner::play(int trials, int jobs, const std::function<void()>& tick) {
    planned_ = trials;
    learn_from_whole_batches();
    run_games(*this, lineup_, jobs, tick);
    if (journal_) journal_->require_intact();
}

std::optional<GameOrder> Tuner::next() {
    while (next_game_ % 2 == 0 && trials_.contains(next_game_ / 2)) next_game_ += 2;
    const std::int64_t trial = next_game_ / 2;
    if (trial >= end_of_batch()) return std::nullopt;
    GameOrder order{next_game_++,
                    {map_seed(settings_.seed, trial), settings_.league, settings_.limits, {bot().name, bot().name}}};
    order.start = generate_map(*order.setup.seed, settings_.league);
    for (const int seat : kSeats) {
        const int side = side_in_first_seat(order.number + seat);
        order.players[seat].extra_arguments = set_arguments(parameters(), spsa_.probe(trial, side));
        order.setup.bots[seat] = given_with(order.players[seat].extra_arguments);
    }
    return order;
}

void Tuner::take(const PlayedGame& game) {
    const std::int64_t number = game.order.number / 2;
    const auto [entry, is_first] = half_played_.try_emplace(number, Trial{number});
    Trial& trial = entry->second;
    const Outcome& outcome = game.log.outcome.value();
    if (const auto winner = outcome.winner()) trial.lead += side_in_first_seat(game.order.number + *winner);
    if (outcome.ending == Ending::Forfeit) {
        trial.forfeits = trial.forfeits.value() + 1;
        trial.forfeit = forfeit_in_words(game);
        if (!std::exchange(has_warned_, true))
            log_warning("forfeits count as losses, and there was one: " + trial.forfeit);
    }
    ++games_played_now_;
    if (summary_of(game.log, 0).was_starved || summary_of(game.log, 1).was_starved) ++starved_games_;
    if (is_first) return;
    if (journal_) journal_->append(trial_line(trial));
    trials_.insert(half_played_.extract(entry));
    learn_from_whole_batches();
}

void Tuner::learn_from_whole_batches() {
    while (trials_learnt() < planned_) {
        const std::int64_t end = end_of_batch();
        const auto first = trials_.lower_bound(trials_learnt());
        const auto last = trials_.lower_bound(end);
        if (std::distance(first, last) < end - trials_learnt()) return;
        for (auto entry = first; entry != last; ++entry) {
            const Trial& trial = entry->second;
            spsa_.learn(trial.lead);
            if (!trial.forfeit.empty()) add_example(forfeits_.examples, trial.forfeit);
            forfeits_.count += trial.forfeits.value_or(0);
        }
    }
}

std::string Tuner::given_with(const std::vector<std::string>& arguments) const {
    std::error_code too_long;
    std::string given = std::filesystem::exists(bot().given, too_long) ? shell_word(bot().given) : bot().given;
    for (const std::string& argument : arguments) given += " " + shell_word(argument);
    return given;
}

Tournament Tuner::check(int pairs, int jobs) const {
    TournamentSettings settings{.league = settings_.league, .limits = settings_.limits, .seed = ~settings_.seed};
    std::vector<SeatedBot> players;
    for (const auto& [name, values] :
         {std::pair("tuned", spsa_.result()), std::pair("start", spsa_.history().front())}) {
        players.push_back({0, set_arguments(parameters(), values)});
        settings.bots.push_back({name, given_with(players.back().extra_arguments)});
    }
    const std::string folder = folder_ ? fmt::format("{}/check-after-{}", folder_path_, trials_learnt()) : "";
    return {settings, lineup_, players, {pairs, jobs, folder, KeptLogs::None}};
}

}  // namespace petri
