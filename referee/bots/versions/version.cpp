#include "referee/bots/versions/version.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "referee/bots/locations.h"
#include "referee/process/file_watch.h"
#include "referee/support/error.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"

namespace petri {

std::filesystem::path Version::home() const {
    std::error_code gone;
    const std::filesystem::path file = own_file ? canonical(folder / arguments.at(*own_file), gone) : "";
    return file.empty() || belongs_to_system(file) ? folder : file.parent_path();
}

Version version_of(const BotProgram& bot) {
    Version version{.name = one_line(bot.name),
                    .given = bot.given,
                    .kind = bot.kind,
                    .fingerprint = fingerprint_of(bot.identity),
                    .build = bot.build,
                    .added = std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count(),
                    .folder = bot.folder,
                    .arguments = bot.arguments,
                    .origins = bot.origins};
    if (!bot.own_file) return version;
    version.own_file = static_cast<int>(*bot.own_file);
    const std::string digest = fingerprint_of_file(bot.folder / bot.arguments[*bot.own_file]);
    if (digest.empty()) throw errno_error("cannot read " + bot.arguments[*bot.own_file]);
    version.fingerprint = fingerprint_of(version.fingerprint + digest);
    return version;
}

std::string fingerprint_of_built_in(std::string_view signature, const std::vector<std::string>& words) {
    return fingerprint_of(fmt::format("{}\n{}", signature, fmt::join(words, "\n")));
}

std::string difference_between(const Version& noted, const Version& now) {
    const std::string bot = "the bot " + quote(noted.given);
    if (noted.fingerprint != now.fingerprint) {
        if (noted.given == now.given) return bot + " has changed";
        return fmt::format("a bot was {}, not {}", quote(noted.given), quote(now.given));
    }
    for (const auto& [path, note] : noted.files) {
        const auto other = now.files.find(path);
        if (other == now.files.end() || path.starts_with('/') || note.is_written() || other->second.is_written())
            continue;
        if (note.digest != other->second.digest) return fmt::format("{} has changed, in {}", bot, path);
    }
    if (noted.build.empty() || now.build.empty() || noted.build == now.build) return "";
    return bot + " has changed in how it is built: by another compiler or another Petri";
}

bool has_same_files(const Version& noted, const Version& now) {
    const std::filesystem::path home = now.home();
    const auto is_needed = [&](const std::string& path) {
        return now.files.contains(path) && now.files.at(path).is_part_of_bot();
    };
    for (const auto& [path, note] : noted.files) {
        if (note.digest == FileNote::kUnsettled || (note.role == FileNote::Role::Output && !is_needed(path))) continue;
        if (fingerprint_of_file(home / path) != note.digest) return false;
    }
    return std::ranges::all_of(
        now.files, [&](const auto& file) { return !is_needed(file.first) || noted.files.contains(file.first); });
}

void require_known_files(const Version& version) {
    if (version.kind != BotProgram::Kind::Command || can_watch_files()) return;
    throw Error(
        fmt::format("this system does not tell which files {} opens, so Petri could not tell when it is another bot. "
                    "Give its source file alone, if it has one",
                    quote(version.given)));
}

}  // namespace petri
