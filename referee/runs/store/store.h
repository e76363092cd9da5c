#pragma once

// A run on disk: one SQLite file, whose tables are in schema.sql, and the logs that it names. Several processes may use
// it at once.

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "referee/runs/referee.h"
#include "referee/runs/store/database.h"
#include "referee/support/descriptor.h"
#include "referee/support/temporary_folder.h"

namespace petri {

enum class RunKind : std::uint8_t { Tournament, Tuning, League };

constexpr std::string_view kDefaultLeagueFolder = "petri-league";
constexpr std::string_view kLogsFolder = "logs";
constexpr std::string_view kSampleFolder = "sample";

constexpr int kNobody = 0;  // as the claim on an order
constexpr int kLent = -1;

// "tuning run"
std::string_view name_of(RunKind kind);

// Of the run in a folder, of any release.
std::optional<RunKind> kind_of_run_in(const std::filesystem::path& folder);

// The files that hold its results, or would.
std::vector<std::filesystem::path> files_of_run(const std::filesystem::path& folder, RunKind kind);

// Whether a run keeps, or would keep, something at `file`: a run that is stored, or one that is about to be in
// `planned`.
bool belongs_to_a_run(const std::filesystem::path& file, const std::filesystem::path& planned);

class Store : public Database {
public:
    // Make also starts a run where there is none. The folder of an earlier release is converted in order to write, and
    // a league's whenever it can be, since its logs must become files.
    enum class Access : std::uint8_t { Read, Write, Make };

    Store(const std::filesystem::path& folder, RunKind kind, Access access);

    // Of whichever kind it is.
    explicit Store(const std::filesystem::path& folder, Access access = Access::Read);

    const std::filesystem::path& folder() const { return folder_; }
    RunKind kind() const { return kind_; }
    std::string identity() const { return text("SELECT identity FROM run"); }
    bool is_batch() const { return number("SELECT is_batch FROM run") != 0; }
    bool has_results() const {
        return number("SELECT EXISTS (SELECT 1 FROM games WHERE fault = '') OR EXISTS (SELECT 1 FROM pairs)") != 0;
    }

    // Its own folder, unless the logs of an earlier release had to be put elsewhere.
    std::filesystem::path place_of_logs() const { return unpacked_logs_ ? unpacked_logs_->path() : folder_; }
    void put_logs_elsewhere() { unpacked_logs_ = std::make_shared<TemporaryFolder>(); }
    const std::shared_ptr<TemporaryFolder>& unpacked_logs() const { return unpacked_logs_; }

    std::map<int, Conditions> all_conditions() const;  // by their ids
    int id_of(const Conditions& conditions) const;     // 0 if there have been no such
    int latest_conditions() const { return static_cast<int>(number("SELECT latest_conditions FROM run")); }
    std::optional<Conditions> conditions() const;      // the latest
    int use_conditions(const Conditions& conditions);  // they are the latest from now on

    // Gets ready for many games. Throws Error if another process is playing a run that only one can.
    void begin_playing();

    // A number for this process to mark its orders with. Others can tell whether it still runs, even after kill -9.
    int take_claim();
    bool is_alive(int claim) const;

private:
    std::filesystem::path file() const;
    void open(bool writes, bool may_convert);
    void make_tables();
    bool set_lock(int byte, short type, bool waits);

    std::filesystem::path folder_;
    RunKind kind_;
    Descriptor locks_;
    std::shared_ptr<TemporaryFolder> unpacked_logs_;
    int claim_ = 0;
};

}  // namespace petri
