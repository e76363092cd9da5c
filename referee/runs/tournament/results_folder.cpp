#include "referee/runs/tournament/results_folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "referee/runs/tournament/schedule.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/text.h"

namespace petri {
namespace {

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

// Of the way of slicing that is nearest to complete.
std::vector<Shard> missing_among(const std::vector<Shard>& shards) {
    constexpr std::size_t kMostListed = 100;
    std::optional<std::vector<Shard>> fewest;
    for (const Shard& slicing : shards) {
        std::vector<Shard> missing;
        for (Shard shard{1, slicing.count}; shard.number <= shard.count && missing.size() < kMostListed;
             ++shard.number) {
            if (std::ranges::count(shards, shard) == 0) missing.push_back(shard);
        }
        if (!fewest || missing.size() < fewest->size()) fewest = missing;
    }
    return fewest.value();
}

// The files that the shards' bots read must have been the same too, wherever each machine kept them.
class SharedFiles {
public:
    void add(const std::string& folder, const TournamentSettings& settings) {
        std::vector<FileNote> notes;
        Journal::read(std::filesystem::path(folder) / kTournamentFiles.notes, {std::string(kFileNoteHeading)},
                      [&](std::string_view line) {
                          notes.push_back(parse_file_note(line, static_cast<int>(settings.bots.size())));
                      });
        for (const FileNote& note : notes) {
            if (note.use == FileUse::Write) {
                written_.insert(note.path);
            } else if (!note.path.starts_with('/')) {
                read_[{note.bot, note.path}].try_emplace(note.digest, folder);
            }
        }
    }

    void require_alike(const TournamentSettings& settings) const {
        for (const auto& [file, folders] : read_) {
            if (folders.size() == 1 || written_.contains(file.second)) continue;
            throw Error(fmt::format("{} and {} are different tournaments: the bot {} has changed, in {}",
                                    folders.begin()->second, folders.rbegin()->second,
                                    quote(settings.bots[file.first].given), file.second));
        }
    }

private:
    std::map<std::pair<int, std::string>, std::map<std::string, std::string>> read_;  // a folder for each digest
    std::set<std::string> written_;
};

}  // namespace

Journal open_results(const RunFolder& folder, const TournamentSettings& settings, GamesByNumber& stored) {
    const std::optional<JsonValue> json = folder.stored_settings();
    const std::optional<TournamentSettings> earlier = json ? std::optional(parse_settings(*json)) : std::nullopt;
    if (folder.has_results()) {
        if (const std::string difference = difference_between(earlier.value(), settings); !difference.empty())
            folder.refuse(difference);
        if (earlier->shard != settings.shard)
            folder.refuse(fmt::format("it was shard {}/{}", earlier->shard.number, earlier->shard.count));
    }
    if (!folder.has_results() || json->at("version").integer() < kTournamentVersion)
        folder.store_settings(settings_text(settings));
    return {folder.results_path(), record_format(), games_reader(settings, 0, stored)};
}

StoredTournament read_results(const std::vector<std::string>& folders) {
    StoredTournament merged{parse_settings(read_run_settings(folders.at(0), kTournamentFiles))};
    std::vector<Shard> shards;
    SharedFiles files;
    for (int i = 0; i < std::ssize(folders); ++i) {
        TournamentSettings settings = parse_settings(read_run_settings(folders[i], kTournamentFiles));
        const std::string with_builds = difference_between(merged.settings, settings);
        for (Contestant& bot : settings.bots) bot.build.clear();  // each machine builds with what it has
        if (const std::string difference = difference_between(merged.settings, settings); !difference.empty())
            throw Error(fmt::format("{} and {} are different tournaments: {}", folders[0], folders[i], difference));
        if (!with_builds.empty())
            log_warning(fmt::format("between {} and {}, {}", folders[0], folders[i], with_builds));
        shards.push_back(settings.shard);
        files.add(folders[i], settings);
        Journal::read(std::filesystem::path(folders[i]) / kTournamentFiles.results, record_format(),
                      games_reader(merged.settings, i, merged.games));
    }
    files.require_alike(merged.settings);
    merged.missing_shards = missing_among(shards);
    merged.settings.shard = {};
    return merged;
}

std::vector<std::int64_t> seeds_lost_in(const StoredTournament& tournament) {
    if (!tournament.settings.boards.maps.empty())
        throw Error("this tournament was played on maps, which have no seeds");
    std::vector<std::int64_t> seeds;
    std::set<std::int64_t> listed;
    for (const auto& [number, game] : tournament.games) {
        const int seat = game.first_seat();
        if (game.seats[seat].bot == 0 && game.half_points(seat) == 0 && listed.insert(game.seed).second)
            seeds.push_back(game.seed);
    }
    return seeds;
}

}  // namespace petri
