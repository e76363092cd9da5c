#pragma once

// A run on disk: its settings, a journal of its results, and one of its bots' files. docs/formats.md has the formats.

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "referee/support/descriptor.h"
#include "referee/support/json_reader.h"

namespace petri {

struct RunFileNames {
    std::string_view kind;
    std::string_view settings;
    std::string_view results;
    std::string_view notes;
};

constexpr RunFileNames kTournamentFiles{"tournament", "tournament.json", "games.tsv", "tournament-files.tsv"};
constexpr RunFileNames kTuningFiles{"tuning run", "tuning.json", "trials.tsv", "tuning-files.tsv"};
constexpr std::string_view kDefaultLeagueFolder = "petri-league";
constexpr std::string_view kLeagueFile = "league.db";  // SQLite keeps two more, whose names begin with it
constexpr std::string_view kLeagueLockFile = "league.lock";

std::filesystem::path log_path(const std::filesystem::path& folder, std::int64_t game);

// Of a tournament's first games, those with no kept log stand apart as a sample, so that a review has wins too.
constexpr int kSampledGames = 40;
std::filesystem::path sample_path(const std::filesystem::path& folder, std::int64_t game);

// Throws Error if there are none.
JsonValue read_run_settings(const std::filesystem::path& folder, const RunFileNames& names);

// Whether a run keeps, or would keep, something at `file`: a run that is stored, or one that is about to be in
// `planned`.
bool belongs_to_a_run(const std::filesystem::path& file, const std::filesystem::path& planned);

// The folder of a run that is being played. It keeps other processes out.
class RunFolder {
public:
    RunFolder(const std::filesystem::path& path, const RunFileNames& names);

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path results_path() const { return path_ / names_.results; }
    std::filesystem::path notes_path() const { return path_ / names_.notes; }

    // When it was opened. A folder without results can take any run, so that a false start does not spoil it.
    bool has_results() const { return has_results_; }

    std::optional<JsonValue> stored_settings() const;
    void store_settings(const std::string& text) const;
    std::filesystem::file_time_type began() const;

    [[noreturn]] void refuse(std::string_view difference) const;

private:
    std::filesystem::path path_;
    RunFileNames names_;
    Descriptor claim_;
    bool has_results_ = false;
};

}  // namespace petri
