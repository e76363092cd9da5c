#include "referee/scenario/last_run.h"

#include <filesystem>

#include "referee/bots/locations.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/json_reader.h"
#include "referee/support/json_writer.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text_file.h"

namespace petri {

std::optional<LastRun> replace_last_run(const std::string& scenario_file, const LastRun& run) {
    std::error_code is_a_pipe;
    const std::string path = std::filesystem::canonical(scenario_file, is_a_pipe);
    if (is_a_pipe) return std::nullopt;
    const std::string note =
        cache_folder() / "scenario-runs" / (fingerprint_of(path) + (run.bot.empty() ? "-solution" : "-bot"));

    std::optional<LastRun> last;
    try {
        const JsonValue json = JsonValue::parse(read_bytes(note, kMegabyte), note);
        last = {json.at("passed").boolean(), json.at("bot").string()};
    } catch (const Error&) {
        log_detail("no earlier run is noted in " + note);
    }
    try {
        if (last != run) write_file(note, to_text(Json{{"passed", run.passed}, {"bot", run.bot}}));
    } catch (const Error& error) {
        log_detail(error.what());
    }
    return last;
}

}  // namespace petri
