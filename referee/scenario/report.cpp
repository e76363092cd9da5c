#include "referee/scenario/report.h"

#include <fmt/core.h>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/support/json_writer.h"
#include "referee/support/text.h"

namespace petri {
namespace {

std::string_view status_of(const ScenarioReport& report) {
    if (!report.result) return "error";
    return report.passed() ? "pass" : "fail";
}

Json scenario_json(const ScenarioReport& report) {
    Json json{{"file", report.file}, {"status", status_of(report)}};
    if (!report.result) {
        json["error"] = report.error;
        return json;
    }
    json["arena"] = report.arena;
    json["title"] = report.title;
    json["failures"] = Json::array();
    for (const Mismatch& mismatch : report.result->mismatches) {
        json["failures"].push_back({{"step", mismatch.step ? Json(*mismatch.step) : Json("end")},
                                    {"what", mismatch.name},
                                    {"expected", mismatch.expected},
                                    {"actual", mismatch.actual}});
    }
    json["result"] = std::visit([](const auto& log) { return result_json(log); }, report.result->log);
    return json;
}

}  // namespace

ScenarioTally tally_of(const std::vector<ScenarioReport>& reports) {
    ScenarioTally tally;
    for (const ScenarioReport& report : reports) {
        ++(report.passed() ? tally.passed : report.result ? tally.failed : tally.errors);
    }
    return tally;
}

std::string report_in_words(const ScenarioReport& report, bool colour) {
    std::string label = report.passed() ? "pass " : report.result ? "FAIL " : "ERROR";
    if (colour) label = fmt::format("\x1b[{}m{}\x1b[0m", report.passed() ? 32 : 31, label);
    if (!report.result) return fmt::format("{} {}\n", label, printable(report.file));

    std::string words = fmt::format("{}: {}", report.file, report.title);
    if (!report.result->remark.empty()) words += " (" + report.result->remark + ")";
    words = one_line(words);
    for (const Mismatch& mismatch : report.result->mismatches) {
        words += fmt::format("\n        at {}, {}: expected {}, got {}",
                             mismatch.step ? fmt::format("step {}", *mismatch.step) : "the end", mismatch.name,
                             mismatch.expected, mismatch.actual);
    }
    return fmt::format("{} {}\n", label, printable(words));
}

std::string tally_in_words(const ScenarioTally& tally) {
    std::string words = fmt::format("{} of {} passed", tally.passed, tally.passed + tally.failed + tally.errors);
    if (tally.failed > 0) words += fmt::format(", {} failed", tally.failed);
    if (tally.errors > 0) words += ", " + count_of(tally.errors, "error");
    return words + "\n";
}

std::string changes_in_words(const std::vector<ScenarioReport>& reports, const std::string& bot) {
    std::string words;
    for (const bool passes : {true, false}) {
        for (const ScenarioReport& report : reports) {
            if (!report.has_changed() || report.passed() != passes) continue;
            const std::string& last_bot = report.last_run.value().bot;
            words += one_line(fmt::format("  newly {}  {}{}", passes ? "passes" : "FAILS ", report.file,
                                          last_bot == bot ? "" : " (last run by " + last_bot + ")")) +
                     "\n";
        }
    }
    return words.empty() ? "" : "Since the last run:\n" + words;
}

std::string reports_json(const std::vector<ScenarioReport>& reports) {
    const ScenarioTally tally = tally_of(reports);
    Json json{{"passed", tally.passed}, {"failed", tally.failed}, {"errors", tally.errors}};
    json["newly_passed"] = json["newly_failed"] = Json::array();
    for (const ScenarioReport& report : reports) {
        json["scenarios"].push_back(scenario_json(report));
        if (report.has_changed()) json[report.passed() ? "newly_passed" : "newly_failed"].push_back(report.file);
    }
    return to_text(json) + "\n";
}

}  // namespace petri
