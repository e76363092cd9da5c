#pragma once

// The tables `versions`, `files` and `file_notes`.

#include <string>
#include <vector>

#include "referee/bots/versions/file_note.h"
#include "referee/runs/league/store.h"
#include "referee/runs/league/version.h"

namespace petri {

std::vector<Version> read_versions(const LeagueStore& store);

// Throws Error, and lists the names that there are.
Version version_named(const LeagueStore& store, const std::string& name);

void insert_version(LeagueStore& store, const Version& version);

// With no reason, it plays again.
void set_retired(LeagueStore& store, int version, const std::optional<std::string>& reason);

// Returns its digest.
std::string keep_file(LeagueStore& store, const std::string& content);
std::string kept_file(const LeagueStore& store, const std::string& digest);

void add_file_note(LeagueStore& store, int version, FileNote note);
std::vector<FileNote> file_notes_of(const LeagueStore& store, int version);

}  // namespace petri
