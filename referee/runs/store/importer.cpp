#include "referee/runs/store/importer.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <set>

#include "referee/bots/shell_words.h"
#include "referee/runs/seeds.h"
#include "referee/runs/store/stored_games.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/support/diagnostics.h"
#include "referee/support/interrupt.h"
#include "referee/support/json_reader.h"
#include "referee/support/json_writer.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

namespace fs = std::filesystem;

enum ReleasedFile : std::uint8_t { SettingsFile, ResultsFile, NotesFile };

constexpr std::string_view kGamesHeading =
    "game seed width height walls sources turns ending bot0 score0 status0 first_us0 mean_us0 max_us0 bot1 score1 "
    "status1 first_us1 mean_us1 max_us1 forfeit log slow0 slow1 answers starved0 starved1";
constexpr std::int64_t kLargestField = std::int64_t{1} << 40;
constexpr std::size_t kDigitsOfADigest = 40;

// Version 1 knew a built-in by the bytes of petri-bot. This is how each played then.
constexpr std::array<std::array<std::string_view, 2>, 4> kVersion1Signatures{{
    {"search", "8d9ad03f2c8d47af971e070a3379f4e34113af9a"},
    {"dijkstra", "590046bcd5459d8e3b8d43f13b209a8c8518f3a3"},
    {"random", "f1ae9b4aa3af6b1cba3a6029f377528f95780da8"},
    {"wait", "7a760396de7f6aaad95d6d0d4d69309da4699211"},
}};

void know_by_version_1_play(Version& version) {
    for (const auto& [strategy, signature] : kVersion1Signatures) {
        if (strategy == version.given.substr(0, version.given.find(' ')))
            version.fingerprint = fingerprint_of_built_in(signature, split_words(version.given));
    }
}

std::int64_t id_from(const std::string& text) { return std::stoll(fingerprint_of(text).substr(0, 15), nullptr, 16); }

// A line of tab-separated columns, read from left to right. Each function throws Error.
class Columns {
public:
    Columns(std::string_view line, std::string_view heading) : line_(line), heading_(heading) {}

    // A column that the line's version lacks is "?".
    std::string_view text() {
        name_ = take(heading_, '\t');
        return field_ = name_.empty() ? "?" : take(line_, '\t');
    }
    std::optional<std::int64_t> maybe(std::int64_t lowest, std::int64_t highest) {
        const std::optional<std::int64_t> value = parse_integer(text());
        if (field_ != "?" && (!value || *value < lowest || *value > highest)) refuse();
        return value;
    }
    std::int64_t number(std::int64_t lowest, std::int64_t highest) {
        const std::optional<std::int64_t> value = maybe(lowest, highest);
        if (!value) refuse();
        return *value;
    }
    int integer(int lowest, int highest) { return static_cast<int>(number(lowest, highest)); }
    int choice(const std::vector<std::string_view>& words) {
        const auto found = std::ranges::find(words, text());
        if (found == words.end()) refuse();
        return static_cast<int>(found - words.begin());
    }
    void finish() const {
        if (!line_.empty()) throw Error("there are too many columns");
    }

private:
    static std::string_view take(std::string_view& text, char separator) {
        const std::string_view first = text.substr(0, text.find(separator));
        text.remove_prefix(std::min(first.size() + 1, text.size()));
        return first;
    }
    [[noreturn]] void refuse() const { throw Error(fmt::format("the column {} cannot be {}", name_, quote(field_))); }

    std::string_view line_;
    std::string_view heading_;
    std::string_view name_;
    std::string_view field_;
};

// Later versions only added columns at the end. A last line that kill -9 has torn is dropped.
void read_lines(const fs::path& file, std::string_view names, const std::function<void(Columns)>& read) {
    if (!exists(file)) return;
    const std::string newest = with_replaced(names, " ", "\t");
    const std::string text = read_text(file, 1024 * kMegabyte);
    std::string_view heading = newest;
    std::string_view rest = text;
    for (long number = 1; !rest.empty(); ++number) {
        const std::string_view line = take_line(rest);
        if (line.empty()) continue;
        try {
            if (newest.starts_with(line)) {
                heading = line;
            } else {
                read({line, heading});
            }
        } catch (const Error& error) {
            const std::string_view cause =
                number == 1 ? "this is not the heading that Petri wrote; has a spreadsheet saved the file?"
                            : error.what();
            if (!trimmed(rest).empty()) throw error_at(file.string(), number, 0, cause);
            log_warning(fmt::format("{}: line {} was cut short, and is dropped", file.string(), number));
        }
    }
}

constexpr std::string_view kNotesHeading = "bot path sha1 use";

// What a bot had written was not noted again, so it is taken as it is found.
void add_note(Columns line, std::vector<Version>& versions) {
    FileNotes& notes = versions[line.integer(0, static_cast<int>(versions.size()) - 1)].files;
    std::string path(line.text());
    for (std::size_t at = 0; (at = path.find('%', at)) != std::string::npos && at + 2 < path.size(); ++at) {
        unsigned char byte = 0;
        std::from_chars(&path[at + 1], &path[at + 2] + 1, byte, 16);
        path.replace(at, 3, 1, static_cast<char>(byte));
    }
    const std::string digest(line.text());
    using enum FileNote::Role;
    const FileNote::Role role = std::array{Data, Program, Output}[line.choice({"read", "run", "written"})];
    FileNote& note = notes.try_emplace(path, FileNote{role, digest}).first->second;
    if (role == Output && note.role != Program) note = {Output, std::string(FileNote::kUnsettled)};
}

std::vector<Attribute> released_measures(double width, double height, double walls, double proteins) {
    return {{"width", width}, {"height", height}, {"size", width * height}, {"walls", walls}, {"proteins", proteins}};
}

// Of "on turn 3 player 0 was late; on turn 3 player 1 exited".
std::string problem_in(std::string_view forfeit, int turn, int seat) {
    const std::string start = fmt::format("on turn {} player {} ", turn, seat);
    const std::size_t at = seat == 0 ? forfeit.find(start) : forfeit.rfind(start);
    if (at != std::string::npos) forfeit.remove_prefix(at + start.size());
    return std::string(forfeit.substr(0, forfeit.find(fmt::format("; on turn {} player 1 ", turn))));
}

void import_game(Store& store, Columns line, const std::vector<Version>& versions) {
    GameResult game{.number = line.number(0, kLargestField), .seed = line.number(INT64_MIN, INT64_MAX)};
    const int width = line.integer(1, 1000);
    const int height = line.integer(1, 1000);
    const int walls = line.integer(0, width * height);
    const int sources = line.integer(0, width * height);
    game.attributes =
        released_measures(width, height, 100.0 * walls / (width * height), 100.0 * sources / (width * height));
    game.turns = line.integer(1, 100);
    game.ending = line.text();
    std::vector<std::string> names;
    for (int seat = 0; seat < 2; ++seat) {
        game.seats.push_back({.version = line.integer(0, static_cast<int>(versions.size()) - 1),
                              .score = line.integer(-1, INT32_MAX),
                              .status = static_cast<Status>(line.choice({kStatusNames.begin(), kStatusNames.end()})),
                              .times = GameResult::Times{line.number(0, kLargestField), line.number(0, kLargestField),
                                                         line.number(0, kLargestField)}});
        names.push_back(versions[game.seats.back().version].name);
    }
    const std::string_view forfeit = line.text();
    const bool has_log = line.choice({"no", "yes"}) == 1;
    for (GameResult::Seat& seat : game.seats) seat.slow_turns = line.maybe(0, 100);
    game.answers = line.maybe(100'000'000'000'000, 999'999'999'999'999);
    for (int index = 0; GameResult::Seat & seat : game.seats) {
        if (const auto starved = line.maybe(0, 1)) seat.was_starved = *starved == 1;
        if (seat.has_forfeited()) seat.problem = problem_in(forfeit, *game.turns, index);
        ++index;
    }
    line.finish();
    game.rank_by_scores();
    game.id = id_of_released_game(names, game);

    constexpr int kSampled = 40;
    const std::string log = log_path(has_log ? kLogsFolder : kSampleFolder, game.number);
    if (add_game(store, 1, game, KeptLogs::None) &&
        (has_log || (game.number < kSampled && exists(store.folder() / log))))
        store.execute("UPDATE games SET log = ? WHERE game = ?", log, game.number);
}

void import_trial(Store& store, Columns line) {
    const std::int64_t pair = line.number(0, INT32_MAX);
    const int half_points = line.choice({"-2", "-1", "+0", "+1", "+2"});
    const std::string forfeit(line.text());
    const std::int64_t forfeits = line.maybe(0, 2).value_or(0);
    line.finish();
    store.execute("INSERT OR IGNORE INTO pairs VALUES (NULL, ?, 1, 0, 0, 0, ?, 0, ?, 0, 0, 0, 0, 0, 0)", pair,
                  half_points, forfeits);
    if (forfeits > 0) store.execute("INSERT OR IGNORE INTO attributes VALUES (2 * ?, 0, 'forfeit', ?)", pair, forfeit);
}

std::vector<Version> bots_in(const JsonValue& json, RunKind kind) {
    const bool is_tuning = kind == RunKind::Tuning;
    const bool is_first = json.require_format(is_tuning ? "petri-tuning" : "petri-tournament", is_tuning ? 2 : 3) == 1;
    std::vector<Version> versions;
    for (const JsonValue& bot : is_tuning ? std::vector{json} : json.at("bots").items()) {
        Version version{.number = static_cast<int>(versions.size()),
                        .given = is_tuning && is_first ? "" : bot.at("given").string(),
                        .fingerprint = bot.at(is_tuning ? "bot" : "fingerprint").string(),
                        .build = is_first ? "" : bot.at("build").string()};
        version.name = !is_tuning ? bot.at("name").string() : is_first ? "the bot" : version.given;
        if (is_first) know_by_version_1_play(version);
        versions.push_back(version);
    }
    if (versions.empty()) json.at("bots").fail("expected some bots");
    return versions;
}

void import_text_files(Store& store) {
    const std::vector<fs::path> files = released_files(store.folder(), store.kind());
    const JsonValue json = JsonValue::parse(read_text(files[SettingsFile], 4 * kMegabyte), files[SettingsFile]);
    std::vector<Version> versions = bots_in(json, store.kind());
    read_lines(files[NotesFile], kNotesHeading, [&](Columns line) { add_note(line, versions); });
    // Version 1 noted no files, so those that a bot has now are taken for the ones that it had.
    const auto began = std::chrono::file_clock::to_sys(exists(files[NotesFile]) ? last_write_time(files[SettingsFile])
                                                                                : fs::file_time_type::clock::now());
    for (Version& version : versions) {
        version.added = std::chrono::nanoseconds(began.time_since_epoch()).count();
        put_version(store, version);
    }

    Json settings = Json::parse(json.dump());
    for (const char* key : {"format", "version", "bots", "bot", "given", "build", "maps"}) settings.erase(key);
    for (const JsonValue& map : json.find("maps") ? json.at("maps").items() : std::vector<JsonValue>()) {
        settings["maps"].push_back(map.at("text").string());
        settings["map_files"].push_back(map.at("file").string());
    }
    store.execute("UPDATE run SET settings = ?", to_text(settings));
    store.use_conditions(
        {json.at("league").integer(1), {json.at("turn_ms").integer(), json.at("first_turn_ms").integer()}});

    if (store.kind() == RunKind::Tuning) {
        read_lines(files[ResultsFile], "trial lead forfeit forfeits", [&](Columns line) { import_trial(store, line); });
    } else {
        read_lines(files[ResultsFile], kGamesHeading, [&](Columns line) { import_game(store, line, versions); });
    }
}

void import_versions(Store& store, const Database& league) {
    std::vector<Version> versions;
    league.for_each_row("SELECT * FROM versions ORDER BY number", [&](Row row) {
        Version& version = versions.emplace_back(Version{row.integer(), row.text()});
        const auto kind = std::ranges::find(kKindNames, row.text()) - kKindNames.begin();
        version.kind = static_cast<BotProgram::Kind>(std::min(kind, std::ssize(kKindNames) - 1));
        version.given = row.text();
        const std::string digests = row.text();  // a built-in's build follows its fingerprint
        version.fingerprint = digests.substr(0, kDigitsOfADigest);
        version.build = digests.substr(version.fingerprint.size());
        version.file_name = row.text();
        version.program = row.text();
        version.code = row.text();
        version.arguments = split_words(row.text());
        version.own_file = row.maybe<int>();
        version.folder = row.text();
        version.level = row.integer();
        version.added = row.integer64();
        if (const std::string reason = row.text(); !reason.empty()) version.retired = reason;
    });
    const std::string heading = with_replaced(kNotesHeading, " ", "\t");
    league.for_each_row("SELECT note FROM file_notes ORDER BY rowid",
                        [&](Row row) { add_note({row.text(), heading}, versions); });
    for (const Version& version : versions) put_version(store, version);
    league.for_each_row("SELECT content FROM files", [&](Row row) { keep_file(store, row.text()); });
}

// Scores, turns and times were not kept, nor which bot printed a tag.
void import_league_games(Store& store, const Database& league, std::string_view table) {
    const std::string identity = store.identity();
    std::multimap<std::int64_t, Attribute> tags;
    league.for_each_row(
        fmt::format("SELECT 2 * pair + leg, name, value FROM tags WHERE pair IN (SELECT pair FROM {})", table),
        [&](Row row) {
            const std::int64_t game = row.integer64();
            tags.emplace(game, Attribute{row.text(), row.text(), 0});
        });
    std::set<std::pair<std::int64_t, int>> starved;
    if (league.number("SELECT 1 FROM sqlite_master WHERE name = 'starved'") != 0) {
        league.for_each_row("SELECT 2 * pair + leg, side FROM starved",
                            [&](Row row) { starved.insert({row.integer64(), row.integer()}); });
    }
    const std::string sql = fmt::format(R"(
        SELECT 2 * pair + leg, map, p.conditions, first, g.half_points1 = 0, g.forfeits1, g.slow_turns1,
               second, g.half_points1 = 2, g.forfeits2, g.slow_turns2, g.width, g.height, g.walls, g.proteins, log
        FROM {} AS p CROSS JOIN games AS g USING (pair) LEFT JOIN logs USING (pair, leg) ORDER BY p.rowid)",
                                        table);
    league.for_each_row(sql, [&](Row row) {
        throw_if_interrupted();
        GameResult game{
            .number = row.integer64(), .seed = map_seed(0, row.integer64()), .seats = std::vector<GameResult::Seat>(2)};
        const int conditions = row.integer();
        for (const int side : {0, 1}) {
            GameResult::Seat& seat = game.seats.at(game.seat_of_side(side)) = {row.integer(), row.integer()};
            if (row.integer() > 0) seat.status.reset();
            seat.slow_turns = row.integer();
            if (starved.contains({game.number, side})) seat.was_starved = true;
        }
        game.id = id_from(fmt::format("{} {} {} {} {}", identity, game.number, game.seed, game.seats[0].version,
                                      game.seats[1].version));
        const std::array<double, 4> board{row.next(), row.next(), row.next(), row.next()};
        game.attributes = std::apply(released_measures, board);
        for (auto [tag, end] = tags.equal_range(game.number); tag != end; ++tag) {
            const auto same_name = std::ranges::count(game.attributes, tag->second.name, &Attribute::name);
            game.attributes.emplace_back(tag->second).seat = static_cast<int>(same_name % 2);
        }
        const std::string log = row.text();
        if (log.starts_with('{'))
            game.log = log_from([&] { return fmt::format(R"({{"id":"{}",{})", game.id, log.substr(1)); });
        add_game(store, conditions, game, KeptLogs::All);
    });
}

void import_league(Store& store, bool is_to_stay) {
    Database league;
    league.open_file(store.folder() / "league.db", Database::Use::Read);
    if (!is_to_stay) store.put_logs_elsewhere();
    league.read([&] {
        league.for_each_row("SELECT * FROM league", [&](Row row) {
            const std::string identity = row.text();
            const int is_batch = row.integer();
            store.execute("UPDATE run SET identity = ?, is_batch = ?, latest_conditions = ?", identity, is_batch,
                          row.integer());
        });
        league.for_each_row("SELECT * FROM conditions", [&](Row row) {
            const std::array values{row.integer(), row.integer(), row.integer(), row.integer()};
            store.execute("INSERT INTO conditions (id, league, turn_ms, first_turn_ms) VALUES (?, ?, ?, ?)", values[0],
                          values[1], values[2], values[3]);
        });
        import_versions(store, league);
        league.for_each_row("SELECT * FROM orders", [&](Row row) {
            const std::array values{
                row.integer64(), row.integer64(), row.integer64(), row.integer64(), map_seed(0, row.integer64()),
                row.integer64()};
            std::apply([&](auto... each) { store.execute("INSERT INTO orders VALUES (?, ?, ?, ?, ?, ?)", each...); },
                       values);
        });
        store.execute("DELETE FROM sqlite_sequence WHERE name = 'orders'");
        store.execute("INSERT INTO sqlite_sequence VALUES ('orders', ?)",
                      league.number("SELECT seq FROM sqlite_sequence WHERE name = 'orders'"));
        for (const char* table : {"pairs", "orders"}) import_league_games(store, league, table);
    });
}

}  // namespace

std::vector<fs::path> released_files(const fs::path& folder, RunKind kind) {
    if (kind == RunKind::League) return {};
    if (kind == RunKind::Tuning) return {folder / "tuning.json", folder / "trials.tsv", folder / "tuning-files.tsv"};
    return {folder / "tournament.json", folder / "games.tsv", folder / "tournament-files.tsv"};
}

bool has_released_files(const fs::path& folder, RunKind kind) {
    std::error_code unreadable;
    return kind != RunKind::League && exists(released_files(folder, kind)[SettingsFile], unreadable);
}

// A league's runs locked bytes of its lock file, and the others their folder.
void require_no_released_run_in(const fs::path& folder, RunKind kind) {
    const bool is_league = kind == RunKind::League;
    const Descriptor locks(open((is_league ? folder / "league.lock" : folder).c_str(), O_RDONLY | O_CLOEXEC));
    struct flock claims{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 1};
    if (is_league ? fcntl(locks.get(), F_OFD_GETLK, &claims) == 0 && claims.l_type != F_UNLCK
                  : flock(locks.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw Error(folder.string() + " is in use by an earlier release of petri");
    }
}

void import_released(Store& store, bool is_to_stay) {
    store.kind() == RunKind::League ? import_league(store, is_to_stay) : import_text_files(store);
}

void set_released_files_aside(const fs::path& folder, RunKind kind) {
    for (const fs::path& file : released_files(folder, kind)) {
        create_directory(folder / "older");
        if (exists(file)) rename(file, folder / "older" / file.filename());
    }
}

void complete_released_versions(Store& store, std::vector<Version>& stored, const std::vector<Version>& now) {
    if (stored.size() != 1 || !stored[0].given.empty()) return;
    stored[0].name = now[0].name;
    stored[0].given = now[0].given;
    know_by_version_1_play(stored[0]);
    if (stored[0].fingerprint == now[0].fingerprint) put_version(store, stored[0]);
}

std::vector<ReleasedTrial> released_trials(const Store& store) {
    std::vector<ReleasedTrial> trials;
    store.for_each_row(R"(
        SELECT pair, half_points1, forfeits1, (SELECT value FROM attributes WHERE game = 2 * pair AND name = 'forfeit')
        FROM pairs WHERE 2 * pair NOT IN (SELECT game FROM games))",
                       [&](Row row) {
                           ReleasedTrial& trial =
                               trials.emplace_back(ReleasedTrial{row.integer64(), row.integer(), row.integer()});
                           const std::string words = row.text();  // "with a=1 b=2, on turn 3 it ..."
                           const std::size_t comma = words.find(", ");
                           if (!words.starts_with("with ") || comma == std::string::npos) return;
                           trial.forfeit_values = split_words(words.substr(5, comma - 5));
                           trial.forfeit = words.substr(comma + 2);
                       });
    return trials;
}

std::int64_t id_of_released_game(const std::vector<std::string>& names, const GameResult& game) {
    std::string text = fmt::format("{}\n{}\n{}", names.at(0), names.at(1), game.turns.value_or(0));
    for (const GameResult::Seat& seat : game.seats)
        text += fmt::format(" {} {} {}", seat.score.value_or(0), seat.times.value().first_us, seat.times->max_us);
    return id_from(text + std::to_string(game.seed));
}

}  // namespace petri
