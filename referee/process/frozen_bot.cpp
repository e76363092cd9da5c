#include "referee/process/frozen_bot.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

// Changes whenever the file does.
std::string stamp_of(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return "gone";
    return fmt::format("{} {} {} {}", status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

void link_neighbours(const std::filesystem::path& file, const std::filesystem::path& folder) {
    std::error_code ignored;  // among others, for the name that the copy already has
    for (const auto& entry : std::filesystem::directory_iterator(file.parent_path(), ignored)) {
        std::filesystem::create_symlink(entry.path(), folder / entry.path().filename(), ignored);
    }
}

}  // namespace

FrozenBot::FrozenBot(BotProgram bot) : bot_(std::move(bot)), fingerprint_(fingerprint_of(bot_.identity)) {
    if (!bot_.own_file) return;
    const auto file = std::filesystem::absolute(bot_.arguments[*bot_.own_file]);
    stamp_ = stamp_of(file);
    const std::string content = read_bytes(file, 1024 * kMegabyte);
    fingerprint_ = fingerprint_of(fingerprint_ + fingerprint_of(content));

    const auto copy = folder_.emplace().path() / file.filename();
    write_file(copy, content);
    std::filesystem::permissions(copy, std::filesystem::perms::owner_all);
    link_neighbours(file, folder_->path());
    copy_command_ = bot_.arguments;
    copy_command_[*bot_.own_file] = copy;

    // An interpreter finds its libraries from where it stands, or from where the link to it does.
    const bool is_plain_executable =
        content.starts_with("\177ELF") && content.find("$ORIGIN") == std::string::npos && !is_symlink(file);
    runs_from_copy_ = is_plain_executable && access(copy.c_str(), X_OK) == 0;
}

std::vector<std::string> FrozenBot::command() const {
    if (bot_.own_file && !runs_from_copy_ && stamp_of(bot_.arguments[*bot_.own_file]) != stamp_) runs_from_copy_ = true;
    return runs_from_copy_ ? copy_command_ : bot_.arguments;
}

}  // namespace petri
