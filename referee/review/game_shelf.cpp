#include "referee/review/game_shelf.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "referee/league/league_table.h"
#include "referee/league/stored_games.h"
#include "referee/record/match_json.h"
#include "referee/replay/playback.h"
#include "referee/replay/recording.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"
#include "referee/support/text.h"
#include "referee/tournament/results_folder.h"

namespace petri {
namespace {

// The result is the rules', whatever the file claims.
ShelvedGame shelved(const MatchLog& log, const std::string& file) {
    const std::optional<Outcome> outcome = Playback(log, file).log().outcome;
    if (!outcome) throw error_at(file, 0, 0, "this game was stopped before its end");
    const std::optional<int> winner = outcome->winner();
    return {file, log.setup.names, winner ? 2 - 2 * *winner : 1};
}

class Shelver {
public:
    GameShelf shelf;

    void add(const std::filesystem::path& path) {
        throw_if_interrupted();
        try {
            if (!is_new(path)) return;
            if (!is_directory(path)) {
                add_file(path);
            } else if (exists(path / kTournamentFiles.settings)) {
                add_tournament(path);
            } else if (exists(path / kLeagueFile)) {
                add_league(path);
            } else {
                add_folder(path);
            }
        } catch (const Error& error) {
            shelf.problems.emplace_back(error.what());
        } catch (const std::filesystem::filesystem_error& error) {
            shelf.problems.push_back(path.string() + ": " + error.code().message());
        }
    }

private:
    bool is_new(const std::filesystem::path& path) { return seen_.insert(weakly_canonical(absolute(path))).second; }

    void count(const std::array<std::string, 2>& names, int half_points) {
        ++shelf.results[names[0]][names[1]].by_half_points[half_points];
        ++shelf.results[names[1]][names[0]].by_half_points[2 - half_points];
    }

    void add_file(const std::string& file) {
        const JsonValue recording = read_recording(file);
        if (const std::string arena = arena_of(recording); arena != kMatchArena)
            throw error_at(file, 0, 0, "this is a log of " + quote(arena) + ", not of Cellularena");
        const ShelvedGame& game = shelf.games.emplace_back(shelved(match_in(recording), file));
        count(game.names, game.half_points);
    }

    // Links are not followed: they could lead anywhere.
    void add_folder(const std::filesystem::path& folder) {
        std::set<std::filesystem::path> paths;
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            if (entry.is_symlink() || entry.path().filename().string().starts_with('.')) continue;
            if (entry.is_directory() ||
                (entry.is_regular_file() && upper_case(entry.path().extension().string()) == ".JSON"))
                paths.insert(entry.path().lexically_normal());
        }
        for (const std::filesystem::path& path : paths) add(path);
    }

    void add_tournament(const std::filesystem::path& folder) {
        const StoredTournament tournament = read_results({folder});
        for (const auto& [number, record] : tournament.games) {
            const std::vector<Contestant>& bots = tournament.settings.bots;
            const std::array names{bots[record.seats[0].bot].name, bots[record.seats[1].bot].name};
            const std::filesystem::path log = record.has_log ? log_path(folder, number) : sample_path(folder, number);
            if (record.has_log || (number < kSampledGames && exists(log))) {
                if (!is_new(log)) continue;
                shelf.games.push_back({log, names, record.half_points(0)});
            }
            count(names, record.half_points(0));
        }
    }

    // Only the games under its latest rules and clock, as in `league show`.
    void add_league(const std::filesystem::path& folder) {
        naming_the_store(folder, [&] {
            const LeagueStore store(folder);
            const LeagueTable table = table_of(store, store.latest_conditions());
            for (const LeagueRow& row : table.rows) {
                for (const auto& [other, tally] : row.against)
                    shelf.results[row.version.name][table.rows[other].version.name] += tally;
                for (const KeptLog& kept : logs_lost_by(store, row.version.number))
                    add_league_log(folder / "logs" / (kept.name + ".json"), kept.text, table.conditions);
            }
        });
    }

    void add_league_log(const std::string& file, const std::string& text, const Conditions& conditions) {
        const MatchLog log = parse_match_log(JsonValue::parse(text, file));
        if (log.setup.league != conditions.league || log.setup.limits != conditions.limits) return;
        shelf.games.emplace_back(shelved(log, file)).league_log = text;
    }

    std::set<std::filesystem::path> seen_;
};

}  // namespace

MatchLog ShelvedGame::load() const {
    return match_in(league_log.empty() ? read_recording(file) : JsonValue::parse(league_log, file));
}

GameShelf shelve(const std::vector<std::string>& paths) {
    Shelver shelver;
    for (const std::string& path : paths) {
        if (std::error_code unknown; !std::filesystem::exists(path, unknown))
            throw error_at(path, 0, 0, "there is no such file or folder");
        shelver.add(std::filesystem::path(path).filename() == kLeagueFile
                        ? std::filesystem::absolute(path).parent_path()
                        : std::filesystem::path(path));
    }
    return std::move(shelver.shelf);
}

}  // namespace petri
