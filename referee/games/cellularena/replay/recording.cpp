#include "referee/games/cellularena/replay/recording.h"

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/replay/codingame.h"
#include "referee/support/error.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

bool is_from_codingame(const JsonValue& json) { return json.is_object() && json.find("frames") && !json.find("arena"); }

}  // namespace

JsonValue read_recording(const std::string& path) {
    const std::string text = read_text(path, kLargestLog);
    const std::string file = path == "-" ? "stdin" : path;
    if (const std::size_t start = text.find_first_not_of(" \t\n"); start != std::string::npos && text[start] == '<') {
        throw error_at(file, 0, 0,
                       "this is a web page; give the game's log, or the JSON that CodinGame's viewer loads");
    }
    JsonValue json = JsonValue::parse(text, file);
    if (const auto replay = codingame_replay_in(json)) return *replay;
    if (!json.is_object() || !json.find("format")) json.fail("neither a Petri log nor a replay from CodinGame");
    json.require_format(kLogFormat, kLogVersion);
    return json;
}

std::string arena_of(const JsonValue& recording) {
    return is_from_codingame(recording) ? std::string(kMatchArena) : recording.at("arena").string();
}

MatchLog match_in(const JsonValue& recording) {
    return is_from_codingame(recording) ? parse_codingame_replay(recording) : parse_match_log(recording);
}

}  // namespace petri
