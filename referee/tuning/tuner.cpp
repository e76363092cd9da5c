#include "referee/tuning/tuner.h"

#include <fmt/format.h>

#include <atomic>
#include <utility>

#include "referee/cellularena/map_generator.h"
#include "referee/record/match_summary.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/json_writer.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"
#include "referee/tournament/folder_claim.h"
#include "referee/tournament/progress.h"
#include "referee/tournament/tournament.h"
#include "referee/tournament/workers.h"
#include "referee/tuning/parameter_file.h"

namespace petri {
namespace {

constexpr std::string_view kTuningFormat = "petri-tuning";
constexpr int kTuningVersion = 1;

}  // namespace

// "17<tab>-2": the lead is last and is always a sign and a digit, so a line that was cut is never taken for a whole
// one.
std::pair<std::int64_t, int> parse_trial(std::string_view line) {
    const std::size_t tab = line.find('\t');
    const auto trial = parse_integer(line.substr(0, tab));
    for (int lead = -2; lead <= 2 && trial && tab != std::string::npos; ++lead) {
        if (line.substr(tab + 1) == fmt::format("{:+}", lead)) return {*trial, lead};
    }
    throw Error("expected a trial's number and its lead");
}

Tuner::Tuner(const FrozenBot& bot, TuningSettings settings, std::string folder)
    : bot_(bot),
      settings_(std::move(settings)),
      folder_(std::move(folder)),
      spsa_(settings_.parameters, settings_.seed) {
    if (!folder_.empty()) open_folder();
}

void Tuner::open_folder() {
    claim_ = claim_folder(folder_);
    const std::string path = folder_ + "/tuning.json";
    const std::string text = to_text(Json{{"format", kTuningFormat},
                                          {"version", kTuningVersion},
                                          {"bot", bot_.fingerprint()},
                                          {"league", settings_.league},
                                          {"turn_ms", settings_.limits.turn},
                                          {"first_turn_ms", settings_.limits.first_turn},
                                          {"seed", std::to_string(settings_.seed)},
                                          {"batch", settings_.batch},
                                          {"parameters", Json::parse(parameters_text(settings_.parameters))}});
    if (!std::filesystem::exists(path)) write_file(path, text + "\n");
    const JsonValue stored = JsonValue::parse(read_text(path, kMegabyte), path);
    const JsonValue wanted = JsonValue::parse(text, path);
    stored.require_format(kTuningFormat, kTuningVersion);
    for (const std::string& key : wanted.keys()) {
        if (stored.at(key).dump() == wanted.at(key).dump()) continue;
        throw Error(fmt::format("{} holds a different tuning run: there is a change of {}. Choose another --out",
                                folder_, key));
    }
    journal_.emplace(folder_ + "/trials.tsv", "trial\tlead",
                     [this](std::string_view line) { leads_.insert(parse_trial(line)); });
    if (!leads_.empty())
        log_info(fmt::format("Going on from the {} in {}", count_of(std::ssize(leads_), "pair"), folder_));
}

void Tuner::play(int trials, int jobs) {
    Progress progress(2 * std::ssize(leads_), 2 * std::int64_t{trials});
    const auto show = [&] {
        const std::scoped_lock lock(mutex_);
        std::vector<std::string> values = set_arguments(parameters(), spsa_.history().back());
        std::erase(values, "--set");
        progress.show(2 * std::ssize(leads_), fmt::format("{}", fmt::join(values, " ")));
    };
    while (trials_learnt() < trials) {
        const std::int64_t end = std::min<std::int64_t>(trials, trials_learnt() + settings_.batch);
        play_batch(end, jobs, show);
        while (trials_learnt() < end) spsa_.learn(leads_.at(trials_learnt()));
    }
    if (forfeits_ > 1) {
        log_warning(
            fmt::format("{} games were forfeited, which skews the result: are all values in range, and the clock "
                        "loose enough?",
                        forfeits_));
    }
}

void Tuner::play_batch(std::int64_t end, int jobs, const std::function<void()>& tick) {
    std::vector<std::int64_t> unplayed;
    for (std::int64_t trial = trials_learnt(); trial < end; ++trial) {
        if (!leads_.contains(trial)) unplayed.push_back(trial);
    }
    if (unplayed.empty()) return;
    std::atomic<std::size_t> next = 0;
    const auto play_next = [&] {
        const std::size_t index = next++;
        if (index >= unplayed.size()) return false;
        const int lead = play_trial(unplayed[index]);
        const std::scoped_lock lock(mutex_);
        if (journal_) journal_->append(fmt::format("{}\t{:+}", unplayed[index], lead));
        leads_[unplayed[index]] = lead;
        return true;
    };
    work_in_parallel(jobs, play_next, tick);
    tick();
}

int Tuner::play_trial(std::int64_t trial) {
    const MatchSetup setup{map_seed(settings_.seed, trial), settings_.league, settings_.limits};
    const Position start = generate_map(*setup.seed, settings_.league);
    const auto seated = [&](int side) {
        return SeatedBot{&bot_, set_arguments(parameters(), spsa_.probe(trial, side))};
    };
    int lead = 0;
    for (const int side : {1, -1}) {
        const MatchLog log = play_frozen_match(start, setup, {seated(side), seated(-side)}).log;
        if (const auto winner = log.outcome.value().winner()) lead += *winner == 0 ? side : -side;
        if (log.outcome->ending != Ending::Forfeit) continue;
        const PlayerSummary first = summary_of(log, 0);
        if (trial == 0 && log.turns.size() == 1 && first.status == Status::Crash &&
            summary_of(log, 1).status == Status::Crash) {
            throw Error("the bot does not play with these --set arguments: it " + first.problem);
        }
        const std::scoped_lock lock(mutex_);
        if (++forfeits_ == 1) log_warning("forfeits count as losses, and there was one: " + ending_in_words(log));
    }
    return lead;
}

Standings Tuner::check(int pairs, int jobs) const {
    TournamentSettings settings{.league = settings_.league, .limits = settings_.limits, .seed = ~settings_.seed};
    std::vector<SeatedBot> bots;
    for (const auto& [name, values] :
         {std::pair("tuned", spsa_.result()), std::pair("start", spsa_.history().front())}) {
        bots.push_back({&bot_, set_arguments(parameters(), values)});
        std::string given =
            std::filesystem::exists(bot_.program().given) ? shell_word(bot_.program().given) : bot_.program().given;
        for (const std::string& argument : bots.back().extra_arguments) given += " " + shell_word(argument);
        settings.bots.push_back(
            {name, given, fmt::format("{} {}", bot_.fingerprint(), fmt::join(bots.back().extra_arguments, " "))});
    }
    const std::string folder = folder_.empty() ? "" : fmt::format("{}/check-after-{}", folder_, trials_learnt());
    Tournament tournament(settings, bots, {pairs, jobs, folder, KeptLogs::None});
    tournament.play();
    return tournament.standings();
}

}  // namespace petri
