#include "referee/games/sdk/sdk_game.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "generated/sdk_files.h"
#include "referee/bots/locations.h"
#include "referee/process/child_process.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/file_stamp.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

namespace fs = std::filesystem;

// The quick compiler alone, since a game's classes live for one game. The site's referees write English, in UTF-8.
constexpr std::array kJavaFlags{
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xms64m",
    "-Xmx1g",
    "-Xlog:disable",
    "-Xlog:all=error:stderr",
    "--add-opens=java.base/java.lang=ALL-UNNAMED",
    "--add-opens=java.base/java.util=ALL-UNNAMED",
    "-Dfile.encoding=UTF-8",
    "-Djava.awt.headless=true",
    "-Dguice_include_stack_traces=OFF",
    "-Dguice_bytecode_gen_option=DISABLED",
    "-Dorg.apache.commons.logging.LogFactory=org.apache.commons.logging.impl.LogFactoryImpl",
    "-Dorg.apache.commons.logging.Log=org.apache.commons.logging.impl.NoOpLog"};

std::string java_tool(const std::string& name) {
    if (const auto path = find_on_path(name)) return *path;
    throw Error(
        name == "mvn"
            ? "a game's folder is built by Maven, and mvn is not on the PATH: install the package maven, or give the "
              "game's jar"
            : fmt::format("--game needs a JDK, and {} is not on the PATH: install the package default-jdk-headless",
                          name));
}

void run_java_tool(const std::vector<std::string>& arguments, const std::string& failure, const fs::path& folder = {}) {
    const Completed run = run_to_end(arguments, {.folder = folder});
    if (!run.exit.is_success())
        throw Error(fmt::format("{}: {}", failure, shortened(trimmed(with_replaced(run.output, "\x1b[0m", "")), 2000)));
}

std::string cache_key_of_build(const std::string& build) { return "a game of the SDK: " + build; }

std::optional<fs::path> repository_of(const GameChoice& choice) {
    const fs::path path = fs::path(choice.folder) / choice.path;
    std::error_code unreadable;
    return exists(path / "pom.xml", unreadable) ? std::optional(canonical(path)) : std::nullopt;
}

std::vector<fs::path> class_path_in(const std::string& text, const fs::path& folder) {
    std::error_code unreadable;
    if (exists(folder / text, unreadable)) return {absolute(folder / text)};
    std::vector<fs::path> entries;
    std::istringstream words(text);
    for (std::string word; std::getline(words, word, ':');) {
        const fs::path path = absolute(folder / word);
        if (!word.empty() && exists(path, unreadable)) entries.push_back(path);
        if (path.filename() != "*") continue;
        std::set<fs::path> jars;
        for (const auto& entry : fs::directory_iterator(path.parent_path(), unreadable)) {
            if (entry.path().extension() == ".jar") jars.insert(entry);
        }
        entries.insert(entries.end(), jars.begin(), jars.end());
    }
    return entries;
}

// Words that change when any of the files does.
std::string stamps_of_all(const std::vector<fs::path>& paths) {
    std::string stamps;
    for (const fs::path& path : paths) {
        stamps += fmt::format("{} {}\n", path.string(), stamp_of(path));
        std::error_code not_a_folder;
        for (fs::recursive_directory_iterator
                 entry(path, fs::directory_options::follow_directory_symlink, not_a_folder),
             end;
             entry != end; ++entry) {
            if (entry->path().filename() == "node_modules") entry.disable_recursion_pending();
            stamps += fmt::format("{} {}\n", entry->path().string(), stamp_of(*entry));
        }
    }
    return stamps;
}

std::vector<fs::path> built_by_maven(const fs::path& repository, const std::string& name, const fs::path& scratch) {
    const fs::path libraries = scratch / "libraries";
    const std::string maven = java_tool("mvn");
    log_info(fmt::format("Building {} with Maven", name));
    run_java_tool({maven, "--quiet", "--batch-mode", "compile", "dependency:build-classpath", "-DincludeScope=runtime",
                   "-Dmdep.outputFile=" + libraries.string()},
                  "Maven cannot build " + name, repository);
    std::vector<fs::path> class_path{repository / "target/classes"};
    if (const std::string text(trimmed(read_text(libraries, kMegabyte))); !text.empty())
        std::ranges::copy(class_path_in(text, repository), std::back_inserter(class_path));
    return class_path;
}

// Returns the digest.
std::string pack_game(const std::vector<fs::path>& class_path, const std::string& name, const fs::path& scratch) {
    const fs::path packed = scratch / "packed";
    create_directory(packed);
    std::vector<std::string> command = java_command("Pack");
    command.push_back(packed);
    command.insert(command.end(), class_path.begin(), class_path.end());
    run_java_tool(command, fmt::format("{} is no game that was made with CodinGame's SDK", shortened(name, 200)));
    std::string build = read_text(packed / "digest", kKilobyte);
    cached(cache_key_of_build(build), [&](const fs::path& folder) {
        for (const char* part : {"game.jar", "view", "ts"}) {
            if (exists(packed / part)) rename(packed / part, folder / part);
        }
    });
    remove_all(packed);
    return build;
}

void read_players(const fs::path& file, GameConfig& config) {
    if (!exists(file)) return;
    const std::string text = read_text(file, kMegabyte);
    for (const std::string_view line : lines_of(text)) {
        const std::size_t sign = std::min(line.find_first_of("=:"), line.size());
        const std::string_view key = trimmed(line.substr(0, sign));
        const std::string_view value = trimmed(line.substr(std::min(sign + 1, line.size())));
        if (key == "type" && (upper_case(value) == "SOLO" || upper_case(value) == "OPTI"))
            throw Error(fmt::format("{}: this game is for one player, and Petri plays bot against bot", file.string()));
        if (key != "min_players" && key != "max_players") continue;
        const std::int64_t players = parse_integer(value).value_or(0);
        if (players < 1 || players > 8)
            throw Error(fmt::format("{}: {} cannot be {}", file.string(), key, quote(value)));
        (key == "min_players" ? config.fewest_players : config.most_players) = static_cast<int>(players);
    }
}

}  // namespace

SdkGame build_sdk_game(const GameChoice& choice) {
    const std::optional<fs::path> repository = repository_of(choice);
    const std::vector<fs::path> sources = repository ? std::vector{*repository / "pom.xml", *repository / "src/main"}
                                                     : class_path_in(choice.path, choice.folder);
    if (sources.empty())
        throw Error(fmt::format("--game: there is no folder, jar or class path {}", quote(choice.path)));
    java_tool("java");
    const fs::path note =
        cached(std::string(embedded::kPackJava) + stamps_of_all(sources), [&](const fs::path& folder) {
            java_tool("javac");
            write_file(folder / "build",
                       pack_game(repository ? built_by_maven(*repository, choice.path, folder) : sources, choice.path,
                                 folder));
        });
    if (auto game = known_sdk_game(read_text(note / "build", kKilobyte))) return *game;
    remove_all(note);  // a part of the cache was cleared
    return build_sdk_game(choice);
}

std::optional<SdkGame> known_sdk_game(const std::string& build) {
    const SdkGame game{absolute(cache_folder() / fingerprint_of(cache_key_of_build(build))), build};
    return exists(game.folder) ? std::optional(game) : std::nullopt;
}

std::optional<GameConfig> config_of(const GameChoice& choice, std::optional<int> league) {
    constexpr int kHighestLeague = 19;
    const std::optional<fs::path> repository = repository_of(choice);
    if (!repository) return std::nullopt;
    const auto folder_of = [&](int level) { return *repository / "config" / fmt::format("level{}", level); };
    GameConfig config;
    // A league that only the statement tells from the others has no folder until the SDK makes one.
    const fs::path statement = *repository / "config/statement_en.html.tpl";
    const std::string text = exists(statement) ? read_bytes(statement, 16 * kMegabyte) : "";
    for (int level = 1; level <= kHighestLeague; ++level) {
        if (is_directory(folder_of(level)) || text.find(fmt::format(" level{} ", level)) != std::string::npos)
            config.top_league = level;
    }
    read_players(*repository / "config/config.ini", config);
    read_players(folder_of(league.value_or(config.top_league)) / "config.ini", config);
    if (config.most_players < std::max(2, config.fewest_players) || config.fewest_players > kMostPlayers) {
        throw Error(fmt::format("{}: min_players is {} and max_players {}, but Petri seats 2 to {}",
                                (*repository / "config/config.ini").string(), config.fewest_players,
                                config.most_players, kMostPlayers));
    }
    config.most_players = std::min(config.most_players, kMostPlayers);
    return config;
}

std::vector<std::string> java_command(const std::string& main_class, const fs::path& jar) {
    const std::string java = java_tool("java");
    const std::string key =
        fmt::format("{} {} {}", stamp_of(fs::canonical(java)), embedded::kHostJava, embedded::kPackJava);
    const fs::path classes = cached(key, [](const fs::path& folder) {
        write_file(folder / "Host.java", embedded::kHostJava);
        write_file(folder / "Pack.java", embedded::kPackJava);
        run_java_tool({java_tool("javac"), "-J-XX:TieredStopAtLevel=1", "Host.java", "Pack.java"},
                      "javac cannot build Petri's host for games", folder);
    });
    std::vector<std::string> command{java};
    command.insert(command.end(), kJavaFlags.begin(), kJavaFlags.end());
    command.insert(command.end(), {"-cp", classes.string() + (jar.empty() ? "" : ":" + jar.string()), main_class});
    return command;
}

}  // namespace petri
