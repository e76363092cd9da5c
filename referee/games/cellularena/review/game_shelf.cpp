#include "referee/games/cellularena/review/game_shelf.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <filesystem>
#include <functional>
#include <set>
#include <unordered_set>

#include "referee/bots/locations.h"
#include "referee/games/cellularena/replay/playback.h"
#include "referee/games/cellularena/replay/recording.h"
#include "referee/record/puzzle_setup.h"
#include "referee/runs/league/fingerprints.h"
#include "referee/runs/league/stored_games.h"
#include "referee/runs/league/stored_versions.h"
#include "referee/runs/tournament/results_folder.h"
#include "referee/support/error.h"
#include "referee/support/file_stamp.h"
#include "referee/support/interrupt.h"
#include "referee/support/text.h"

namespace petri {

// By file. A stamp changes when the file does.
struct ShelfKeeper::Memory {
    struct Log {
        std::optional<std::string> stamp;  // none until it is read
        ShelvedGame game;
        bool counts = false;
        std::string problem;
        std::size_t digest = 0;
    };
    struct Results {
        std::string stamp;
        StoredTournament tournament;
    };

    std::map<std::string, Log> logs;
    std::map<std::string, Results> tournaments;
};

namespace {

namespace fs = std::filesystem;

std::int64_t time_of(const fs::path& file) {
    struct stat status{};
    stat(file.c_str(), &status);
    return status.st_mtim.tv_sec;
}

std::size_t digest_of(const std::string& text) { return std::hash<std::string>()(text); }

// The same for a tournament's record, of any version, and for its log. Two bots may well repeat a game, but not to the
// microsecond.
std::size_t digest_of(const std::array<std::string, 2>& names, const GameRecord& record) {
    std::string text = fmt::format("{}\n{}\n{} {}", names[0], names[1], record.seed, record.turns);
    for (const auto& seat : record.seats) text += fmt::format(" {} {} {}", seat.score, seat.first_us, seat.max_us);
    return digest_of(text);
}

// A replay from CodinGame has no times.
std::size_t digest_of(const Playback& playback, const JsonValue& recording) {
    const MatchLog& log = playback.log();
    const GameRecord record =
        record_of(0, log.setup.seed.value_or(0), {}, playback.position_after(playback.start()).board, log);
    return record.seats[0].first_us > 0 ? digest_of(log.setup.names, record) : digest_of(recording.dump());
}

// The result is the rules', whatever the file claims.
ShelfKeeper::Memory::Log read_for_shelf(ShelvedGame game, const std::function<JsonValue()>& read) {
    try {
        const JsonValue recording = read();
        if (game.league.empty() && !fs::is_regular_file(game.file)) game.held = recording;
        game.arena = arena_of(recording);
        if (puzzle_named(game.arena)) return {.game = game};
        if (game.arena != kMatchArena) recording.at("arena").fail("this Petri has no arena " + quote(game.arena));
        const Playback playback(match_in(recording), game.file);
        const std::optional<Outcome>& outcome = playback.log().outcome;
        const std::optional<int> winner = outcome ? outcome->winner() : std::nullopt;
        game.names = playback.log().setup.names;
        game.half_points = winner ? 2 - 2 * *winner : 1;
        return {.game = game, .counts = outcome.has_value(), .digest = outcome ? digest_of(playback, recording) : 0};
    } catch (const Error& error) {
        return {.problem = error.what()};
    }
}

// Within a folder, links are not followed: they could lead anywhere.
class Shelver {
public:
    GameShelf shelf;

    Shelver(ShelfKeeper::Memory& memory, std::chrono::milliseconds patience) : memory_(memory), patience_(patience) {}

    // `real` is the same path, absolute and with no link in it.
    void add(const fs::path& path, const fs::path& real) {
        throw_if_interrupted();
        try {
            if (!seen_.insert(real).second) return;
            if (!is_directory(path)) {
                add_file(path);
            } else if (exists(path / kTournamentFiles.settings)) {
                add_tournament(path, real);
            } else if (exists(path / kLeagueFile)) {
                add_league(path);
            } else {
                add_folder(path, real);
            }
        } catch (const Error& error) {
            shelf.problems.emplace_back(error.what());
        } catch (const fs::filesystem_error& error) {
            shelf.problems.push_back(path.string() + ": " + error.code().message());
        }
    }

private:
    static void require_no_links(const fs::path& folder, std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            if (is_symlink(folder / name)) throw error_at((folder / name).string(), 0, 0, "a link is not followed");
        }
    }

    void count(const std::array<std::string, 2>& names, int half_points) {
        ++shelf.results[names[0]][names[1]].by_half_points[half_points];
        ++shelf.results[names[1]][names[0]].by_half_points[2 - half_points];
    }

    bool is_copy(std::size_t digest) { return !digests_.insert(digest).second; }

    // Returns whether it is a game with a result, which is then the shelf's last.
    bool add_log(const ShelvedGame& game, const std::function<JsonValue()>& read) {
        ShelfKeeper::Memory::Log& log = memory_.logs[game.file];
        if (log.stamp != game.stamp) {
            if (patience_.count() < 0) {
                ++shelf.unread;
                return false;
            }
            const auto start = std::chrono::steady_clock::now();
            log = read_for_shelf(game, read);
            log.stamp = game.stamp;
            patience_ -= std::chrono::steady_clock::now() - start;
        }
        if (log.problem.empty()) {
            (log.counts ? shelf.games : shelf.uncounted).push_back(log.game);
        } else {
            shelf.problems.push_back(log.problem);
        }
        if (!log.counts) return false;
        shelf.games.back().is_copy = is_copy(log.digest);
        return true;
    }

    void add_file(const std::string& file) {
        if (!add_log({.file = file, .time = time_of(file), .stamp = stamp_of(file)},
                     [&] { return read_recording(file); }))
            return;
        if (const ShelvedGame& game = shelf.games.back(); !game.is_copy) count(game.names, game.half_points);
    }

    void add_folder(const fs::path& folder, const fs::path& real) {
        std::set<std::string> names;
        for (const auto& entry : fs::directory_iterator(folder)) {
            if (entry.is_symlink() || entry.path().filename().string().starts_with('.')) continue;
            if (entry.is_directory() ||
                (entry.is_regular_file() && upper_case(entry.path().extension().string()) == ".JSON"))
                names.insert(entry.path().filename());
        }
        for (const std::string& name : names) add((folder / name).lexically_normal(), real / name);
    }

    void add_tournament(const fs::path& folder, const fs::path& real) {
        require_no_links(folder, {kTournamentFiles.settings, kTournamentFiles.results, kTournamentFiles.notes});
        const std::string stamp =
            stamp_of(folder / kTournamentFiles.settings) + "\n" + stamp_of(folder / kTournamentFiles.results);
        ShelfKeeper::Memory::Results& known = memory_.tournaments[folder];
        if (known.stamp != stamp) known = {stamp, read_results({folder})};

        const std::vector<Contestant>& bots = known.tournament.settings.bots;
        for (const auto& [number, record] : known.tournament.games) {
            const std::array names{bots[record.seats[0].bot].name, bots[record.seats[1].bot].name};
            const bool is_copied = is_copy(digest_of(names, record));
            const auto path_of = record.has_log ? log_path : sample_path;
            if (record.has_log || (number < kSampledGames && exists(path_of(folder, number)))) {
                const fs::path log = path_of(folder, number);
                const fs::path real_log = weakly_canonical(path_of(real, number));
                if (!is_inside(real_log, real)) {
                    shelf.problems.push_back(log.string() + ": a link is not followed");
                } else if (seen_.insert(real_log).second) {
                    shelf.games.push_back({log, names, record.half_points(0), "", time_of(log), stamp_of(log)});
                    shelf.games.back().is_copy = is_copied;
                } else {
                    continue;
                }
            }
            if (!is_copied) count(names, record.half_points(0));
        }
    }

    // Only the games under its latest rules and clock, as in `league show`.
    void add_league(const fs::path& folder) {
        require_no_links(folder, {kLeagueFile, kLeagueLockFile});
        naming_the_store(folder, [&] {
            const LeagueStore store(folder);
            shelf.leagues.push_back(folder);
            const int conditions = store.latest_conditions().id;
            if (const std::int64_t others =
                    2 * store.number("SELECT count(*) FROM pairs WHERE conditions != ?", conditions);
                others > 0) {
                shelf.problems.push_back(fmt::format("{}: {} under other rules or clocks than its last run's",
                                                     folder.string(), count_of(others, "game")));
            }
            const std::set<std::string> copied = add_logs_of(store, conditions);
            store.read([&] {
                const std::vector<Version> versions = read_versions(store);
                for_each_game(store, conditions, [&](const FingerprintedGame& game) {
                    if (is_copy(game.fingerprint) || copied.contains(game.name)) return;
                    count({versions[game.versions[0]].name, versions[game.versions[1]].name}, game.half_points);
                });
            });
        });
    }

    // Returns the names of those that were on the shelf already.
    std::set<std::string> add_logs_of(const LeagueStore& store, int conditions) {
        // The store has no times. A game that is seen for the first time is no newer than its last change.
        const std::string file = store.folder() / kLeagueFile;
        std::error_code missing;
        const bool has_journal = !fs::is_empty(file + "-wal", missing);  // a reader makes an empty one
        const std::int64_t time = std::max(time_of(file), has_journal ? time_of(file + "-wal") : 0);
        const std::string identity = store.identity();
        std::set<std::string> copied;
        for (const std::string& name : names_of_logs(store, conditions)) {
            throw_if_interrupted();
            const ShelvedGame game{.file = store.folder() / "logs" / (name + ".json"),
                                   .league = store.folder(),
                                   .time = time,
                                   .stamp = identity};
            const auto read = [&] { return JsonValue::parse(log_named(store, name), game.file); };
            if (add_log(game, read) && shelf.games.back().is_copy) copied.insert(name);
        }
        return copied;
    }

    ShelfKeeper::Memory& memory_;
    std::chrono::steady_clock::duration patience_;  // what is left of it, for reading logs
    std::set<std::string> seen_;
    std::unordered_set<std::size_t> digests_;
};

}  // namespace

JsonValue ShelvedGame::recording() const {
    if (held) return *held;
    if (league.empty()) return read_recording(file);
    std::string text;
    naming_the_store(league, [&] { text = log_named(LeagueStore(league), fs::path(file).stem()); });
    return JsonValue::parse(text, file);
}

MatchLog ShelvedGame::load() const { return match_in(recording()); }

ShelfKeeper::ShelfKeeper() : memory_(std::make_unique<Memory>()) {}

ShelfKeeper::~ShelfKeeper() = default;

GameShelf ShelfKeeper::shelve(const std::vector<std::string>& paths, std::chrono::milliseconds patience) {
    Shelver shelver(*memory_, patience);
    for (const fs::path given : paths) {
        std::error_code unknown;
        if (given != "-" && !exists(given, unknown)) continue;
        const fs::path path = given.filename() == kLeagueFile ? absolute(given).parent_path() : given;
        const fs::path real = canonical(path, unknown);
        shelver.add(path, unknown ? path : real);  // a pipe has no real path
    }
    return std::move(shelver.shelf);
}

GameShelf shelve(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
        if (std::error_code unknown; path != "-" && !fs::exists(path, unknown))
            throw error_at(path, 0, 0, "there is no such file or folder");
    }
    GameShelf shelf = ShelfKeeper().shelve(paths, std::chrono::years(1));
    for (const ShelvedGame& log : shelf.uncounted) {
        const std::string cause = log.arena == kMatchArena
                                      ? "this game was stopped before its end"
                                      : "this is a log of " + quote(log.arena) + ", not of Cellularena";
        shelf.problems.emplace_back(error_at(log.file, 0, 0, cause).what());
    }
    return shelf;
}

}  // namespace petri
