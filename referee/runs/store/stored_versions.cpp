#include "referee/runs/store/stored_versions.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/bots/locations.h"
#include "referee/bots/shell_words.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"

namespace petri {
namespace {

template <typename Choice>
Choice choice_in(const Store& store, Row& row, std::span<const std::string_view> names) {
    const std::string word = row.text();
    const auto found = std::ranges::find(names, word);
    if (found == names.end()) store.fail_as_damaged("a version has the unknown word " + quote(word));
    return static_cast<Choice>(found - names.begin());
}

// The folder that goes with the store comes first, unless only the old one has the version's files.
void follow_move(Version& version, const std::filesystem::path& near_store) {
    if (near_store == version.folder) return;
    Version moved = version;
    moved.folder = near_store;
    for (const int word : {0, version.own_file.value_or(0)}) {
        if (version.kind == BotProgram::Kind::Command && is_inside(version.arguments.at(word), version.folder))
            moved.arguments[word] =
                near_store / std::filesystem::path(version.arguments[word]).lexically_relative(version.folder);
    }
    const auto has_its_files = [](const Version& candidate) {
        std::error_code gone;
        const auto is_there = [&](const auto& file) {
            return !file.second.is_part_of_bot() || exists(candidate.home() / file.first, gone);
        };
        return exists(candidate.folder / (candidate.own_file ? candidate.arguments.at(*candidate.own_file) : "."),
                      gone) &&
               std::ranges::all_of(candidate.files, is_there);
    };
    if (std::error_code gone; has_its_files(moved) || (!exists(version.folder, gone) && exists(near_store, gone)))
        version = moved;
}

}  // namespace

std::vector<Version> read_versions(const Store& store) {
    std::vector<Version> versions;
    std::vector<std::filesystem::path> places;
    store.read([&] {
        store.for_each_row("SELECT *, name IS NULL FROM versions ORDER BY number", [&](Row row) {
            Version& version = versions.emplace_back(Version{row.integer(), row.text(), row.text()});
            if (version.number != std::ssize(versions) - 1) store.fail_as_damaged("a version is missing");
            version.kind = choice_in<BotProgram::Kind>(store, row, kKindNames);
            version.fingerprint = row.text();
            version.build = row.text();
            version.added = row.integer64();
            version.folder = row.text();
            places.emplace_back(row.text());
            version.arguments = split_words(row.text());
            version.own_file = row.maybe<int>();
            version.file_name = std::filesystem::path(row.text()).filename();
            version.program = row.text();
            version.code = row.text();
            version.origins = row.text();
            version.level = row.integer();
            if (const std::string reason = row.text(); !reason.empty()) version.retired = reason;
            version.is_removed = row.integer() != 0;
        });
        store.for_each_row("SELECT file_notes.* FROM file_notes JOIN versions ON number = version", [&](Row row) {
            FileNotes& notes = versions[row.integer()].files;
            FileNote& note = notes[row.text()];
            note = {choice_in<FileNote::Role>(store, row, FileNote::kRoleNames), row.text()};
        });
    });
    if (store.kind() != RunKind::League) return versions;
    const std::filesystem::path here = canonical(store.folder());
    for (Version& version : versions) {
        const std::filesystem::path place = (here / places[version.number]).lexically_normal();
        follow_move(version, place.has_filename() ? place : place.parent_path());
    }
    return versions;
}

Version version_named(const Store& store, const std::string& name) {
    std::vector<std::string> names;
    for (const Version& version : read_versions(store)) {
        if (version.is_removed) continue;
        if (version.name == name) return version;
        names.insert(names.begin(), version.name);
    }
    throw Error(fmt::format("the league has no version {}; it has {}", quote(name),
                            shortened(fmt::format("{}", fmt::join(names, ", ")), 200)));
}

void put_version(Store& store, const Version& version) {
    // A folder that is gone already was most likely the one that holds the store.
    std::error_code gone;
    const std::string place =
        exists(version.folder, gone) ? version.folder.lexically_relative(canonical(store.folder())) : "..";
    store.execute(
        "INSERT OR REPLACE INTO versions VALUES (?, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        version.number, version.name, version.given, std::string(kKindNames[static_cast<int>(version.kind)]),
        version.fingerprint, version.build, version.added, version.folder.string(), place,
        joined_words(version.arguments), version.own_file, version.file_name, version.program, version.code,
        version.origins, version.level, version.retired);
    put_file_notes(store, version.number, version.files);
}

void put_file_notes(Store& store, int version, const FileNotes& notes) {
    store.write([&] {
        for (const auto& [path, note] : notes) {
            store.execute("INSERT OR REPLACE INTO file_notes VALUES (?, ?, ?, ?)", version, path,
                          std::string(FileNote::kRoleNames[static_cast<int>(note.role)]), note.digest);
        }
    });
}

void set_retired(Store& store, int version, const std::optional<std::string>& reason) {
    store.execute("UPDATE versions SET retired = ? WHERE number = ?", reason, version);
}

std::string keep_file(Store& store, const std::string& content) {
    std::string digest = fingerprint_of(content);
    store.execute("INSERT OR IGNORE INTO files VALUES (?, ?)", digest, Blob{content});
    return digest;
}

std::string kept_file(const Store& store, const std::string& digest) {
    std::string content = store.text("SELECT content FROM files WHERE sha1 = ?", digest);
    if (fingerprint_of(content) != digest) store.fail_as_damaged("a version's code is missing");
    return content;
}

BotProgram program_of(const Store& store, const Version& version) {
    BotProgram program{.kind = version.kind, .arguments = version.arguments};
    if (version.kind == BotProgram::Kind::Command) {
        require_known_files(version);
        program.own_file = version.own_file;
        program.identity = identity_of_command(program);
    } else {
        const auto unpacked = std::make_shared<TemporaryFolder>(temporary_place_for_programs());
        const std::filesystem::path file = unpacked->path() / version.file_name;
        write_file(file, kept_file(store, version.program));
        permissions(file, std::filesystem::perms::owner_all);
        program.arguments.insert(program.arguments.begin(), file);
        program.identity = version.program + joined_words(version.arguments);
        if (version.kind == BotProgram::Kind::Source) program = bot_as_kept(program.arguments, version.origins);
        program.unpacked = unpacked;
    }
    program.name = version.name;
    program.given = version.given;
    if (std::error_code gone; is_directory(version.folder, gone)) program.folder = version.folder;
    return program;
}

void line_up(Lineup& lineup, const Store& store, const std::vector<Version>& versions) {
    for (const Version& version : std::span(versions).subspan(lineup.size()))
        lineup.recall(lineup.add(version, [&store, version] { return program_of(store, version); }), version);
}

}  // namespace petri
