#include "referee/runs/run_folder.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kLogsFolder = "logs";
constexpr std::string_view kSampleFolder = "sample";

Descriptor claim_folder(const fs::path& folder) {
    std::error_code error;
    create_directories(folder, error);
    if (error) throw Error(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
    Descriptor claim(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!claim.is_open()) throw errno_error("cannot open " + folder.string());
    if (flock(claim.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw Error(folder.string() + " is in use by another petri");
    }
    return claim;
}

bool has_more_than_a_heading(const fs::path& journal) {
    if (!exists(journal)) return false;
    const std::string text = read_text(journal, 1024 * kMegabyte);
    return trimmed(text).find('\n') != std::string::npos;
}

// With no link, and no slash at its end. Empty if it cannot be told.
fs::path real_path_of(const fs::path& path) {
    std::error_code unreadable;
    const fs::path real = fs::weakly_canonical(fs::absolute(path), unreadable);
    return real.has_filename() ? real : real.parent_path();
}

bool is_leagues_file(const fs::path& file) {
    const std::string name = file.filename();
    std::error_code unreadable;
    return (name.starts_with(kLeagueFile) || name == kLeagueLockFile) &&
           exists(file.parent_path() / kLeagueFile, unreadable);
}

bool is_for_logs(const fs::path& path) { return path.filename() == kLogsFolder || path.filename() == kSampleFolder; }

// `coming` is the folder of a run that has not begun, if there is one.
bool is_runs_file(const fs::path& file, const RunFileNames& run, const fs::path& coming) {
    const bool is_log =
        is_for_logs(file.parent_path()) && file.extension() == ".json" && parse_integer(file.stem().string());
    const fs::path entry = is_log ? file.parent_path() : file;
    const std::string name = entry.filename();
    if (name != run.settings && name != run.results && name != run.notes && !is_for_logs(entry)) return false;
    std::error_code unreadable;
    return (!coming.empty() && is_inside(entry, coming)) || exists(entry.parent_path() / run.settings, unreadable);
}

}  // namespace

fs::path log_path(const fs::path& folder, std::int64_t game) {
    return folder / kLogsFolder / fmt::format("{:06}.json", game);
}

fs::path sample_path(const fs::path& folder, std::int64_t game) {
    return folder / kSampleFolder / log_path(folder, game).filename();
}

JsonValue read_run_settings(const fs::path& folder, const RunFileNames& names) {
    const auto path = folder / names.settings;
    if (!exists(path) && (exists(folder / kTuningFiles.settings) || exists(folder / kLeagueFile))) {
        throw Error(
            folder.string() +
            " holds another kind of run: `petri tune` shows a tuning run again, and `petri league show` a league");
    }
    if (!exists(path))
        throw Error(fmt::format("{} is not a {}'s folder: it has no {}", folder.string(), names.kind, names.settings));
    return JsonValue::parse(read_text(path, 4 * kMegabyte), path);
}

bool belongs_to_a_run(const fs::path& file, const fs::path& planned) {
    const fs::path real = real_path_of(file);
    if (real.empty()) return false;
    const fs::path coming = planned.empty() ? "" : real_path_of(planned);
    return real == coming || is_leagues_file(real) || is_runs_file(real, kTournamentFiles, coming) ||
           is_runs_file(real, kTuningFiles, coming);
}

RunFolder::RunFolder(const fs::path& path, const RunFileNames& names)
    : path_(path), names_(names), claim_(claim_folder(path)), has_results_(has_more_than_a_heading(results_path())) {
    if (!has_results_) remove(notes_path());
}

std::optional<JsonValue> RunFolder::stored_settings() const {
    if (!exists(path_ / names_.settings) && !exists(results_path())) return std::nullopt;
    return read_run_settings(path_, names_);
}

void RunFolder::store_settings(const std::string& text) const { write_file(path_ / names_.settings, text); }

fs::file_time_type RunFolder::began() const { return last_write_time(path_ / names_.settings); }

void RunFolder::refuse(std::string_view difference) const {
    throw Error(
        fmt::format("{} holds a different {}: {}. Choose another --out", path_.string(), names_.kind, difference));
}

}  // namespace petri
