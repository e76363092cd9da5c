#pragma once

// A league on disk: one SQLite file, which several processes may use at once. schema.sql has its tables.

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "referee/games/cellularena/log/match_log.h"
#include "referee/runs/run_folder.h"
#include "referee/support/descriptor.h"

namespace petri {

// The rules and the clock. Games count together only if these are the same.
struct Conditions {
    int league = 5;
    TimeLimits limits;
    int id = 0;  // once stored
};

// For one thread at a time.
class LeagueStore {
public:
    enum class IfMissing : std::uint8_t { Fail, Make };

    explicit LeagueStore(const std::filesystem::path& folder, IfMissing if_missing = IfMissing::Fail);

    const std::filesystem::path& folder() const { return folder_; }

    // A statement with its ?s bound to `values`, ready to be stepped through.
    template <typename... Values>
    SQLite::Statement query(const std::string& sql, const Values&... values) const {
        SQLite::Statement statement(*database_, sql);
        [[maybe_unused]] int index = 0;
        (statement.bind(++index, values), ...);
        return statement;
    }

    template <typename... Values>
    int execute(const std::string& sql, const Values&... values) {
        return query(sql, values...).exec();
    }

    // The first column of the first row, or 0.
    template <typename... Values>
    std::int64_t number(const std::string& sql, const Values&... values) const {
        SQLite::Statement rows = query(sql, values...);
        return rows.executeStep() ? rows.getColumn(0).getInt64() : 0;
    }

    // All of `work` or none of it, with other writers kept out.
    void write(const std::function<void()>& work);

    // `work` sees the league as it was at one moment.
    void read(const std::function<void()>& work) const;

    std::string identity() const;
    bool is_batch() const { return number("SELECT is_batch FROM league") != 0; }

    std::vector<Conditions> all_conditions() const;
    Conditions latest_conditions() const;  // those of the last run
    Conditions use_conditions(Conditions conditions);

    // A number for this process to mark its orders with. Others can tell whether it still runs, even after kill -9.
    int take_claim();
    bool is_alive(int claim) const;

private:
    void open_to_write();
    void open_to_read();
    void check_format() const;
    void make_tables();

    std::filesystem::path folder_;
    Descriptor locks_;
    std::unique_ptr<SQLite::Database> database_;
    int claim_ = 0;
};

// Runs `work`, and turns the database's failures into Errors that name the league's file.
void naming_the_store(const std::filesystem::path& folder, const std::function<void()>& work);

}  // namespace petri
