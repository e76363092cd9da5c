#pragma once

// The tables `versions`, `files` and `file_notes`.

#include <string>
#include <vector>

#include "referee/bots/versions/version.h"
#include "referee/runs/lineup.h"
#include "referee/runs/store/store.h"

namespace petri {

// By number. If the store has been moved together with a version's folder, that is given where it is now.
std::vector<Version> read_versions(const Store& store);

// Throws Error, and lists the names that there are.
Version version_named(const Store& store, const std::string& name);

// With its files' notes. It takes the place of one with its number.
void put_version(Store& store, const Version& version);
void put_file_notes(Store& store, int version, const FileNotes& notes);

// With no reason, it plays again.
void set_retired(Store& store, int version, const std::optional<std::string>& reason);

// Returns its digest.
std::string keep_file(Store& store, const std::string& content);
std::string kept_file(const Store& store, const std::string& digest);

// Of a league's version. Builds what needs building, and throws Error.
BotProgram program_of(const Store& store, const Version& version);

// Brings in those that it lacks of a league's `versions`, under the same numbers.
void line_up(Lineup& lineup, const Store& store, const std::vector<Version>& versions);

}  // namespace petri
