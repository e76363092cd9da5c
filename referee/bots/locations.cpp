#include "referee/bots/locations.h"

#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <sstream>
#include <vector>

#include "referee/support/error.h"
#include "referee/support/sha1.h"
#include "referee/support/temporary_folder.h"

namespace petri {
namespace {

std::string environment_value(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

bool belongs_to_system(const std::filesystem::path& path) {
    constexpr std::array kStarts{"/proc/",        "/sys/",           "/dev/",         "/etc/",       "/bin/",
                                 "/sbin/",        "/lib/",           "/lib64/",       "/usr/bin/",   "/usr/sbin/",
                                 "/usr/lib",      "/usr/share/",     "/usr/include/", "/var/cache/", "/var/lib/sss/",
                                 "/run/systemd/", "/tmp/hsperfdata_"};
    const std::string& text = path.native();
    return !text.starts_with("/dev/shm/") &&
           std::ranges::any_of(kStarts, [&](const char* start) { return text.starts_with(start); });
}

bool belongs_to_tools(const std::filesystem::path& path) {
    constexpr std::array kInTheHome{".cargo",  ".rustup", ".npm",    ".nvm",    ".pyenv",    ".sdkman",
                                    ".gradle", ".nuget",  ".dotnet", ".ccache", ".config/go"};
    constexpr std::array kInTheCache{"petri", "go-build", "ccache", "uv", "pip", "deno", "node"};
    static const std::vector<std::filesystem::path> folders = [&] {
        const std::filesystem::path home = environment_value("HOME");
        const std::filesystem::path cache = environment_value("XDG_CACHE_HOME");
        std::vector<std::filesystem::path> all;
        std::error_code unreadable;
        for (const char* name : kInTheHome) all.push_back(weakly_canonical("/" / home / name, unreadable));
        for (const char* name : kInTheCache)
            all.push_back(weakly_canonical("/" / (cache.empty() ? home / ".cache" : cache) / name, unreadable));
        std::erase(all, "");
        return all;
    }();
    // `cargo install` puts a user's own program in ~/.cargo/bin.
    return std::ranges::any_of(
        folders, [&](const auto& folder) { return is_inside(path, folder) && path.parent_path() != folder / "bin"; });
}

std::filesystem::path cache_folder() {
    if (const std::string folder = environment_value("XDG_CACHE_HOME"); !folder.empty()) return folder + "/petri";
    if (const std::string home = environment_value("HOME"); !home.empty()) return home + "/.cache/petri";
    throw Error("there is no folder for built bots: set HOME or XDG_CACHE_HOME");
}

std::filesystem::path temporary_place_for_programs() {
    const std::filesystem::path usual = canonical(std::filesystem::temp_directory_path());
    struct statvfs system{};
    const bool forbids_programs = statvfs(usual.c_str(), &system) == 0 && (system.f_flag & ST_NOEXEC) != 0;
    return forbids_programs ? cache_folder() : usual;
}

std::optional<std::filesystem::path> find_on_path(const std::string& name) {
    std::istringstream folders(environment_value("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
        auto path = std::filesystem::path(folder) / name;
        if (access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path)) return path;
    }
    return std::nullopt;
}

std::filesystem::path built_in_bot() {
    auto path = std::filesystem::read_symlink("/proc/self/exe").replace_filename("petri-bot");
    if (access(path.c_str(), X_OK) != 0) throw errno_error("cannot run the built-in bots, " + path.string());
    return path;
}

std::filesystem::path petri_sources() {
    const auto installed = std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../share/petri/source";
    return weakly_canonical(is_directory(installed) ? installed : std::filesystem::path(PETRI_CLONE));
}

std::filesystem::path cached(const std::string& key, const std::function<void(const std::filesystem::path&)>& fill) {
    auto folder = std::filesystem::absolute(cache_folder() / fingerprint_of(key));
    if (std::filesystem::exists(folder)) return folder;
    const TemporaryFolder draft(folder.parent_path());
    fill(draft.path());
    std::error_code lost_race;  // another petri has made the same
    std::filesystem::rename(draft.path(), folder, lost_race);
    return folder;
}

}  // namespace petri
