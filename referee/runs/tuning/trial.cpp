#include "referee/runs/tuning/trial.h"

#include <array>

#include "referee/support/columns.h"

namespace petri {
namespace {

constexpr std::array<std::string_view, 5> kLeadNames{"-2", "-1", "+0", "+1", "+2"};

// The last column is one character, so a line that was cut is never taken for a whole one.
template <typename Visitor>
Trial visit_trial(Trial trial, Visitor& visit) {
    int lead = trial.lead + 2;
    visit.number("trial", trial.number, 0, INT32_MAX);
    visit.word("lead", lead, kLeadNames);
    visit.text("forfeit", trial.forfeit);
    visit.number("forfeits", trial.forfeits, 0, 2);
    trial.lead = lead - 2;
    return trial;
}

}  // namespace

JournalFormat trial_format() {
    ColumnWriter writer{.writes_names = true};
    visit_trial({}, writer);
    return {writer.line, {2}};
}

std::string trial_line(const Trial& trial) {
    ColumnWriter writer;
    visit_trial(trial, writer);
    return writer.line;
}

Trial parse_trial(std::string_view line) {
    ColumnReader reader{line};
    Trial trial = visit_trial({.forfeits = std::nullopt}, reader);
    reader.finish();
    return trial;
}

}  // namespace petri
