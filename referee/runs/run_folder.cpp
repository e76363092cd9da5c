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

constexpr std::string_view kLogsFolder = "logs";
constexpr std::string_view kSampleFolder = "sample";

Descriptor claim_folder(const std::filesystem::path& folder) {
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

bool has_more_than_a_heading(const std::filesystem::path& journal) {
    if (!exists(journal)) return false;
    const std::string text = read_text(journal, 1024 * kMegabyte);
    return trimmed(text).find('\n') != std::string::npos;
}

}  // namespace

std::filesystem::path log_path(const std::filesystem::path& folder, std::int64_t game) {
    return folder / kLogsFolder / fmt::format("{:06}.json", game);
}

std::filesystem::path sample_path(const std::filesystem::path& folder, std::int64_t game) {
    return folder / kSampleFolder / log_path(folder, game).filename();
}

JsonValue read_run_settings(const std::filesystem::path& folder, const RunFileNames& names) {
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

bool belongs_to_a_run(const std::filesystem::path& file, const std::filesystem::path& planned) {
    namespace fs = std::filesystem;
    std::error_code unreadable;
    const fs::path real = fs::weakly_canonical(fs::absolute(file), unreadable);
    const fs::path coming =
        planned.empty() ? "" : fs::weakly_canonical(fs::absolute(planned) / "any", unreadable).parent_path();
    if (real == coming) return true;
    const auto holds_logs = [](const std::string& name) { return name == kLogsFolder || name == kSampleFolder; };
    const bool is_log =
        holds_logs(real.parent_path().filename()) && real.extension() == ".json" && parse_integer(real.stem().string());
    const fs::path folder = is_log ? real.parent_path().parent_path() : real.parent_path();
    const std::string name = is_log ? std::string(kLogsFolder) : real.filename().string();
    if ((name.starts_with(kLeagueFile) || name == kLeagueLockFile) && exists(folder / kLeagueFile, unreadable))
        return true;
    return std::ranges::any_of(std::array{kTournamentFiles, kTuningFiles}, [&](const RunFileNames& run) {
        const bool is_runs =
            (!coming.empty() && is_inside(folder, coming)) || exists(folder / run.settings, unreadable);
        return is_runs && (name == run.settings || name == run.results || name == run.notes || holds_logs(name));
    });
}

RunFolder::RunFolder(const std::filesystem::path& path, const RunFileNames& names)
    : path_(path), names_(names), claim_(claim_folder(path)), has_results_(has_more_than_a_heading(results_path())) {
    if (!has_results_) remove(notes_path());
}

std::optional<JsonValue> RunFolder::stored_settings() const {
    if (!exists(path_ / names_.settings) && !exists(results_path())) return std::nullopt;
    return read_run_settings(path_, names_);
}

void RunFolder::store_settings(const std::string& text) const { write_file(path_ / names_.settings, text); }

std::filesystem::file_time_type RunFolder::began() const { return last_write_time(path_ / names_.settings); }

void RunFolder::refuse(std::string_view difference) const {
    throw Error(
        fmt::format("{} holds a different {}: {}. Choose another --out", path_.string(), names_.kind, difference));
}

}  // namespace petri
