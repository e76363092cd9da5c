#include "referee/bots/versions/held_bot.h"

#include <fmt/core.h>

#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/sha1.h"
#include "referee/support/text_file.h"

namespace petri {

HeldBot::HeldBot(BotProgram bot)
    : bot_(std::move(bot)), fingerprint_(fingerprint_of(bot_.identity)), arguments_(bot_.arguments) {
    switch (bot_.kind) {
        case BotProgram::Kind::BuiltIn:
        case BotProgram::Kind::Executable: hold_version(bot_.arguments[0]); break;
        case BotProgram::Kind::Source: hold_version(bot_.build_folder); break;
        case BotProgram::Kind::Command: hold_command(); break;
    }
}

void HeldBot::hold_version(const std::filesystem::path& original) {
    const std::filesystem::path held = folder_.emplace(temporary_place_for_programs()).path() / original.filename();
    std::error_code error;
    copy(original, held, std::filesystem::copy_options::recursive, error);
    if (error) throw Error(fmt::format("cannot copy {} to {}: {}", bot_.name, held.string(), error.message()));
    for (std::string& word : arguments_) {
        if (word.starts_with(original.native())) word.replace(0, original.native().size(), held);
    }
}

void HeldBot::hold_command() {
    if (!bot_.own_file) return;
    const std::filesystem::path file = bot_.folder / arguments_[*bot_.own_file];
    const std::string content = read_bytes(file, 1024 * kMegabyte);
    const std::string digest = fingerprint_of(content);
    fingerprint_ = fingerprint_of(fingerprint_ + digest);
    if (!belongs_to_system(canonical(file))) home_ = canonical(file).parent_path();
    if (bot_.own_file == 0 && HeldExecutable::can_hold(file)) executable_.emplace(file, content);
    own_file_ = {file, digest};
}

std::string HeldBot::file_to_run() const {
    return executable_ && !has_let_go_ ? executable_->path_to_run() : arguments_[0];
}

bool HeldBot::is_held_here(const std::filesystem::path& path) const {
    return (folder_ && is_inside(path, folder_->path())) || (executable_ && executable_->is_copy(path));
}

bool HeldBot::lets_go_for(const std::filesystem::path& path) {
    if (!executable_ || !executable_->is_named_after_copy(path)) return false;
    has_let_go_ = true;
    return true;
}

}  // namespace petri
