#include "referee/bots/versions/bot_files.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "referee/bots/locations.h"
#include "referee/support/file_stamp.h"
#include "referee/support/sha1.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

namespace fs = std::filesystem;
using Role = FileNote::Role;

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

fs::file_time_type time_of_adding(const Version& version) {
    return std::chrono::file_clock::from_sys(std::chrono::sys_time(std::chrono::nanoseconds(version.added)));
}

}  // namespace

void BotFiles::add_bot(const Version& version) {
    const std::scoped_lock lock(mutex_);
    bots_.push_back({version.home(), version.folder, time_of_adding(version)});
}

void BotFiles::recall(int bot, const Version& noted) {
    const std::scoped_lock lock(mutex_);
    Bot& user = bots_.at(bot);
    user.began = time_of_adding(noted);
    user.has_played = true;
    for (const auto& [path, note] : noted.files)
        user.files.try_emplace((user.home / path).lexically_normal(), File{.note = note, .is_only_recalled = true});
}

void BotFiles::pin(int bot, const fs::path& path, const std::string& digest) {
    const std::scoped_lock lock(mutex_);
    bots_.at(bot).files[tidied(path)] = {.note = {Role::Program, digest}, .is_pinned = true};
}

// Several bots may know one file, and by several paths.
void BotFiles::for_each_at(const fs::path& real, const auto& visit) {
    for (Bot& bot : bots_) {
        for (auto& [path, file] : bot.files) {
            if (file.real.empty()) file.real = resolved(path);
            if (file.real == real) visit(bot, path, file);
        }
    }
}

bool BotFiles::note_use(int bot, const fs::path& path, FileUse use, Writes& writes) {
    const fs::path file = tidied(use == FileUse::Read ? source_behind(path) : path);
    if (belongs_to_system(file)) return true;
    const fs::path real = resolved(file);
    if (belongs_to_system(real) || belongs_to_tools(real) || writes.contains(real)) return true;

    const std::scoped_lock lock(mutex_);
    Bot& user = bots_[bot];
    const bool is_made = use == FileUse::Write || (use == FileUse::ReadOrWrite && stamp_of(file).empty());
    if (!is_made && !note_reading(user, file, use)) return false;
    if (use == FileUse::Read || use == FileUse::Run) return true;

    File& known = user.files.try_emplace(file, File{.note = {Role::Output}}).first->second;
    if (use == FileUse::ReadOrChange && known.is_only_read) return true;
    writes.insert(real);
    begin_writing(real);
    return known.is_following || known.note.role == Role::Program;
}

bool BotFiles::note_reading(Bot& bot, const fs::path& path, FileUse use) {
    auto known = bot.files.find(path);
    if (known == bot.files.end()) {
        const std::string stamp = stamp_of(path);
        if (std::error_code unreadable; stamp.empty() && exists(path, unreadable)) return true;  // such as a folder
        File file{.is_news = true};  // a newcomer is noted as it was for the games so far: missing
        if (!stamp.empty() && !is_newcomer(bot, path)) {
            file.note = {use == FileUse::Run ? Role::Program : Role::Data, fingerprint_of_file(path)};
            file.stamp = stamp;
        }
        file.is_following = writers_.contains(resolved(path));
        known = bot.files.emplace(path, file).first;
    }
    File& file = known->second;
    if (file.note.role == Role::Output) {
        file.note.role = use == FileUse::Run ? Role::Program : Role::Memory;
        file.is_news = true;
    }
    file.is_only_recalled = false;
    return is_as_noted(bot, path, file);
}

// A file that the earlier games did without, such as an opening book or the next checkpoint, must be older than they.
// Nor may it differ from one of its name that they read, when the run was in another folder.
bool BotFiles::is_newcomer(const Bot& bot, const fs::path& path) {
    const fs::path real = resolved(path);
    bool is_by_a_bot = writers_.contains(real);
    if (!bot.has_played || is_by_a_bot) return false;

    std::error_code gone;
    const fs::file_time_type written = last_write_time(path, gone);
    if (written > bot.began && written <= fs::file_time_type::clock::now()) {
        for_each_at(real, [&](Bot&, const fs::path&, const File& file) { is_by_a_bot |= file.note.is_written(); });
        return !is_by_a_bot;
    }
    const std::string ending = "/" + path.lexically_relative(bot.folder).native();
    return std::ranges::any_of(bot.files, [&](const auto& known) {
        const auto& [other, was] = known;
        return was.is_only_recalled && was.note.is_part_of_bot() && !is_inside(other, bot.folder) &&
               other.native().ends_with(ending) && was.note.digest != fingerprint_of_file(path);
    });
}

void BotFiles::begin_writing(const fs::path& real) {
    for_each_at(real, [](Bot& bot, const fs::path& path, File& file) {
        // A program is code whoever rewrites it, such as a wrapper that calls make.
        file.is_following =
            file.note.role == Role::Output || (file.note.role != Role::Program && is_as_noted(bot, path, file));
    });
    ++writers_[real];
}

void BotFiles::end_game(const std::vector<int>& bots, const Writes& writes) {
    const std::scoped_lock lock(mutex_);
    for (const int bot : bots) {
        bots_[bot].has_played = true;
        for (auto& [path, file] : bots_[bot].files) {
            if (!file.is_following && std::exchange(file.was_just_written, false)) file.is_news = true;
        }
    }
    for (const fs::path& real : writes) {
        const bool is_last = --writers_[real] == 0;
        for_each_at(real, [&](Bot&, const fs::path& path, File& file) {
            if (file.is_following) note_writes(path, file);
            file.is_following &= !is_last;
        });
        if (is_last) writers_.erase(real);
    }
    for (const int bot : bots) {  // scratch files, come and gone
        std::erase_if(bots_[bot].files, [](const auto& entry) {
            const File& file = entry.second;
            return file.note.role == Role::Output && file.note.digest.empty() && !file.is_following;
        });
    }
}

void BotFiles::note_writes(const fs::path& path, File& file) {
    constexpr std::size_t kLargestOutputToRead = 64 * kKilobyte;  // a log grows with every game
    const std::string stamp = stamp_of(path);
    if (stamp == std::exchange(file.stamp, stamp) && !stamp.empty()) {
        file.is_only_read = file.note.role == Role::Data;
        return;
    }
    std::error_code gone;
    const bool is_log =
        file.note.role == Role::Output && !stamp.empty() && file_size(path, gone) > kLargestOutputToRead;
    const std::string digest = is_log ? std::string(FileNote::kUnsettled) : fingerprint_of_file(path);
    if (digest == file.note.digest) return;
    file.note = {file.note.role == Role::Output ? Role::Output : Role::Memory, digest};
    file.was_just_written = file.note.role == Role::Memory;
    file.is_news = true;
}

bool BotFiles::is_as_noted(Bot& bot, const fs::path& path, File& file) {
    if (file.is_following) return true;
    const std::string stamp = stamp_of(path);
    if (!stamp.empty() && stamp == file.stamp) return true;
    std::error_code gone;
    if (file.note.digest.empty()) return stamp.empty() || is_empty(path, gone);

    if (!file.stamp.empty()) ++bot.disturbances;
    const std::string digest = stamp.empty() ? "" : fingerprint_of_file(path);
    if (file.note.digest == FileNote::kUnsettled) {
        file.note.digest = digest;
        file.is_news = true;
    }
    if (digest != file.note.digest) return false;
    file.stamp = stamp;
    file.real.clear();
    return true;
}

std::optional<std::string> BotFiles::change_in(int bot) {
    const std::scoped_lock lock(mutex_);
    for (auto& [path, file] : bots_[bot].files) {
        if (file.note.role == Role::Output || is_as_noted(bots_[bot], path, file)) continue;
        if (stamp_of(path).empty()) return shown(path) + " is gone";
        return shown(path) + (file.note.digest.empty() ? " is new, or was not read before" : " has changed");
    }
    return std::nullopt;
}

int BotFiles::disturbances(int bot) {
    const std::scoped_lock lock(mutex_);
    return bots_[bot].disturbances;
}

FileNotes BotFiles::notes_of(int bot) {
    const std::scoped_lock lock(mutex_);
    FileNotes notes;
    for (const auto& [path, file] : bots_[bot].files) {
        if (!file.is_pinned) notes[from_home(path, bots_[bot].home)] = file.note;
    }
    return notes;
}

std::map<int, FileNotes> BotFiles::take_news(bool is_last) {
    const std::scoped_lock lock(mutex_);
    std::map<int, FileNotes> news;
    for (int bot = 0; bot < std::ssize(bots_); ++bot) {
        for (auto& [path, file] : bots_[bot].files) {
            if (is_last && std::exchange(file.was_just_written, false)) file.is_news = true;
            if (!std::exchange(file.is_news, false) || file.is_pinned) continue;
            news[bot][from_home(path, bots_[bot].home)] = {
                file.note.role, file.was_just_written ? std::string(FileNote::kUnsettled) : file.note.digest};
        }
    }
    return news;
}

}  // namespace petri
