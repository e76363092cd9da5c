#include "referee/record/puzzle_log.h"

#include <fmt/core.h>

#include "referee/record/log_format.h"
#include "referee/support/json_reader.h"
#include "referee/support/json_writer.h"

namespace petri {
namespace {

Json both_parts_json(const Answers& answers) {
    return Json::array({value_or_null(answers.part1), value_or_null(answers.part2)});
}

Json puzzle_event_json(Puzzle puzzle, const PuzzleEvent& event) {
    Json json{{"step", event.step}, {"do", event_name(puzzle)}};
    if (puzzle == Puzzle::Immune) json["army"] = event.for_infection ? "infection" : "immune";
    if (puzzle == Puzzle::Lobby || puzzle == Puzzle::Octopus) json["cell"] = {event.cell.x, event.cell.y};
    if (puzzle == Puzzle::Immune || puzzle == Puzzle::Octopus) json["by"] = event.amount;
    if (puzzle == Puzzle::Blizzard) json["moves"] = event.moves;
    return json;
}

Json entry_json(const Entry& entry) {
    Json json{{"name", entry.name}, {"answers", Json::array()}};
    for (const Answer& answer : entry.answers) {
        Json& item =
            json["answers"].emplace_back(Json{{"lines", answer.lines}, {"ms", to_thousandth(answer.milliseconds)}});
        if (!answer.stderr_text.empty()) item["stderr"] = answer.stderr_text;
        if (answer.status == Status::Ok) continue;
        item["status"] = name_of(answer.status);
        item["problem"] = answer.problem;
    }
    return json;
}

Entry parse_entry(const JsonValue& json) {
    Entry entry{.name = json.at("name").string()};
    for (const JsonValue& item : json.at("answers").items()) entry.answers.push_back(parse_answer(item));
    return entry;
}

Json answers_json(Puzzle puzzle, const Answers& answers) {
    return {
        {"arena", name_of(puzzle)}, {"part1", value_or_null(answers.part1)}, {"part2", value_or_null(answers.part2)}};
}

}  // namespace

Json result_json(const PuzzleLog& log) {
    const PuzzleResult& result = log.result;
    Json json = answers_json(log.setup.puzzle, result.answers);
    json["steps"] = result.steps;
    json["end"] = result.ending;
    if (result.verdict && log.entry) {
        json["entrant"] = {{"status", name_of(result.verdict->status)},
                           {"passed", result.verdict->passed},
                           {"score", to_thousandth(result.verdict->score)},
                           {"asked", log.entry->answers.size()},
                           {"given", both_parts_json(result.verdict->given)},
                           {"correct", both_parts_json(result.verdict->correct)},
                           {"verdict", result.verdict->words}};
    }
    return json;
}

std::string log_text(const PuzzleLog& log) {
    const PuzzleSetup& setup = log.setup;
    Json json{{"format", kLogFormat},   {"version", kLogVersion},         {"arena", name_of(setup.puzzle)},
              {"title", setup.title},   {"input", lines_of(setup.input)}, {"options", Json::object()},
              {"script", Json::array()}};
    for (const PuzzleOption& option : kPuzzleOptions) {
        if (option.puzzle == setup.puzzle) json["options"][std::string(option.name)] = setup.options.*option.value;
    }
    for (const PuzzleEvent& event : setup.script) json["script"].push_back(puzzle_event_json(setup.puzzle, event));
    if (!setup.about.empty()) json["about"] = setup.about;
    if (log.entry) json["entrant"] = entry_json(*log.entry);
    json["result"] = result_json(log);
    return to_text(json) + "\n";
}

std::string result_text(const PuzzleLog& log) { return to_text(result_json(log)) + "\n"; }

std::string answers_text(Puzzle puzzle, const Answers& answers) {
    return to_text(answers_json(puzzle, answers)) + "\n";
}

std::string checked_result_text(const PuzzleLog& log, const std::optional<std::string>& difference) {
    Json json = result_json(log);
    json["verified"] = !difference;
    json["difference"] = value_or_null(difference);
    return to_text(json) + "\n";
}

PuzzleLog parse_puzzle_log(const JsonValue& json) {
    json.require_format(kLogFormat, kLogVersion);
    PuzzleLog log;
    PuzzleSetup& setup = log.setup;
    setup.puzzle = static_cast<Puzzle>(json.at("arena").index_in(kPuzzleNames));
    setup.source = json.file() + ": input";
    setup.title = json.at("title").string();
    if (const auto about = json.find("about")) setup.about = about->string();
    setup.input = json.at("input").joined_lines(kLargestLog);
    setup.options = read_puzzle_options(setup.puzzle, json.at("options"));
    for (const JsonValue& event : json.at("script").items()) {
        setup.script.push_back(read_puzzle_event(setup.puzzle, event, event.at("step").integer(1)));
    }
    if (const auto entrant = json.find("entrant")) log.entry = parse_entry(*entrant);
    return log;
}

std::optional<std::string> difference_in_result(const JsonValue& log_file, const PuzzleLog& replayed) {
    const Json recorded = Json::parse(log_file.at("result").dump()).flatten();
    const Json found = result_json(replayed).flatten();
    for (const auto& [path, value] : found.items()) {
        if (path == "/end" || path == "/entrant/verdict") continue;
        if (recorded.contains(path) && recorded.at(path) == value) continue;
        return fmt::format("it records result{} as {}, but the rules give {}", path,
                           recorded.contains(path) ? to_text(recorded.at(path)) : "nothing", to_text(value));
    }
    if (recorded.contains("/entrant/status") && !replayed.entry) return "it records a verdict, but no entrant";
    return std::nullopt;
}

}  // namespace petri
