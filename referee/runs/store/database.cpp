#include "referee/runs/store/database.h"

#include <SQLiteCpp/Backup.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>

#include "referee/support/error.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr int kLockPatienceMs = 60'000;  // with another process that is writing

std::string uri_of(const std::filesystem::path& file) {
    return "file://" +
           with_replaced(with_replaced(with_replaced(absolute(file).string(), "%", "%25"), "?", "%3F"), "#", "%23");
}

// Processes share the write-ahead log through memory, which a network folder cannot give them.
bool is_on_local_disk(const std::filesystem::path& file) {
    constexpr std::array<std::uint32_t, 8> kLocal{
        0xEF53 /* ext */,      0x58465342 /* XFS */,   0x9123683E /* Btrfs */,   0x2FC12FC1 /* ZFS */,
        0xF2F52010 /* F2FS */, 0x01021994 /* tmpfs */, 0x794C7630 /* overlay */, 0xCA451A4E /* bcachefs */};
    struct statfs system{};
    return statfs(file.c_str(), &system) == 0 &&
           std::ranges::count(kLocal, static_cast<std::uint32_t>(system.f_type)) > 0;
}

// Through SQLite's own descriptor: closing another would drop all this process's locks on the file.
bool expects_write_ahead_log(SQLite::Database& connection) {
    constexpr int kPlaceInHeader = 18;
    sqlite3_file* file = nullptr;
    sqlite3_file_control(connection.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    char format = 0;
    file->pMethods->xRead(file, &format, 1, kPlaceInHeader);
    return format == 2;
}

}  // namespace

void Database::connect(const std::string& address, int flags) {
    prepared_.clear();
    guarded([&] {
        connection_ =
            std::make_unique<SQLite::Database>(address, flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, kLockPatienceMs);
    });
}

void Database::open_file(const std::filesystem::path& file, Use use) {
    name_ = file;
    connect(uri_of(file), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    const std::filesystem::path log = weakly_canonical(file).string() + "-wal";
    const bool has_log = exists(log);
    const bool expects_log = expects_write_ahead_log(*connection_);

    // A log that the file does not expect was left by a killed run, before a backup was copied over that.
    std::error_code is_left;
    if (has_log && !expects_log) remove(log, is_left);

    // To read such a file SQLite would make a log, for which there may be no room, or no right.
    is_taken_as_still_ = is_left || (use == Use::Read && expects_log && !has_log);
    if (is_taken_as_still_) connect(uri_of(file) + "?immutable=1", SQLITE_OPEN_READONLY);
    turns_log_off_ = use == Use::Write;
}

void Database::open_temporary(const std::string& name) {
    close();
    turns_log_off_ = is_taken_as_still_ = false;
    name_ = name;
    connect("", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
}

void Database::write_ahead() {
    execute_script("PRAGMA cache_size = -256");  // in kB: games are added at the tables' ends
    if (!is_on_local_disk(name_)) return;
    execute_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000; SELECT count(*) "
        "FROM sqlite_master");
}

// This fails, and does no harm, while another process has it open.
void Database::close() {
    prepared_.clear();
    if (connection_ && turns_log_off_)
        sqlite3_exec(connection_->getHandle(), "PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE", nullptr,
                     nullptr, nullptr);
    connection_.reset();
}

void Database::move_to(const std::filesystem::path& file) {
    Database target;
    target.open_file(file, Use::Write);
    target.guarded([&] {
        if (SQLite::Backup(*target.connection_, *connection_).executeStep() != SQLITE_DONE)
            throw SQLite::Exception("another process has it locked");
    });
    target.close();
    open_file(file, Use::Write);
}

void Database::execute_script(const std::string& sql) {
    guarded([&] { connection_->exec(sql); });
}

void Database::write(const std::function<void()>& work) {
    in_transaction("BEGIN IMMEDIATE", [&] {
        int has_moved = 0;
        sqlite3_file_control(connection_->getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
        if (has_moved != 0) throw Error(name_ + " was moved, deleted or replaced by something else during the run");
        work();
    });
}

void Database::in_transaction(const char* begin, const std::function<void()>& work) const {
    guarded([&] {
        if (sqlite3_get_autocommit(connection_->getHandle()) == 0) {  // it is within another
            work();
            return;
        }
        connection_->exec(begin);
        try {
            work();
            connection_->exec("COMMIT");
        } catch (...) {
            sqlite3_exec(connection_->getHandle(), "ROLLBACK", nullptr, nullptr, nullptr);
            throw;
        }
    });
}

void Database::guarded(const std::function<void()>& work) const {
    const std::scoped_lock lock(mutex_);
    try {
        work();
    } catch (const SQLite::Exception& failure) {
        const int code = failure.getErrorCode() & 0xFF;
        if (code == SQLITE_CORRUPT || code == SQLITE_CONSTRAINT) fail_as_damaged("its parts do not fit together");
        if (code == SQLITE_FULL || code == SQLITE_IOERR)
            throw Error(fmt::format("cannot read or write {}: is the disk full?", name_));
        throw Error(fmt::format("{}: {}", name_, failure.what()));
    }
}

void Database::fail_as_damaged(std::string_view cause) const {
    throw Error(
        fmt::format("{} is damaged: {}. To restore a backup, put its whole folder in this one's place", name_, cause));
}

}  // namespace petri
