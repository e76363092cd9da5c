#pragma once

// All that is known of the folders of earlier releases: versions 1 to 3 of tournaments and 1 and 2 of tuning runs,
// which were text files, and version 1 of leagues and their batches.

#include <filesystem>
#include <string>
#include <vector>

#include "referee/bots/versions/version.h"
#include "referee/runs/store/store.h"

namespace petri {

// The text files, whether or not they are there.
std::vector<std::filesystem::path> released_files(const std::filesystem::path& folder, RunKind kind);
bool has_released_files(const std::filesystem::path& folder, RunKind kind);

// Throws Error if such a release is playing there now.
void require_no_released_run_in(const std::filesystem::path& folder, RunKind kind);

// Fills an empty store from its folder, in which nothing is written unless the store is to stay there.
// Throws Error, naming the file and the line.
void import_released(Store& store, bool is_to_stay);

void set_released_files_aside(const std::filesystem::path& folder, RunKind kind);

// Version 1 of a tuning run did not say which bot it was of, so that is taken from the command that resumes it.
void complete_released_versions(Store& store, std::vector<Version>& stored, const std::vector<Version>& now);

// Of a tuning run's pair, only the sum of its two games was kept, and one forfeit.
struct ReleasedTrial {
    std::int64_t number = 0;
    int half_points = 0;
    int forfeits = 0;
    std::vector<std::string> forfeit_values;  // each NAME=VALUE
    std::string forfeit;                      // "on turn 3 it exited with code 1"
};
std::vector<ReleasedTrial> released_trials(const Store& store);

// Their tournaments and logs had no ids. Two bots may well repeat a game, but not to the microsecond.
std::int64_t id_of_released_game(const std::vector<std::string>& names, const GameResult& game);

}  // namespace petri
