#include "referee/runs/league/store.h"

#include <SQLiteCpp/Transaction.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <random>

#include "generated/league_files.h"
#include "referee/support/error.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr int kLeagueApplication = 0x50'65'74'72;  // "Petr"
constexpr int kLeagueVersion = 1;
constexpr int kLockPatienceMs = 60'000;  // with another process that is writing

struct flock lock_of_claim(int claim) {
    return {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = claim, .l_len = 1};
}

bool is_read_only(const std::filesystem::path& path) { return access(path.c_str(), W_OK) != 0; }

std::string uri_of(const std::string& file) {
    return "file:" + with_replaced(with_replaced(with_replaced(file, "%", "%25"), "?", "%3F"), "#", "%23");
}

}  // namespace

LeagueStore::LeagueStore(const std::filesystem::path& folder, IfMissing if_missing) : folder_(folder) {
    std::error_code error;
    if (if_missing == IfMissing::Make) create_directories(folder, error);
    if (error) throw Error(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
    if (if_missing == IfMissing::Fail && !exists(folder / kLeagueFile)) {
        throw Error(fmt::format("there is no league in {}: `petri league add BOT` starts one", folder.string()));
    }
    if (exists(folder / kLeagueFile) && (is_read_only(folder) || is_read_only(folder / kLeagueFile))) {
        open_to_read();
    } else {
        open_to_write();
    }
}

void LeagueStore::open_to_write() {
    locks_ = Descriptor(open((folder_ / kLeagueLockFile).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!locks_.is_open()) throw errno_error("cannot open the league in " + folder_.string());
    flock(locks_.get(), LOCK_EX);  // SQLite does not wait for another process while it changes its kind of journal
    database_ = std::make_unique<SQLite::Database>(folder_ / kLeagueFile, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                   kLockPatienceMs);
    const bool is_new = number("SELECT count(*) FROM sqlite_master") == 0;
    if (!is_new) check_format();
    // A finished game then outlives the process at once, at the cost of no wait for the disk.
    database_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    if (is_new) make_tables();
    flock(locks_.get(), LOCK_UN);
}

// Where it cannot make a journal, SQLite must be promised that the file will not change. With no journal nobody has the
// league open, and our lock makes any writer wait.
void LeagueStore::open_to_read() {
    locks_ = Descriptor(open((folder_ / kLeagueLockFile).c_str(), O_RDONLY | O_CLOEXEC));
    if (locks_.is_open()) flock(locks_.get(), LOCK_SH);
    const std::string file = canonical(folder_ / kLeagueFile);
    const bool has_journal = std::filesystem::exists(file + "-wal");
    database_ = std::make_unique<SQLite::Database>(uri_of(file) + (has_journal ? "" : "?immutable=1"),
                                                   SQLite::OPEN_READONLY | SQLite::OPEN_URI, kLockPatienceMs);
    check_format();
}

void LeagueStore::check_format() const {
    const std::string file = folder_ / kLeagueFile;
    if (number("PRAGMA application_id") != kLeagueApplication) throw Error(file + " is not a league of Petri's");
    if (const std::int64_t version = number("PRAGMA user_version"); version > kLeagueVersion) {
        throw Error(fmt::format("{} is of version {}, and this Petri reads up to {}: upgrade it", file, version,
                                kLeagueVersion));
    }
}

void LeagueStore::make_tables() {
    write([&] {
        database_->exec(std::string(embedded::kLeagueSchema));
        database_->exec(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kLeagueApplication, kLeagueVersion));
        execute("INSERT INTO league VALUES (hex(randomblob(16)), 0, 0)");
    });
}

void LeagueStore::write(const std::function<void()>& work) {
    SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
    work();
    transaction.commit();
}

void LeagueStore::read(const std::function<void()>& work) const {
    const SQLite::Transaction snapshot(*database_);
    work();
}

std::string LeagueStore::identity() const { return database_->execAndGet("SELECT identity FROM league").getString(); }

std::vector<Conditions> LeagueStore::all_conditions() const {
    std::vector<Conditions> all;
    for (auto row = query("SELECT league, turn_ms, first_turn_ms, id FROM conditions"); row.executeStep();) {
        all.push_back({row.getColumn(0), {row.getColumn(1), row.getColumn(2)}, row.getColumn(3)});
    }
    return all;
}

Conditions LeagueStore::latest_conditions() const {
    const std::int64_t latest = number("SELECT latest_conditions FROM league");
    for (const Conditions& conditions : all_conditions()) {
        if (conditions.id == latest) return conditions;
    }
    return {};
}

Conditions LeagueStore::use_conditions(Conditions conditions) {
    const auto [turn, first_turn] = conditions.limits;
    write([&] {
        execute("INSERT OR IGNORE INTO conditions VALUES (NULL, ?, ?, ?)", conditions.league, turn, first_turn);
        conditions.id =
            static_cast<int>(number("SELECT id FROM conditions WHERE league = ? AND turn_ms = ? AND first_turn_ms = ?",
                                    conditions.league, turn, first_turn));
        execute("UPDATE league SET latest_conditions = ?", conditions.id);
    });
    return conditions;
}

// A claim is a lock on one byte of a file, which ends with the process.
int LeagueStore::take_claim() {
    claim_ = static_cast<int>(1 + std::random_device()() % 1'000'000'000);
    const struct flock lock = lock_of_claim(claim_);
    if (fcntl(locks_.get(), F_OFD_SETLK, &lock) != 0)
        throw errno_error("cannot lock the league in " + folder_.string());
    return claim_;
}

bool LeagueStore::is_alive(int claim) const {
    struct flock lock = lock_of_claim(claim);
    return (claim > 0 && claim == claim_) || (fcntl(locks_.get(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK);
}

void naming_the_store(const std::filesystem::path& folder, const std::function<void()>& work) {
    try {
        work();
    } catch (const SQLite::Exception& failure) {
        throw Error(fmt::format("{}: {}", (folder / kLeagueFile).string(), failure.what()));
    }
}

}  // namespace petri
