#include "referee/runs/tuning/tuning_settings.h"

#include "referee/runs/tuning/parameter_file.h"
#include "referee/support/json_writer.h"

namespace petri {
namespace {

constexpr std::string_view kTuningFormat = "petri-tuning";
constexpr int kTuningVersion = 2;

Contestant stored_bot(const JsonValue& json, int version, const std::string& given_now) {
    if (version > 1) return {"", json.at("given").string(), json.at("bot").string(), json.at("build").string()};
    Contestant bot{"", given_now, json.at("bot").string()};
    upgrade_from_version_1(bot);
    return bot;
}

}  // namespace

void store_or_compare(const RunFolder& folder, const TuningSettings& settings, const Contestant& bot) {
    const Json rules{{"league", settings.league},
                     {"turn_ms", settings.limits.turn},
                     {"first_turn_ms", settings.limits.first_turn},
                     {"seed", std::to_string(settings.seed)},
                     {"batch", settings.batch},
                     {"parameters", Json::parse(parameters_text(settings.parameters))}};
    const std::optional<JsonValue> stored = folder.stored_settings();
    const int version = stored ? stored->require_format(kTuningFormat, kTuningVersion) : 0;
    if (folder.has_results()) {
        const std::string difference = difference_between(stored_bot(stored.value(), version, bot.given), bot);
        if (!difference.empty()) folder.refuse(difference);
        const JsonValue wanted = JsonValue::parse(to_text(rules), stored->file());
        for (const std::string& key : wanted.keys()) {
            if (stored->at(key).dump() != wanted.at(key).dump()) folder.refuse("there is a change of " + key);
        }
        if (version == kTuningVersion) return;
    }
    Json json{{"format", kTuningFormat},
              {"version", kTuningVersion},
              {"given", bot.given},
              {"bot", bot.fingerprint},
              {"build", bot.build}};
    json.update(rules);
    folder.store_settings(to_text(json) + "\n");
}

}  // namespace petri
