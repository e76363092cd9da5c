#include "referee/bots/versions/private_copy.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <fstream>

#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

constexpr std::string_view kCopyPrefix = ".petri-held-";
constexpr std::string_view kCopyMark = "XXXXXX";

// A program of the user's own, in a folder that can take the copy.
bool can_be_copied(const std::filesystem::path& file) {
    std::array<char, 4> magic{};
    std::ifstream(file).read(magic.data(), magic.size());
    return std::string_view(magic.data(), magic.size()) == "\177ELF" && !belongs_to_system(file) &&
           access(file.parent_path().c_str(), W_OK) == 0;
}

}  // namespace

PrivateCopy::PrivateCopy(BotProgram bot) : bot_(std::move(bot)) {
    if (bot_.kind != BotProgram::Kind::Command) {
        copy_whole(bot_.kind == BotProgram::Kind::Source ? bot_.build_folder.string() : bot_.arguments[0]);
    } else if (bot_.own_file == 0) {
        const std::filesystem::path file = canonical(bot_.folder / arguments_[0]);
        if (can_be_copied(file)) copy_executable(file);
    }
}

PrivateCopy::~PrivateCopy() {
    if (has_executable()) unlink(executable_.c_str());
}

void PrivateCopy::copy_whole(const std::filesystem::path& original) {
    const std::filesystem::path held = folder_.emplace(temporary_place_for_programs()).path() / original.filename();
    std::error_code error;
    copy(original, held, std::filesystem::copy_options::recursive, error);
    if (error) throw Error(fmt::format("cannot copy {} to {}: {}", bot_.name, held.string(), error.message()));
    for (std::string& word : arguments_) {
        if (word.starts_with(original.native())) word.replace(0, original.native().size(), held);
    }
}

void PrivateCopy::copy_executable(const std::filesystem::path& original) {
    const std::string content = read_bytes(original, 1024 * kMegabyte);
    remove_abandoned(original.parent_path(), kCopyPrefix);
    const std::string ending = "-" + original.filename().string();
    while (!executable_lock_.is_open()) {
        std::string path = fmt::format("{}{}{}", (original.parent_path() / kCopyPrefix).string(), kCopyMark, ending);
        const Descriptor draft(mkostemps(path.data(), static_cast<int>(ending.size()), O_CLOEXEC));
        if (!draft.is_open()) throw errno_error("cannot keep a copy of " + original.string());
        executable_ = path;
        executable_lock_ = lock_as_in_use(executable_);
        fchmod(draft.get(), S_IRWXU);
        try {
            write_all(draft.get(), content, "a copy of " + original.string());
        } catch (const Error&) {
            unlink(executable_.c_str());
            throw;
        }
    }
}

BotCommand PrivateCopy::command() const {
    BotCommand command{arguments_, bot_.command().options};
    if (!has_executable() || has_given_up_) return command;
    const bool is_cleaned_out = access(executable_.c_str(), X_OK) != 0;
    command.options.program =
        is_cleaned_out ? fmt::format("/proc/{}/fd/{}", getpid(), executable_lock_.get()) : executable_.string();
    return command;
}

bool PrivateCopy::includes(const std::filesystem::path& path) const {
    return folder_ ? is_inside(path, folder_->path()) : has_executable() && path.filename() == executable_.filename();
}

bool PrivateCopy::gives_up_for(const std::filesystem::path& path) {
    if (!has_executable() || includes(path)) return false;
    const std::string mark = executable_.filename().string().substr(0, kCopyPrefix.size() + kCopyMark.size());
    if (path.native().find(mark) == std::string::npos) return false;
    has_given_up_ = true;
    return true;
}

}  // namespace petri
