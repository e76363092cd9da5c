#include "referee/runs/league/roster.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/bots/locations.h"
#include "referee/runs/bot_error.h"
#include "referee/runs/league/stored_versions.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {

Roster::Roster(const LeagueStore& store)
    : store_(store), notes_store_(store.folder()), unpacked_(temporary_place_for_programs()) {
    lineup_.send_notes_to([this](const FileNote& note) { add_file_note(notes_store_, version_at(note.bot), note); });
}

int Roster::version_at(int place) const {
    const std::scoped_lock lock(mutex_);
    return versions_.at(place);
}

int Roster::place_of(const Version& version) {
    // Only this thread adds to the list.
    if (const auto known = std::ranges::find(versions_, version.number); known != versions_.end()) {
        return static_cast<int>(known - versions_.begin());
    }
    const auto changed = [&](const std::string& change) { return BotError(-1, change, change); };
    const bool is_command = version.kind == BotProgram::Kind::Command;
    const std::string own_file = is_command ? version.arguments.at(version.own_file.value_or(0)) : "";
    if (is_command && !exists(std::filesystem::path(version.folder) / own_file)) throw changed(own_file + " is gone");

    const int place = lineup_.add(program_of(version));
    {
        const std::scoped_lock lock(mutex_);
        versions_.push_back(version.number);
    }
    const auto added =
        std::chrono::file_clock::from_sys(std::chrono::sys_time(std::chrono::nanoseconds(version.added)));
    try {
        if (is_command && lineup_[place].fingerprint() != version.fingerprint) throw changed(own_file + " has changed");
        lineup_.recall(place, added, file_notes_of(store_, version.number));
    } catch (const BotError&) {
        const std::scoped_lock lock(mutex_);
        versions_[place] = -1;  // so that it is looked at afresh if it is put back
        throw;
    }
    return place;
}

BotProgram Roster::program_of(const Version& version) const {
    BotProgram program{.kind = version.kind, .arguments = version.arguments};
    if (version.kind == BotProgram::Kind::Command) {
        program.own_file = version.own_file;
        program.identity = identity_of_command(program);
    } else {
        const auto file = unpacked_.path() / version.program / version.file_name;
        if (!exists(file)) write_file(file, kept_file(store_, version.program));
        program.arguments.insert(program.arguments.begin(), file);
        if (version.kind == BotProgram::Kind::Source) {
            program = bot_as_kept(program.arguments);
        } else {
            permissions(file, std::filesystem::perms::owner_all);
        }
    }
    program.name = version.name;
    program.given = version.given;
    if (std::error_code gone; std::filesystem::is_directory(version.folder, gone)) program.folder = version.folder;
    return program;
}

}  // namespace petri
