#include "referee/replay/findings.h"

#include "referee/record/match_json.h"
#include "referee/support/json_writer.h"

namespace petri {
namespace {

Json rerun_json(const Rerun& rerun, const Playback& playback) {
    Json differences = Json::array();
    for (const int turn : differing_turns(rerun, playback)) {
        differences.push_back({{"turn", turn},
                               {"recorded", playback.played(turn, rerun.seat).answer.lines},
                               {"now", rerun.answer(turn).lines}});
    }
    const Status status = rerun.answers.empty() ? Status::Ok : rerun.answers.back().status;
    return {{"seat", rerun.seat},
            {"turns", rerun.answers.size()},
            {"status", name_of(status)},
            {"differences", differences}};
}

Json analysis_json(const Analysis& analysis) {
    Json json{{"turns", Json::array()}, {"swings", Json::array()}};
    for (const Analysis::Turn& turn : analysis.turns) {
        json["turns"].push_back({{"turn", turn.number}, {"value", value_or_null(turn.value)}, {"best", turn.advice}});
    }
    for (const Analysis::Swing& swing : analysis.swings) {
        json["swings"].push_back({{"turn", swing.turn}, {"before", swing.before}, {"after", swing.after}});
    }
    return json;
}

}  // namespace

std::string findings_json(const Playback& playback, const Findings& findings) {
    Json json = Json::parse(result_text(playback.log()));
    if (findings.checked) {
        json["verified"] = !findings.difference.has_value();
        json["difference"] = value_or_null(findings.difference);
    }
    for (const Rerun& rerun : findings.reruns) json["reruns"].push_back(rerun_json(rerun, playback));
    if (findings.analysis) json["analysis"] = analysis_json(*findings.analysis);
    return to_text(json) + "\n";
}

}  // namespace petri
