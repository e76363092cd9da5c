#pragma once

#include <optional>
#include <string>
#include <vector>

#include "referee/scenario/last_run.h"
#include "referee/scenario/play.h"

namespace petri {

// What became of one file: a result, or the error that kept it from having one.
struct ScenarioReport {
    std::string file;
    std::string arena;
    std::string title;
    std::optional<ScenarioResult> result;
    std::string error;
    std::optional<LastRun> last_run;

    bool passed() const { return result && result->passed(); }
    bool has_changed() const { return last_run && last_run->passed != passed(); }
};

struct ScenarioTally {
    int passed = 0;
    int failed = 0;
    int errors = 0;
};

ScenarioTally tally_of(const std::vector<ScenarioReport>& reports);

// A line, and for a failure one more for each expectation that was not met.
std::string report_in_words(const ScenarioReport& report, bool colour);
std::string tally_in_words(const ScenarioTally& tally);

// A line for each that newly fails or passes. `bot` is the name of this run's.
std::string changes_in_words(const std::vector<ScenarioReport>& reports, const std::string& bot);

// One JSON object on one line.
std::string reports_json(const std::vector<ScenarioReport>& reports);

}  // namespace petri
