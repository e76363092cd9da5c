#include "referee/tournament/results_folder.h"

#include <fmt/core.h>

#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text_file.h"
#include "referee/tournament/folder_claim.h"
#include "referee/tournament/schedule.h"

namespace petri {
namespace {

constexpr const char* kSettingsFile = "tournament.json";
constexpr const char* kGamesFile = "games.tsv";

TournamentSettings read_settings(const std::filesystem::path& folder) {
    const auto path = folder / kSettingsFile;
    if (!exists(path))
        throw Error(fmt::format("{} is not a tournament's folder: it has no {}", folder.string(), kSettingsFile));
    return parse_settings(JsonValue::parse(read_text(path, kMegabyte), path));
}

Journal::LineReader games_reader(const TournamentSettings& settings, int folder, GamesByNumber& games) {
    return [schedule = Schedule(settings), folder, &games](std::string_view line) {
        GameRecord record = parse_record(line);
        record.folder = folder;
        const std::array bots{record.seats[0].bot, record.seats[1].bot};
        if (bots != schedule.seats_of(record.game) || record.seed != schedule.seed_of(record.game)) {
            throw Error("this game is not of this tournament");
        }
        games.try_emplace(games.end(), record.game, std::move(record));
    };
}

Descriptor claim_for(const std::filesystem::path& folder, const TournamentSettings& settings) {
    Descriptor claim = claim_folder(folder);
    if (!exists(folder / kSettingsFile) && !exists(folder / kGamesFile))
        write_file(folder / kSettingsFile, settings_text(settings));
    const TournamentSettings stored = read_settings(folder);
    std::string difference = difference_between(stored, settings);
    if (difference.empty() && stored.shard != settings.shard) {
        difference = fmt::format("it was shard {}/{}", stored.shard.number, stored.shard.count);
    }
    if (!difference.empty()) {
        throw Error(
            fmt::format("{} holds a different tournament: {}. Choose another --out", folder.string(), difference));
    }
    return claim;
}

}  // namespace

std::filesystem::path log_path(const std::filesystem::path& folder, std::int64_t game) {
    return folder / "logs" / fmt::format("{:06}.json", game);
}

ResultsFolder::ResultsFolder(const std::filesystem::path& folder, const TournamentSettings& settings,
                             GamesByNumber& stored)
    : folder_(folder),
      claim_(claim_for(folder, settings)),
      games_(folder / kGamesFile, record_heading(), games_reader(settings, 0, stored)) {}

StoredTournament read_results(const std::vector<std::string>& folders) {
    StoredTournament merged{read_settings(folders.at(0))};
    for (int i = 0; i < std::ssize(folders); ++i) {
        const std::string difference = difference_between(merged.settings, read_settings(folders[i]));
        if (!difference.empty())
            throw Error(fmt::format("{} and {} are different tournaments: {}", folders[0], folders[i], difference));
        Journal::read(std::filesystem::path(folders[i]) / kGamesFile, record_heading(),
                      games_reader(merged.settings, i, merged.games));
    }
    merged.settings.shard = {};
    return merged;
}

}  // namespace petri
