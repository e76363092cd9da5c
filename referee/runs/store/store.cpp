#include "referee/runs/store/store.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "generated/store_files.h"
#include "referee/bots/locations.h"
#include "referee/runs/store/importer.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/json_reader.h"
#include "referee/support/json_writer.h"
#include "referee/support/text.h"

namespace petri {
namespace {

namespace fs = std::filesystem;

constexpr int kApplication = 0x50'65'74'72;  // "Petr"
constexpr int kStoreVersion = 2;
constexpr std::array kRunKinds{RunKind::Tournament, RunKind::Tuning, RunKind::League};
constexpr std::array<std::string_view, 3> kStems{"tournament", "tuning", "league"};

// Bytes of the lock file. A lock ends with its process.
constexpr int kOpeningByte = 0;
constexpr int kPlayingByte = 1;
constexpr int kFirstClaim = 2;

fs::path file_of(const fs::path& folder, RunKind kind, std::string_view ending) {
    return folder / fmt::format("{}{}", kStems[static_cast<int>(kind)], ending);
}

bool holds(const fs::path& folder, RunKind kind) {
    std::error_code unreadable;
    return exists(file_of(folder, kind, ".db"), unreadable) || has_released_files(folder, kind);
}

RunKind required_kind(const fs::path& folder) {
    if (const auto kind = kind_of_run_in(folder)) return *kind;
    throw Error(folder.string() + " is not the folder of a tournament, a tuning run or a league");
}

// With no link, and no slash at its end. Empty if it cannot be told.
fs::path real_path_of(const fs::path& path) {
    std::error_code unreadable;
    const fs::path real = fs::weakly_canonical(fs::absolute(path), unreadable);
    return real.has_filename() ? real : real.parent_path();
}

// Its folder is kept as seen from the store's too, in case they are moved together.
std::string choice_text(const GameChoice& choice, const fs::path& store) {
    if (choice.is_own()) return "";
    const std::string place =
        choice.folder.empty() ? "" : fs::path(choice.folder).lexically_relative(real_path_of(store));
    return to_text({{"path", choice.path},
                    {"command", choice.command},
                    {"parameters", choice.parameters},
                    {"folder", choice.folder},
                    {"place", place}});
}

GameChoice choice_from(const std::string& text, const fs::path& store) {
    if (text.empty()) return {};
    const JsonValue json = JsonValue::parse(text, "the game in " + store.string());
    GameChoice choice{json.at("path").string(), json.at("command").string(), {}, json.at("folder").string()};
    for (const JsonValue& parameter : json.at("parameters").items()) choice.parameters.push_back(parameter.string());
    if (std::error_code gone; !choice.folder.empty() && !fs::exists(choice.folder, gone))
        choice.folder = real_path_of(store / json.at("place").string());
    return choice;
}

struct flock lock_of(int byte, short type) {
    return {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

}  // namespace

std::string_view name_of(RunKind kind) {
    return kind == RunKind::Tuning ? "tuning run" : kStems[static_cast<int>(kind)];
}

std::optional<RunKind> kind_of_run_in(const fs::path& folder) {
    const auto* kind = std::ranges::find_if(kRunKinds, [&](RunKind one) { return holds(folder, one); });
    return kind != kRunKinds.end() ? std::optional(*kind) : std::nullopt;
}

std::vector<fs::path> files_of_run(const fs::path& folder, RunKind kind) {
    std::vector<fs::path> files = released_files(folder, kind);
    for (const char* ending : {".db", ".db-wal", ".db-shm", ".db-journal", ".lock"})
        files.push_back(file_of(folder, kind, ending));
    return files;
}

bool belongs_to_a_run(const fs::path& file, const fs::path& planned) {
    const auto is_for_logs = [](const fs::path& path) {
        return path.filename() == kLogsFolder || path.filename() == kSampleFolder;
    };
    const fs::path real = real_path_of(file);
    const fs::path coming = planned.empty() ? "" : real_path_of(planned);
    if (real.empty() || real == coming) return !real.empty();
    const bool is_log =
        is_for_logs(real.parent_path()) && real.extension() == ".json" && parse_integer(real.stem().string());
    const fs::path entry = is_log ? real.parent_path() : real;
    const fs::path folder = entry.parent_path();
    return std::ranges::any_of(kRunKinds, [&](RunKind kind) {
        return (is_for_logs(entry) || std::ranges::count(files_of_run(folder, kind), entry) > 0) &&
               ((!coming.empty() && is_inside(entry, coming)) || holds(folder, kind));
    });
}

Store::Store(const fs::path& folder, Access access) : Store(folder, required_kind(folder), access) {}

Store::Store(const fs::path& folder, RunKind kind, Access access) : folder_(folder), kind_(kind) {
    if (!holds(folder, kind)) {
        if (const auto other = kind_of_run_in(folder))
            throw Error(fmt::format("{} holds a {}, not a {}", folder.string(), name_of(*other), name_of(kind)));
        if (access != Access::Make) {
            throw Error(fmt::format("there is no {} in {}{}", name_of(kind), folder.string(),
                                    kind == RunKind::League ? ": `petri league add BOT` starts one" : ""));
        }
        std::error_code error;
        create_directories(folder, error);
        if (error) throw Error(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
    }
    open(access != Access::Read, kind == RunKind::League);
}

fs::path Store::file() const { return file_of(folder_, kind_, ".db"); }

void Store::open(bool writes, bool may_convert) {
    locks_ = Descriptor(::open(file_of(folder_, kind_, ".lock").c_str(),
                               O_CLOEXEC | O_NONBLOCK | (writes ? O_RDWR | O_CREAT : O_RDONLY), 0666));
    if (writes && !locks_.is_open()) throw errno_error("cannot write in " + folder_.string());
    set_lock(kOpeningByte, writes ? F_WRLCK : F_RDLCK, true);

    std::int64_t version = 0;
    if (exists(file())) {
        open_file(file(), writes ? Use::Write : Use::Read);
        version = number("PRAGMA user_version");
        if (number("SELECT count(*) FROM sqlite_master") > 0 && number("PRAGMA application_id") != kApplication)
            throw Error(fmt::format("{} is not a {} of Petri's", file().string(), name_of(kind_)));
    }
    if (version > kStoreVersion) {
        throw Error(fmt::format("{} is of version {}, and this Petri reads up to {}: upgrade it", file().string(),
                                version, kStoreVersion));
    }
    const bool is_released = has_released_files(folder_, kind_) || version == 1;
    if (version == kStoreVersion && is_released) {
        throw Error(fmt::format("{} holds both {} and an earlier release's files: move away those that you do not want",
                                folder_.string(), file().filename().string()));
    }
    if (is_released && !writes && may_convert) {
        locks_.close();
        try {
            const Store converted(folder_, kind_, Access::Write);
        } catch (const Error& error) {  // whatever is wrong with more than writing shows again
            log_detail(error.what());
        }
        open(false, false);
        return;
    }
    if (version < kStoreVersion) {
        if (is_released && writes) require_no_released_run_in(folder_, kind_);
        open_temporary(file());
        write([&] {
            make_tables();
            if (is_released) import_released(*this, writes);
        });
        if (writes) move_to(file());
        if (writes && is_released) set_released_files_aside(folder_, kind_);
    }
    if (!is_taken_as_still()) set_lock(kOpeningByte, F_UNLCK, false);
}

void Store::make_tables() {
    execute_script(std::string(embedded::kSchema));
    execute_script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplication, kStoreVersion));
    execute("INSERT INTO run VALUES (hex(randomblob(16)), 0, 0, '{}')");
}

std::map<int, Conditions> Store::all_conditions() const {
    std::map<int, Conditions> all;
    for_each_row("SELECT id, league, turn_ms, first_turn_ms, players, rules, choice FROM conditions", [&](Row row) {
        const int id = row.integer();
        all[id] = {
            row.integer(), {row.integer(), row.integer()}, row.integer(), row.text(), choice_from(row.text(), folder_)};
        if (all[id].players < 2 || all[id].players > kMostPlayers) fail_as_damaged("its games have no players");
    });
    return all;
}

std::optional<Conditions> Store::conditions() const {
    const std::map<int, Conditions> all = all_conditions();
    const auto latest = all.find(latest_conditions());
    return latest != all.end() ? std::optional(latest->second) : std::nullopt;
}

int Store::id_of(const Conditions& conditions) const {
    return static_cast<int>(number(
        "SELECT id FROM conditions WHERE league = ? AND turn_ms = ? AND first_turn_ms = ? AND players = ? AND rules = "
        "?",
        conditions.league, conditions.limits.turn, conditions.limits.first_turn, conditions.players, conditions.rules));
}

int Store::use_conditions(const Conditions& conditions) {
    write([&] {
        execute("INSERT OR IGNORE INTO conditions VALUES (NULL, ?, ?, ?, ?, ?, '')", conditions.league,
                conditions.limits.turn, conditions.limits.first_turn, conditions.players, conditions.rules);
        execute("UPDATE conditions SET choice = ? WHERE id = ?", choice_text(conditions.choice, folder_),
                id_of(conditions));
        execute("UPDATE run SET latest_conditions = ?", id_of(conditions));
    });
    return id_of(conditions);
}

void Store::begin_playing() {
    if (kind_ != RunKind::League && !set_lock(kPlayingByte, F_WRLCK, false))
        throw Error(folder_.string() + " is in use by another petri");
    set_lock(kOpeningByte, F_WRLCK, true);
    write_ahead();
    set_lock(kOpeningByte, F_UNLCK, false);
}

bool Store::set_lock(int byte, short type, bool waits) {
    const struct flock lock = lock_of(byte, type);
    return fcntl(locks_.get(), waits ? F_OFD_SETLKW : F_OFD_SETLK, &lock) == 0;
}

int Store::take_claim() {
    claim_ = static_cast<int>(kFirstClaim + std::random_device()() % 1'000'000'000);
    if (!set_lock(claim_, F_WRLCK, false)) throw errno_error("cannot lock the league in " + folder_.string());
    return claim_;
}

bool Store::is_alive(int claim) const {
    struct flock lock = lock_of(claim, F_WRLCK);
    return claim >= kFirstClaim &&
           (claim == claim_ || (fcntl(locks_.get(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK));
}

}  // namespace petri
