#include "referee/view/reports/run_progress.h"

#include <fmt/format.h>

#include <chrono>
#include <cmath>

#include "referee/runs/run_games.h"
#include "referee/runs/tuning/parameter_file.h"
#include "referee/support/diagnostics.h"
#include "referee/view/reports/league_wording.h"
#include "referee/view/reports/progress.h"
#include "referee/view/reports/wording.h"

namespace petri {

void play_with_progress(Tournament& tournament) {
    const Standings& standings = tournament.standings();
    Progress progress(standings.games(), tournament.games_planned());
    tournament.play(
        [&] { progress.show(standings.games(), running_score(standings), std::abs(standings.llr()) / Sprt::kBound); });
}

void play_with_progress(Tuner& tuner, int trials, std::optional<Shard> shard, int jobs) {
    const TuningRun& tuning = tuner.tuning();
    Progress progress(tuning.games(), tuning.players() * std::int64_t{trials});
    tuner.play(trials, shard, jobs, [&] {
        progress.show(tuning.games(),
                      fmt::to_string(fmt::join(assignments(tuning.parameters(), tuning.spsa().history().back()), " ")));
    });
}

void play_with_progress(LeagueRun& run, const Store& store, const Conditions& conditions, int jobs) {
    using Clock = std::chrono::steady_clock;
    Progress progress(0, run.games_wanted());
    std::string remark;
    Clock::time_point next_table = Clock::now() + std::chrono::seconds(1);
    run.play(jobs, [&] {
        if (const Clock::time_point start = Clock::now(); start > next_table && !is_quiet()) {
            const LeagueTable table = table_of(store, conditions);
            if (const auto& verdict = table.verdict; verdict && verdict->with_best.elo) {
                constexpr std::array kFindings{"not yet told from", "better than", "worse than"};
                remark = fmt::format("{} is {} {}", table.rows[verdict->newest].version.name,
                                     kFindings[static_cast<int>(verdict->with_best.lead.strength())],
                                     table.rows[verdict->with_best.rival].version.name);
            }
            next_table = start + std::chrono::seconds(1) + 200 * (Clock::now() - start);  // a large league's is slow
        }
        progress.show(run.games_played(), remark);
    });
}

void play_with_progress(Practice& practice, Lineup& lineup, int jobs) {
    Progress progress(0, practice.games_planned());
    run_games(practice, lineup, jobs, [&] { progress.show(practice.games_played(), ""); });
}

}  // namespace petri
