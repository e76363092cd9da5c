#pragma once

// The replays that a report's page links to. For "results.html" they are whole pages in "results-games/", so they
// work offline, the report stays small, and the two can be moved together.
//
//     ReplayFolder replays(path);
//     const std::string address = replays.add("7", [&] { return page_of(film_of(log, file)); });
//     html += replay_link_html(address, "watch", 12);  // opens at turn 12

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "referee/runs/game_result.h"

namespace petri {

class ReplayFolder {
public:
    explicit ReplayFolder(const std::string& report_path);

    // Writes the replay NAME.html, once for each name, and returns its address from the report. That is "" if the
    // report goes to a stream, or if `make_page` throws Error: a log that was tidied away costs only a warning.
    std::string add(const std::string& name, const std::function<std::string()>& make_page);

private:
    std::filesystem::path report_;
    std::map<std::string, std::string> addresses_;
};

// Where a run's page finds the replay of a game that has a log; "" if nowhere.
using ReplayAddress = std::function<std::string(const GameResult&)>;

// Writes a run's page, and the replays that it links to.
void write_page_with_replays(const std::string& path,
                             const std::function<std::string(const ReplayAddress&)>& make_page);

// Empty if the address is.
std::string replay_link_html(const std::string& address, std::string_view text, std::optional<int> turn = {});

}  // namespace petri
