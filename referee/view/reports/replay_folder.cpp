#include "referee/view/reports/replay_folder.h"

#include <fmt/core.h>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/games/transcript/transcript_json.h"
#include "referee/runs/store/stored_games.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text_file.h"
#include "referee/view/page.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/transcript_report.h"

namespace petri {

ReplayFolder::ReplayFolder(const std::string& report_path) : report_(report_path) {}

std::string ReplayFolder::add(const std::string& name, const std::function<std::string()>& make_page) {
    const auto [entry, is_new] = addresses_.try_emplace(name);
    std::string& address = entry->second;
    if (!is_new || !is_replaceable(report_)) return address;
    std::string page;
    try {
        page = make_page();
    } catch (const Error& error) {
        log_warning(error.what());
        return address;
    }
    address = fmt::format("{}-games/{}.html", report_.stem().string(), name);
    write_file(report_.parent_path() / address, page);
    return address;
}

void write_page_with_replays(const std::string& path,
                             const std::function<std::string(const ReplayAddress&)>& make_page) {
    ReplayFolder replays(path);
    write_file(path, make_page([&](const GameResult& game) {
                   return replays.add(log_path("", game.number).stem(), [&] {
                       const std::string name = game.log ? "the game" : game.log_file.string();
                       const JsonValue log =
                           JsonValue::parse(game.log ? game.log->text() : read_text(name, kLargestLog), name);
                       return log.at("arena").string() == kTranscriptArena
                                  ? page_of(parse_transcript(log))
                                  : page_of(film_of(parse_match_log(log), name));
                   });
               }));
}

std::string replay_link_html(const std::string& address, std::string_view text, std::optional<int> turn) {
    return address.empty() ? "" : link_html(address, text, turn ? fmt::format("turn={}", *turn) : "");
}

}  // namespace petri
