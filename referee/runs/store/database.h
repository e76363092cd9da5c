#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace petri {

// Gives the columns of a query's row, from left to right. Arguments in braces are evaluated in that order.
class Row {
public:
    explicit Row(SQLite::Statement& statement) : statement_(statement) {}

    int integer() { return next().getInt(); }
    std::int64_t integer64() { return next().getInt64(); }
    std::string text() { return next().getString(); }
    SQLite::Column next() { return statement_.getColumn(column_++); }

    template <typename Number>
    std::optional<Number> maybe() {
        const SQLite::Column column = next();
        return column.isNull() ? std::nullopt : std::optional(static_cast<Number>(column.getInt64()));
    }

private:
    SQLite::Statement& statement_;
    int column_ = 0;
};

struct Blob {
    std::string_view bytes;
};

// An SQLite file, for any thread. Its failures are Errors that name it. The `values` are for the ?s of a statement.
class Database {
public:
    Database() = default;
    Database(const Database&) = delete;
    ~Database() { close(); }

    enum class Use : std::uint8_t { Read, Write };

    // No other process may be opening it to write meanwhile.
    void open_file(const std::filesystem::path& file, Use use);

    // It goes when it is closed. `name` is for messages.
    void open_temporary(const std::string& name);

    // While its write-ahead log is on, a change outlives the process at once, with no wait for the disk. That is for
    // the length of a run: without the log, the file is whole by itself, and reading it needs no room.
    void write_ahead();

    // Whether it is read with no lock, on the promise that nobody writes meanwhile.
    bool is_taken_as_still() const { return is_taken_as_still_; }

    // Replaces all that the file holds, or none of it, and opens that in place of this.
    void move_to(const std::filesystem::path& file);

    template <typename... Values>
    void for_each_row(const std::string& sql, const std::function<void(Row)>& visit, const Values&... values) const {
        guarded([&] {
            SQLite::Statement statement = query(sql, values...);
            while (statement.executeStep()) visit(Row(statement));
        });
    }

    // The first column of the last row, or 0.
    template <typename... Values>
    std::int64_t number(const std::string& sql, const Values&... values) const {
        std::int64_t result = 0;
        for_each_row(sql, [&](Row row) { result = row.integer64(); }, values...);
        return result;
    }

    // The same, or "".
    template <typename... Values>
    std::string text(const std::string& sql, const Values&... values) const {
        std::string result;
        for_each_row(sql, [&](Row row) { result = row.text(); }, values...);
        return result;
    }

    // Returns how many rows it changed.
    template <typename... Values>
    int execute(const std::string& sql, const Values&... values) {
        int changes = 0;
        guarded([&] {
            SQLite::Statement& statement = prepared_.try_emplace(sql, *connection_, sql).first->second;
            statement.tryReset();
            bind_all(statement, values...);
            changes = statement.exec();
        });
        return changes;
    }

    void execute_script(const std::string& sql);

    // All of `work` or none of it, with other writers kept out.
    void write(const std::function<void()>& work);

    // `work` sees the file as it was at one moment.
    void read(const std::function<void()>& work) const { in_transaction("BEGIN", work); }

    // To be stepped through within read(), beside another.
    template <typename... Values>
    SQLite::Statement query(const std::string& sql, const Values&... values) const {
        SQLite::Statement statement(*connection_, sql);
        bind_all(statement, values...);
        return statement;
    }

    [[noreturn]] void fail_as_damaged(std::string_view cause) const;

private:
    template <typename... Values>
    static void bind_all([[maybe_unused]] SQLite::Statement& statement, const Values&... values) {
        [[maybe_unused]] int index = 0;
        (bind(statement, ++index, values), ...);
    }
    static void bind(SQLite::Statement& statement, int index, const auto& value) { statement.bind(index, value); }
    static void bind(SQLite::Statement& statement, int index, const Blob& blob) {
        statement.bind(index, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
    }
    template <typename Value>
    static void bind(SQLite::Statement& statement, int index, const std::optional<Value>& value) {
        value ? statement.bind(index, *value) : statement.bind(index);
    }

    void connect(const std::string& address, int flags);
    void close();
    void guarded(const std::function<void()>& work) const;
    void in_transaction(const char* begin, const std::function<void()>& work) const;

    std::string name_;
    std::unique_ptr<SQLite::Database> connection_;
    std::map<std::string, SQLite::Statement> prepared_;
    mutable std::recursive_mutex mutex_;
    bool turns_log_off_ = false;
    bool is_taken_as_still_ = false;
};

}  // namespace petri
