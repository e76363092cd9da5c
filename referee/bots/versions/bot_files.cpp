#include "referee/bots/versions/bot_files.h"

#include <algorithm>
#include <climits>
#include <utility>

#include "referee/bots/locations.h"
#include "referee/support/file_stamp.h"
#include "referee/support/sha1.h"

namespace petri {
namespace {

namespace fs = std::filesystem;

fs::path resolved(const fs::path& path) {
    std::error_code unreadable;
    const fs::path real = fs::weakly_canonical(path, unreadable);
    return unreadable ? path : real;
}

// Links are kept, since pointing one elsewhere is a change; but `link/..` means something only with the link resolved.
fs::path tidied(const fs::path& path) {
    const bool climbs = std::ranges::count(path, fs::path("..")) > 0;
    return climbs ? resolved(path.parent_path()) / path.filename() : path.lexically_normal();
}

// Python opens only a module's compiled copy for as long as the source's date is the same.
fs::path source_behind(const fs::path& path) {
    if (path.parent_path().filename() != "__pycache__") return path;
    const std::string name = path.filename();
    return path.parent_path().parent_path() / (name.substr(0, name.find('.')) + ".py");
}

fs::path from_home(const fs::path& path, const fs::path& home) {
    const bool are_near = home.has_relative_path() && *path.relative_path().begin() == *home.relative_path().begin();
    return are_near ? path.lexically_relative(home) : path;
}

std::string shown(const fs::path& path) {
    return is_inside(path, fs::current_path()) ? path.lexically_relative(fs::current_path()) : path;
}

}  // namespace

// A log or a database may be written at any time. Any other file that has long stayed the same is only being read.
void BotFiles::Known::note_opening(FileUse how) {
    constexpr int kGamesToChangeIn = 10;
    if (how == FileUse::ReadOrWrite) games_to_write_in = INT_MAX;
    if (how == FileUse::ReadOrChange && !is_opened_for_writing) games_to_write_in = kGamesToChangeIn;
    is_opened_for_writing |= how == FileUse::ReadOrWrite || how == FileUse::ReadOrChange;
}

void BotFiles::add_bot(const HeldBot& bot) {
    const std::scoped_lock lock(mutex_);
    Bot& added = bots_.emplace_back(Bot{&bot});
    const auto& own = bot.own_file();
    if (own && !bot.holds_executable()) added.files[tidied(own->path)] = {own->digest, "", FileUse::Run};
}

void BotFiles::recall(int bot, fs::file_time_type began, const std::vector<FileNote>& notes) {
    const std::scoped_lock lock(mutex_);
    Bot& user = bots_.at(bot);
    user.began = began;
    user.has_played = true;
    for (const FileNote& note : notes) {
        const fs::path path = (user.held->home() / note.path).lexically_normal();
        if (note.use == FileUse::Write) {
            written_.insert(resolved(path));
        } else {
            user.files[path] = {.digest = note.digest, .use = note.use, .is_only_recalled = true};
        }
    }
}

bool BotFiles::note_use(int bot, const fs::path& path, FileUse use) {
    const fs::path file = tidied(use == FileUse::Read ? source_behind(path) : path);
    if (belongs_to_system(file)) return true;
    const fs::path real = resolved(file);
    const std::scoped_lock lock(mutex_);
    Bot& user = bots_[bot];
    if (belongs_to_system(real) || belongs_to_tools(real, user.held->home()) || user.held->is_held_here(real)) {
        return true;
    }
    if (use == FileUse::Write || (use == FileUse::ReadOrWrite && stamp_of(file).empty())) {
        note_written(bot, real);
        return true;
    }
    if (!user.files.contains(file) && !note_first_use(bot, file, use)) return false;
    const auto known = user.files.find(file);
    if (known == user.files.end()) return true;
    const bool is_unchanged = recheck(bot, file, known->second);
    known->second.is_only_recalled = false;
    if (is_unchanged) known->second.note_opening(use);
    return is_unchanged;
}

void BotFiles::note_written(int bot, const fs::path& real) {
    if (written_.insert(real).second) add_note(bot, real, "", FileUse::Write);
}

// A file that the bot looks for among its own, in vain, is noted with no digest.
bool BotFiles::note_first_use(int bot, const fs::path& file, FileUse use) {
    constexpr std::size_t kMostFiles = 2000;  // past this, a bot is probing for names by the thousand
    Bot& user = bots_[bot];
    const std::string stamp = stamp_of(file);
    std::error_code unreadable;
    const bool is_missed = !exists(file, unreadable) && is_near(user, file) && user.files.size() < kMostFiles;
    if ((stamp.empty() && !is_missed) || is_written(file)) return true;
    if (const auto& own = user.held->own_file(); own && tidied(own->path) == file) {
        user.files[file] = {own->digest, "", FileUse::Run};
    } else if (!is_missed && user.has_played && (is_newcomer(user, file) || takes_place_of_another(user, file))) {
        user.files[file] = {};  // as it was for the games so far
        add_note(bot, file, "", FileUse::Read);
        return false;
    } else {
        const Known& known = user.files[file] = {fingerprint_of_file(file), stamp,
                                                 use == FileUse::Run && !is_missed ? use : FileUse::Read};
        add_note(bot, file, known.digest, known.use);
    }
    return true;
}

// Brings what is known of a file up to date. Returns false if it makes the bot another.
bool BotFiles::recheck(int bot, const fs::path& path, Known& known) {
    const std::string stamp = stamp_of(path);
    std::error_code gone;
    const bool is_untouched = !stamp.empty() && stamp == known.stamp;
    if (is_untouched) return true;
    const bool is_still_missing = known.digest.empty() && (stamp.empty() || is_empty(path, gone));
    if (is_still_missing) return true;
    // A program that was run is code whoever rewrites it, such as a wrapper that calls make.
    const bool is_bots_own_data = known.use == FileUse::Read && is_written(path);
    if (is_bots_own_data) return true;

    if (!known.stamp.empty()) ++bots_[bot].disturbances;
    const bool has_same_content = !stamp.empty() && fingerprint_of_file(path) == known.digest;
    if (has_same_content) {
        known.stamp = stamp;
        return true;
    }
    // What is written into the very file that a bot has open for writing is taken for the bot's.
    const bool is_same_file = stamp.substr(0, stamp.find(' ')) == known.stamp.substr(0, known.stamp.find(' '));
    const bool is_bots_own_change = known.games_to_write_in > 0 && is_same_file;
    if (is_bots_own_change) note_written(bot, resolved(path));
    return is_bots_own_change;
}

bool BotFiles::is_near(const Bot& bot, const fs::path& path) {
    const auto is_beside = [&](const auto& known) { return known.first.parent_path() == path.parent_path(); };
    return is_inside(path, bot.held->home()) || is_inside(path, bot.held->program().folder) ||
           std::ranges::any_of(bot.files, is_beside);
}

// A file that the bot's earlier games did without, and that has been put among its own since they began: a module
// that hides another, an opening book, or the next checkpoint.
bool BotFiles::is_newcomer(const Bot& bot, const fs::path& path) const {
    std::error_code gone;
    const fs::file_time_type written = fs::last_write_time(path, gone);
    if (!is_near(bot, path) || fs::is_empty(path, gone)) return false;
    if (written <= bot.began || written > fs::file_time_type::clock::now()) return false;
    // If a file that is known to be unchanged is about as young, the whole bot was only rebuilt or copied.
    return std::ranges::none_of(bot.files, [&](const auto& known) {
        const fs::file_time_type other = fs::last_write_time(known.first, gone);
        return !gone && other > bot.began && other + std::chrono::minutes(1) > written && !is_written(known.first);
    });
}

// As params.txt does when a run is resumed from another folder that has one too.
bool BotFiles::takes_place_of_another(const Bot& bot, const fs::path& path) {
    const fs::path& folder = bot.held->program().folder;
    if (!is_inside(path, folder)) return false;
    const std::string ending = "/" + path.lexically_relative(folder).native();
    return std::ranges::any_of(bot.files, [&](const auto& known) {
        const auto& [other, was] = known;
        return was.is_only_recalled && !was.digest.empty() && !is_inside(other, folder) &&
               other.native().ends_with(ending) && was.digest != fingerprint_of_file(path);
    });
}

bool BotFiles::is_written(const fs::path& path) const { return written_.contains(resolved(path)); }

std::optional<std::string> BotFiles::change_in(int bot) {
    const std::scoped_lock lock(mutex_);
    Bot& user = bots_[bot];
    for (auto& [path, known] : user.files) {
        if (!recheck(bot, path, known))
            return shown(path) + (stamp_of(path).empty() ? " is gone"
                                  : known.digest.empty() ? " is new, or was not read before"
                                                         : " has changed");
    }
    return std::nullopt;
}

void BotFiles::note_game(int bot) {
    const std::scoped_lock lock(mutex_);
    bots_[bot].has_played = true;
    for (auto& [path, known] : bots_[bot].files) known.games_to_write_in -= known.is_opened_for_writing ? 1 : 0;
}

int BotFiles::disturbances(int bot) {
    const std::scoped_lock lock(mutex_);
    return bots_[bot].disturbances;
}

void BotFiles::add_note(int bot, const fs::path& path, const std::string& digest, FileUse use) {
    notes_.push_back({bot, from_home(path, bots_[bot].held->home()), digest, use});
}

std::vector<FileNote> BotFiles::take_notes() {
    const std::scoped_lock lock(mutex_);
    for (int bot = 0; bot < std::ssize(bots_); ++bot) {
        for (auto& [path, known] : bots_[bot].files) {
            if (known.games_to_write_in > 0) recheck(bot, path, known);
        }
    }
    std::erase_if(notes_, [&](const FileNote& note) {  // scratch files, come and gone
        const fs::path path = (bots_[note.bot].held->home() / note.path).lexically_normal();
        return note.use == FileUse::Write && stamp_of(path).empty() && !bots_[note.bot].files.contains(path);
    });
    return std::exchange(notes_, {});
}

}  // namespace petri
