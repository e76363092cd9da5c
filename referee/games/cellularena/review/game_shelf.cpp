#include "referee/games/cellularena/review/game_shelf.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <set>
#include <unordered_set>

#include "referee/bots/locations.h"
#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/games/cellularena/replay/playback.h"
#include "referee/games/cellularena/replay/recording.h"
#include "referee/games/transcript/transcript_json.h"
#include "referee/record/puzzle_setup.h"
#include "referee/runs/store/importer.h"
#include "referee/runs/store/same_run.h"
#include "referee/runs/store/stored_games.h"
#include "referee/runs/store/stored_versions.h"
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
    };
    struct Run {
        std::string stamp;
        std::vector<Version> versions;
        std::vector<GameInBrief> games;
        std::map<std::string, GameOutline> outlines;  // by log
        std::int64_t games_left_out = 0;
        bool is_of_cellularena = true;
        std::shared_ptr<TemporaryFolder> unpacked;
    };

    std::map<std::string, Log> logs;
    std::map<std::string, Run> runs;
};

namespace {

namespace fs = std::filesystem;

std::int64_t time_of(const fs::path& file) {
    struct stat status{};
    stat(file.c_str(), &status);
    return status.st_mtim.tv_sec;
}

// A replay from CodinGame has neither an id nor times.
std::int64_t id_of(const MatchLog& log, const JsonValue& recording) {
    const GameResult game = result_of(log);
    if (game.id != 0) return game.id;
    if (game.seats[0].times.value().first_us > 0)
        return id_of_released_game({log.setup.names[0], log.setup.names[1]}, game);
    return static_cast<std::int64_t>(std::hash<std::string>()(recording.dump()));
}

// `name_of` is given a seat.
GameOutline outline_of(const GameResult& game, const auto& name_of) {
    GameOutline outline{.seed = game.seed, .turns = game.turns, .ending = game.ending};
    for (int seat = 0; seat < game.players(); ++seat) {
        outline.places.push_back({name_of(seat), game.seats[seat].rank, game.seats[seat].score});
    }
    return outline;
}

GameOutline outline_of(const Playback& playback) {
    const MatchLog& log = playback.log();
    const auto& names = log.setup.names;
    GameOutline outline = log.outcome ? outline_of(result_of(log), [&](int seat) { return names[seat]; })
                                      : GameOutline{.places = {{names[0]}, {names[1]}}, .is_finished = false};
    outline.seed = log.setup.seed;
    outline.turns = playback.last_turn();
    return outline;
}

// On chosen maps, what a run stores as a game's seed is the number of its map.
bool is_on_chosen_maps(const Store& store) {
    if (store.kind() != RunKind::Tournament) return false;
    const std::optional<JsonValue> maps = settings_of(store).find("maps");
    return maps && !maps->items().empty();
}

// Only the games under its latest rules and clock, as in `league show`.
ShelfKeeper::Memory::Run read_run_for_shelf(const Store& store) {
    ShelfKeeper::Memory::Run run{.unpacked = store.unpacked_logs()};
    store.read([&] {
        run.versions = read_versions(store);
        run.games = games_in_brief(store, store.latest_conditions());
        const bool has_seeds = !run.games.empty() && !is_on_chosen_maps(store);
        const auto add_outline = [&](const GameResult& game) {
            GameOutline& outline = run.outlines[game.log_file] =
                outline_of(game, [&](int seat) { return run.versions.at(game.seats[seat].version).name; });
            if (!has_seeds) outline.seed.reset();
        };
        for_each_game(store, add_outline, fmt::format("log != '' AND conditions = {}", store.latest_conditions()));
        run.is_of_cellularena = store.conditions().value_or(Conditions()).choice.is_own();
        run.games_left_out = store.number("SELECT count(*) FROM games WHERE fault = ''") - std::ssize(run.games);
    });
    return run;
}

// The result is the rules', whatever the file claims.
ShelfKeeper::Memory::Log read_for_shelf(ShelvedGame game) {
    try {
        const JsonValue recording = read_recording(game.file);
        if (!fs::is_regular_file(game.file)) game.held = recording;
        game.arena = arena_of(recording);
        if (game.arena == kTranscriptArena) {
            const Transcript transcript = parse_transcript(recording);
            const GameResult result = result_of(transcript);
            game.id = result.id;
            game.outline = outline_of(result, [&](int seat) { return transcript.players[seat].name; });
            return {.game = game};
        }
        if (puzzle_named(game.arena)) return {.game = game};
        if (game.arena != kMatchArena) recording.at("arena").fail("this Petri has no arena " + quote(game.arena));
        const Playback playback(match_in(recording), game.file);
        const std::optional<Outcome>& outcome = playback.log().outcome;
        const std::optional<int> winner = outcome ? outcome->winner() : std::nullopt;
        game.names = playback.log().setup.names;
        game.outline = outline_of(playback);
        game.half_points = winner ? 2 - 2 * *winner : 1;
        if (outcome) game.id = id_of(playback.log(), recording);
        return {.game = game, .counts = outcome.has_value()};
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
            } else if (const auto kind = kind_of_run_in(path)) {
                add_run(path, real, *kind);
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
    void count(const std::array<std::string, 2>& names, int half_points) {
        ++shelf.results[names[0]][names[1]].by_half_points[half_points];
        ++shelf.results[names[1]][names[0]].by_half_points[2 - half_points];
    }

    bool is_copy(std::int64_t id) { return !ids_.insert(id).second; }

    void add_file(const std::string& file) {
        ShelfKeeper::Memory::Log& log = memory_.logs[file];
        if (const std::string stamp = stamp_of(file); log.stamp != stamp) {
            if (patience_.count() < 0) {
                ++shelf.unread;
                return;
            }
            const auto start = std::chrono::steady_clock::now();
            log = read_for_shelf({.file = file, .time = time_of(file), .stamp = stamp});
            log.stamp = stamp;
            patience_ -= std::chrono::steady_clock::now() - start;
        }
        if (!log.problem.empty()) {
            shelf.problems.push_back(log.problem);
        } else if (!log.counts) {
            shelf.uncounted.push_back(log.game);
        } else {
            ShelvedGame& game = shelf.games.emplace_back(log.game);
            game.is_copy = is_copy(game.id);
            if (!game.is_copy) count(game.names, game.half_points);
        }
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

    const ShelfKeeper::Memory::Run& known_run(const fs::path& folder, RunKind kind) {
        std::string stamp;
        for (const fs::path& file : files_of_run(folder, kind)) {
            if (is_symlink(file)) throw error_at(file.string(), 0, 0, "a link is not followed");
            if (file.extension() != ".db-shm") stamp += stamp_of(file) + "\n";  // even a reader writes to that
        }
        ShelfKeeper::Memory::Run& known = memory_.runs[folder];
        if (known.stamp != stamp) {
            known = read_run_for_shelf(Store(folder, kind, Store::Access::Read));
            known.stamp = stamp;
        }
        return known;
    }

    void add_run(const fs::path& folder, const fs::path& real, RunKind kind) {
        const ShelfKeeper::Memory::Run& run = known_run(folder, kind);
        shelf.runs.push_back({folder, kind});
        if (run.games_left_out > 0) {
            shelf.problems.push_back(fmt::format("{}: {} under other rules or clocks than its last run's",
                                                 folder.string(), count_of(run.games_left_out, "game")));
        }
        std::map<std::vector<GameInBrief::Seat>, std::int64_t> unlogged;
        for (const auto& [id, log, seats] : run.games) {
            const std::array names{run.versions.at(seats[0].version).name, run.versions.at(seats.at(1).version).name};
            const int half_points = 1 + std::clamp(seats[1].rank - seats[0].rank, -1, 1);
            const bool is_copied = is_copy(id);
            if (!is_copied && run.is_of_cellularena) count(names, half_points);
            if (log.empty() && !is_copied) ++unlogged[seats];
            if (log.empty()) continue;
            const fs::path real_log = fs::weakly_canonical(fs::absolute(log));
            if (!run.unpacked && !is_inside(real_log, real)) {
                shelf.problems.push_back(log + ": a link is not followed");
            } else if (seen_.insert(real_log).second) {
                ShelvedGame game{log, names, half_points, id, time_of(log), stamp_of(log)};
                game.is_copy = is_copied;
                game.unpacked = run.unpacked;
                game.outline = run.outlines.at(log);
                if (!run.is_of_cellularena) game.arena = kTranscriptArena;
                (run.is_of_cellularena ? shelf.games : shelf.uncounted).push_back(std::move(game));
            }
        }
        for (const auto& [seats, games] : unlogged) {
            GameOutline& outline = shelf.unlogged.emplace_back(GameOutline(), games).first;
            for (const auto& [version, rank] : seats) outline.places.push_back({run.versions.at(version).name, rank});
        }
    }

    ShelfKeeper::Memory& memory_;
    std::chrono::steady_clock::duration patience_;  // what is left of it, for reading logs
    std::set<std::string> seen_;
    std::unordered_set<std::int64_t> ids_;
};

}  // namespace

JsonValue ShelvedGame::recording() const { return held ? *held : read_recording(file); }

MatchLog ShelvedGame::load() const { return match_in(recording()); }

ShelfKeeper::ShelfKeeper() : memory_(std::make_unique<Memory>()) {}

ShelfKeeper::~ShelfKeeper() = default;

GameShelf ShelfKeeper::shelve(const std::vector<std::string>& paths, std::chrono::milliseconds patience) {
    Shelver shelver(*memory_, patience);
    for (const fs::path given : paths) {
        std::error_code unknown;
        if (given != "-" && !exists(given, unknown)) continue;
        const fs::path path = given.extension() == ".db" ? absolute(given).parent_path() : given;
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
    const auto others = std::ranges::count(shelf.uncounted, kTranscriptArena, &ShelvedGame::arena);
    if (others > 0 && shelf.games.empty())
        throw Error("this command needs Cellularena's rules, and these are logs of another game");
    if (others > 0) shelf.problems.push_back(count_of(others, "log") + " of other games than Cellularena");
    for (const ShelvedGame& log : shelf.uncounted) {
        if (log.arena == kTranscriptArena) continue;
        const std::string cause = log.arena == kMatchArena
                                      ? "this game was stopped before its end"
                                      : "this is a log of " + quote(log.arena) + ", not of Cellularena";
        shelf.problems.emplace_back(error_at(log.file, 0, 0, cause).what());
    }
    return shelf;
}

}  // namespace petri
