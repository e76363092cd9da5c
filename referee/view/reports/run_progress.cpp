#include "referee/view/reports/run_progress.h"

#include <fmt/format.h>

#include <cmath>

#include "referee/tuning/parameter_file.h"
#include "referee/view/reports/progress.h"
#include "referee/view/reports/wording.h"

namespace petri {

void play_with_progress(Tournament& tournament) {
    const Standings& standings = tournament.standings();
    Progress progress(standings.games(), tournament.games_planned());
    tournament.play(
        [&] { progress.show(standings.games(), running_score(standings), std::abs(standings.llr()) / Sprt::kBound); });
}

void play_with_progress(Tuner& tuner, int trials, int jobs) {
    Progress progress(2 * tuner.trials_played(), 2 * std::int64_t{trials});
    tuner.play(trials, jobs, [&] {
        std::vector<std::string> values = set_arguments(tuner.parameters(), tuner.spsa().history().back());
        std::erase(values, "--set");
        progress.show(2 * tuner.trials_played(), fmt::format("{}", fmt::join(values, " ")));
    });
}

}  // namespace petri
