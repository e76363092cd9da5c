#include "referee/scenario/scenario.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "referee/games/cellularena/rules/map_file.h"
#include "referee/puzzles/puzzle.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr std::array<std::string_view, 5> kArenaNames{kPuzzleNames[0], kPuzzleNames[1], kPuzzleNames[2],
                                                      kPuzzleNames[3], kMatchArena};

struct ScenarioInput {
    std::string text;
    std::string source;
};

ScenarioInput read_input(const JsonValue& json, Scenario& scenario, std::size_t limit) {
    const auto lines = json.find("input");
    const auto file = json.find("input_file");
    if (lines.has_value() == file.has_value()) json.fail(R"(give either "input" or "input_file")");
    if (file) {
        const std::filesystem::path folder = std::filesystem::path(scenario.file).parent_path();
        const std::string& input_path = scenario.input_file =
            ((folder.empty() ? "." : folder) / file->string()).string();
        std::error_code missing;
        if (!std::filesystem::is_regular_file(input_path, missing)) file->fail("there is no file " + input_path);
        return {read_text(input_path, limit), input_path};
    }
    return {lines->joined_lines(limit), json.file() + ": input"};
}

std::vector<JsonValue> list_at(const JsonValue& json, std::string_view key) {
    const auto list = json.find(key);
    return list ? list->items() : std::vector<JsonValue>();
}

// Reads when an event or an expectation is due. The lobby's days follow its flips, and can be named as days.
class Timetable {
public:
    explicit Timetable(std::optional<int> steps_before_days = {}) : steps_before_days_(steps_before_days) {}

    int step_of(const JsonValue& entry, int earliest) const {
        constexpr int kLatest = 1'000'000'000;
        const auto day = entry.find("day");
        if (!day) return entry.at("step").integer(earliest, kLatest);
        if (!steps_before_days_) day->fail(R"(only the lobby has days; write "step")");
        if (entry.find("step")) entry.fail(R"(give either "step" or "day")");
        return *steps_before_days_ + day->integer(earliest, kLatest);
    }

    std::vector<Expectation> expectations_in(const JsonValue& json) const {
        const Unit of_cost = json.at("version").integer() == 1 ? Unit::Hundredths : Unit::Value;
        std::vector<Expectation> all;
        for (const JsonValue& entry : list_at(json, "expect")) {
            const auto step = entry.find("step");
            const bool at_end = step && step->is_string() && !entry.find("day");
            if (at_end && step->string() != "end") step->fail(R"(expected a number or "end")");
            const auto some =
                read_expectations(entry, at_end ? std::nullopt : std::optional(step_of(entry, 0)), of_cost);
            all.insert(all.end(), some.begin(), some.end());
        }
        return all;
    }

private:
    std::optional<int> steps_before_days_;
};

void read_limit(const JsonValue& limits, std::string_view key, int& milliseconds) {
    if (const auto given = limits.find(key)) milliseconds = given->integer();
}

void read_match(const JsonValue& json, Scenario& scenario) {
    const ScenarioInput input = read_input(json, scenario, kMegabyte);
    scenario.arena =
        read_match_script(parse_map(input.text, input.source), json.find("options"), list_at(json, "script"));
    scenario.expectations = Timetable().expectations_in(json);
    if (const auto limits = json.find("limits")) {
        limits->allow_only({"turn_ms", "first_turn_ms"});
        read_limit(*limits, "turn_ms", scenario.limits.turn);
        read_limit(*limits, "first_turn_ms", scenario.limits.first_turn);
    }
}

void read_puzzle(const JsonValue& json, Puzzle puzzle, Scenario& scenario) {
    ScenarioInput input = read_input(json, scenario, kLargestPuzzleInput);
    PuzzleSetup setup{puzzle, input.source, scenario.title, std::move(input.text)};
    setup.about = scenario.about;
    if (const auto options = json.find("options")) setup.options = read_puzzle_options(puzzle, *options);
    const auto routes = static_cast<int>(std::ranges::count(tidy_input(setup), '\n'));
    const Timetable timetable(puzzle == Puzzle::Lobby ? std::optional(routes) : std::nullopt);
    for (const JsonValue& event : list_at(json, "script")) {
        setup.script.push_back(read_puzzle_event(puzzle, event, timetable.step_of(event, 1)));
    }
    scenario.arena = std::move(setup);
    scenario.expectations = timetable.expectations_in(json);
    if (const auto limits = json.find("limits")) {
        limits->allow_only({"answer_ms"});
        read_limit(*limits, "answer_ms", scenario.answer_ms);
    }
}

Scenario bare_input(std::string text, const std::string& path) {
    const auto puzzle = puzzle_of_input(text);
    if (!puzzle) throw error_at(path, 0, 0, "neither a scenario, which is JSON, nor the input of a puzzle");
    const std::string title(name_of(*puzzle));
    return {.file = path,
            .title = title,
            .arena = PuzzleSetup{*puzzle, path == "-" ? "stdin" : path, title, std::move(text)},
            .is_bare_input = true};
}

}  // namespace

std::string_view Scenario::arena_name() const {
    const auto* setup = std::get_if<PuzzleSetup>(&arena);
    return setup != nullptr ? name_of(setup->puzzle) : kMatchArena;
}

Scenario read_scenario(const std::string& path) {
    const bool is_named_json = path.ends_with(".json");
    std::string text = read_text(path, is_named_json ? kMegabyte : kLargestPuzzleInput);
    if (!is_named_json && !trimmed(text).starts_with('{')) return bare_input(std::move(text), path);
    if (text.size() > kMegabyte) throw error_at(path, 0, 0, "larger than the limit of 1 MB");
    const JsonValue json = JsonValue::parse(text, path);
    json.require_format(kScenarioFormat, kScenarioVersion);
    json.allow_only({"$schema", "format", "version", "arena", "title", "about", "input", "input_file", "options",
                     "limits", "script", "expect"});
    const auto title = json.find("title");
    Scenario scenario{.file = path, .title = title ? title->string() : std::filesystem::path(path).stem().string()};
    if (const auto about = json.find("about"); about && about->is_string()) scenario.about = about->string();
    if (const auto puzzle = puzzle_named(kArenaNames[json.at("arena").index_in(kArenaNames)])) {
        read_puzzle(json, *puzzle, scenario);
    } else {
        read_match(json, scenario);
    }
    return scenario;
}

std::vector<std::string> find_scenarios(const std::vector<std::string>& paths) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        std::error_code missing;
        if (!std::filesystem::is_directory(path, missing)) {
            files.push_back(path);
            continue;
        }
        const auto before = std::ssize(files);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
            const bool hidden = entry.path().filename().string().starts_with('.');
            if (entry.path().extension() == ".json" && !hidden && !entry.is_directory()) files.push_back(entry.path());
        }
        if (std::ssize(files) == before) throw error_at(path, 0, 0, "there is no scenario (.json) in this folder");
        std::sort(files.begin() + before, files.end());
    }
    return files;
}

}  // namespace petri
