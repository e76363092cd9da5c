#include "referee/runs/league/stored_versions.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/bots/shell_words.h"
#include "referee/support/error.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"

namespace petri {
namespace {

Version version_in(SQLite::Statement& row) {
    const auto text = [&](const char* column) { return row.getColumn(column).getString(); };
    const auto kind = std::ranges::find(kKindNames, text("kind")) - kKindNames.begin();
    Version version{.number = row.getColumn("number"),
                    .name = text("name"),
                    .kind = static_cast<BotProgram::Kind>(std::min(kind, std::ssize(kKindNames) - 1)),
                    .given = text("given"),
                    .fingerprint = text("fingerprint"),
                    .file_name = std::filesystem::path(text("file_name")).filename(),
                    .program = text("program"),
                    .code = text("code"),
                    .arguments = split_words(text("arguments")),
                    .folder = text("folder"),
                    .level = row.getColumn("level"),
                    .added = row.getColumn("added").getInt64()};
    if (!row.isColumnNull("own_file")) version.own_file = row.getColumn("own_file").getInt();
    if (!row.isColumnNull("retired")) version.retired = text("retired");
    return version;
}

}  // namespace

std::vector<Version> read_versions(const LeagueStore& store) {
    std::vector<Version> versions;
    for (auto row = store.query("SELECT * FROM versions ORDER BY number"); row.executeStep();) {
        versions.push_back(version_in(row));
        if (versions.back().number != std::ssize(versions) - 1) throw SQLite::Exception("a version has been deleted");
    }
    return versions;
}

Version version_named(const LeagueStore& store, const std::string& name) {
    std::vector<std::string> names;
    for (const Version& version : read_versions(store)) {
        if (version.name == name) return version;
        names.insert(names.begin(), version.name);
    }
    throw Error(fmt::format("the league has no version {}; it has {}", quote(name),
                            shortened(fmt::format("{}", fmt::join(names, ", ")), 200)));
}

void insert_version(LeagueStore& store, const Version& version) {
    auto insert = store.query(
        "INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, :own_file, :folder, :level, :added, NULL)",
        version.number, version.name, std::string(kKindNames[static_cast<int>(version.kind)]), version.given,
        version.fingerprint, version.file_name, version.program, version.code, joined_words(version.arguments));
    if (version.own_file) insert.bind(":own_file", *version.own_file);
    insert.bind(":folder", version.folder);
    insert.bind(":level", version.level);
    insert.bind(":added", version.added);
    insert.exec();
}

void set_retired(LeagueStore& store, int version, const std::optional<std::string>& reason) {
    store.execute("UPDATE versions SET retired = nullif(?, '') WHERE number = ?", reason.value_or(""), version);
}

std::string keep_file(LeagueStore& store, const std::string& content) {
    const std::string digest = fingerprint_of(content);
    auto insert = store.query("INSERT OR IGNORE INTO files VALUES (?, ?)", digest);
    insert.bindNoCopy(2, content.data(), static_cast<int>(content.size()));
    insert.exec();
    return digest;
}

std::string kept_file(const LeagueStore& store, const std::string& digest) {
    auto row = store.query("SELECT content FROM files WHERE sha1 = ?", digest);
    if (!row.executeStep()) throw SQLite::Exception("a version's code is missing");
    return row.getColumn(0).getString();
}

void add_file_note(LeagueStore& store, int version, FileNote note) {
    note.bot = version;
    store.execute("INSERT OR IGNORE INTO file_notes VALUES (?, ?)", version, file_note_line(note));
}

std::vector<FileNote> file_notes_of(const LeagueStore& store, int version) {
    std::vector<FileNote> notes;
    for (auto row = store.query("SELECT note FROM file_notes WHERE version = ? ORDER BY rowid", version);
         row.executeStep();) {
        notes.push_back(parse_file_note(row.getColumn(0).getString(), version + 1));
    }
    return notes;
}

}  // namespace petri
