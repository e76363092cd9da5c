#include "referee/games/cellularena/analysis/findings.h"

#include "referee/games/cellularena/log/match_json.h"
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

Json weighed_json(const WeighedMove& move) {
    constexpr std::array<std::string_view, 3> kSoundnessNames{"sound", "wrong-guess", "mistake"};
    Json skipped = Json::array();
    for (std::size_t i = 0; i < move.skipped.size(); ++i) {
        if (!move.skipped[i].empty()) skipped.push_back({{"command", move.commands[i]}, {"reason", move.skipped[i]}});
    }
    return {{"value", move.value},
            {"against_reply", value_or_null(move.against_reply)},
            {"verdict", kSoundnessNames[static_cast<int>(move.soundness)]},
            {"commands", move.commands},
            {"skipped", skipped},
            {"line", move.line}};
}

void add_what_if(Json& json, const WhatIf& what_if) {
    if (what_if.tried) json["tried"] = weighed_json(*what_if.tried);
    json["played"] = what_if.played ? weighed_json(*what_if.played) : Json();
    json["best"] = weighed_json(what_if.best);
}

Json analysis_json(const Analysis& analysis) {
    Json json{{"turns", Json::array()}, {"swings", Json::array()}};
    for (const Analysis::Turn& turn : analysis.turns) {
        const std::array best{turn.opinions[0].best, turn.opinions[1].best};
        json["turns"].push_back({{"turn", turn.number}, {"value", value_or_null(turn.value)}, {"best", best}});
    }
    for (const Analysis::Swing& swing : analysis.swings) {
        json["swings"].push_back({{"turn", swing.turn}, {"before", swing.before}, {"after", swing.after}});
        if (swing.cause) add_what_if(json["swings"].back(), *swing.cause);
    }
    return json;
}

}  // namespace

std::string findings_json(const Playback& playback, const Findings& findings) {
    Json json = result_json(playback.log());
    if (findings.checked) {
        json["verified"] = !findings.difference.has_value();
        json["difference"] = value_or_null(findings.difference);
    }
    for (const Rerun& rerun : findings.reruns) json["reruns"].push_back(rerun_json(rerun, playback));
    if (findings.analysis) json["analysis"] = analysis_json(*findings.analysis);
    if (findings.what_if) add_what_if(json, *findings.what_if);
    return to_text(json) + "\n";
}

}  // namespace petri
