// One libFuzzer program for every parser; PETRI_FUZZ_TARGET chooses which. A parser may refuse its input with a
// message. Anything else, be it another exception, a sanitizer's report or a hang, is a finding.

#include <cstdint>
#include <cstdlib>
#include <map>
#include <sstream>

#include "bot/runner/query_text.h"
#include "bot/strategy/dijkstra.h"
#include "bot/workbench/weights_file.h"
#include "bot/workbench/workbench_search.h"
#include "referee/bots/shell_words.h"
#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/games/cellularena/replay/recording.h"
#include "referee/games/cellularena/replay/verify.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/games/transcript/transcript_json.h"
#include "referee/process/line_queue.h"
#include "referee/puzzles/puzzle.h"
#include "referee/puzzles/puzzle_run.h"
#include "referee/runs/tournament/stored_tournament.h"
#include "referee/runs/tuning/parameter_file.h"
#include "referee/runs/tuning/tuning.h"
#include "referee/scenario/from_replay.h"
#include "referee/scenario/play.h"
#include "referee/support/diagnostics.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"
#include "referee/training/played_games.h"
#include "referee/view/film_json.h"
#include "referee/view/reports/report.h"
#include "referee/view/reports/transcript_report.h"
#include "referee/view/terminal_frame.h"
#include "shared/protocol/command_parser.h"
#include "shared/protocol/command_writer.h"
#include "shared/protocol/turn_input.h"
#include "tests/testing/scratch_folder.h"

namespace petri {
namespace {

const ScratchFolder& scratch() {
    static const ScratchFolder folder;
    return folder;
}

void require(bool condition) {
    if (!condition) std::abort();
}

void fuzz_command(const std::string& text) {
    if (const auto command = parse_command(text)) require(parse_command(to_text(*command)).has_value());
    LineQueue output;
    output.append(text);
    std::vector<std::string> lines;
    std::size_t size = 0;
    output.take(lines, 3, size);
    require(split_words(shell_word(text)) == std::vector{text});
    split_words(text);
}

void fuzz_turn_input(const std::string& text) {
    std::istringstream stream(text);
    Settings settings;
    const auto strategy = make_dijkstra(settings);
    TurnInput input;
    const auto has_turn = [&] {
        try {
            return read_turn(stream, input);
        } catch (const std::runtime_error&) {
            return false;  // its documented refusal
        }
    };
    while (has_turn()) strategy->play(input, {});
}

void fuzz_query(const std::string& text) {
    static Settings settings;
    static const auto analyst = make_analyst(settings);
    std::istringstream stream(text);
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    try {
        engine::Query query = engine::parse_query(lines);
        query.evaluations = query.line_turns = 2;
        analyst->analyse(query);
    } catch (const std::runtime_error&) {
        return;  // its documented refusal
    }
}

void fuzz_map(const std::string& text) {
    const std::string written = map_text(read_map(scratch().write("map", text)));
    try {
        require(map_text(parse_map(written, "written")) == written);
    } catch (const Error&) {
        std::abort();
    }
}

void show(const Film& film) {
    film_json(film);
    draw_frame(film, film.frames.back(), true, {80, 24});
}

// Our logs of every arena, and CodinGame's replays.
void fuzz_recording(const std::string& text) {
    const JsonValue json = read_recording(scratch().write("log", text));
    if (arena_of(json) == kMatchArena) {
        const MatchLog log = match_in(json);
        const Playback playback(log, "log");
        show(film_of(log, "log"));
        scenario_text(playback, {playback.start() + 1}, "");
        first_difference(log, playback);
        difference_in_result(json, playback);
    } else if (arena_of(json) == kTranscriptArena) {
        const Transcript transcript = parse_transcript(json);
        page_of(transcript);
        match_in_words(transcript);
        log_text(transcript);
    } else {
        const PuzzleLog log = parse_puzzle_log(json);
        PuzzleRun run(log);
        show(film_of(run));
        difference_in_result(json, run.log());
    }
}

// The folder of an earlier release, whose settings are the first line of `text`, and its results the rest.
std::string released_folder(const std::string& text, const std::string& settings, const std::string& results) {
    const std::size_t split = std::min(text.find('\n'), text.size());
    scratch().write(settings, text.substr(0, split));
    scratch().write(results, text.substr(split));
    return scratch().path();
}

void fuzz_results(const std::string& text) {
    std::deque<Store> parts;
    parts.emplace_back(released_folder(text, "tournament.json", "games.tsv"));
    const Standings standings = read_tournament(parts).standings(cellularena());
    report_text(standings);
    report_json(standings);
    report_page(standings, [](const GameResult&) { return ""; });
}

void fuzz_scenario(const std::string& text) {
    const ScenarioResult result = play_scenario(read_scenario(scratch().write("scenario.json", text)), {});
    std::visit([](const auto& log) { log_text(log); }, result.log);
}

void fuzz_parameters(const std::string& text) {
    const std::vector<Parameter> parameters = parse_parameters(JsonValue::parse(text, "parameters"));
    assignments(parameters, Spsa(parameters, 1).probe(0, 1));
}

void fuzz_trials(const std::string& text) {
    TuningRun::read(Store(released_folder(text, "tuning.json", "trials.tsv")));
}

// With its checksum made good too, or no changed file would get past its first line.
void fuzz_self_play(const std::string& text) {
    const std::string games = text.substr(text.find('\n') + 1);
    read_round(scratch().write("games", "petri-self-play 1 " + fingerprint_of(games) + '\n' + games));
    read_round(scratch().write("games", text));
}

void fuzz_weights(const std::string& text) {
    try {
        parse_weights(text, "weights.h");
    } catch (const std::runtime_error& refusal) {
        throw Error(refusal.what());
    }
}

// The fast solver must also agree with the plain simulation.
template <Puzzle Which>
void fuzz_puzzle(const std::string& text) {
    const PuzzleSetup setup{.puzzle = Which, .input = text, .options = {.days = 5, .steps = 5, .step_limit = 200}};
    const Answers answers = solve(setup);
    PuzzleRun run(setup, std::nullopt);
    while (!run.is_over()) run.advance();
    require(run.log().result.answers == answers);
}

auto chosen_target() {
    const std::map<std::string, void (*)(const std::string&)> targets{{"command", fuzz_command},
                                                                      {"turn-input", fuzz_turn_input},
                                                                      {"query", fuzz_query},
                                                                      {"map", fuzz_map},
                                                                      {"log", fuzz_recording},
                                                                      {"codingame", fuzz_recording},
                                                                      {"results", fuzz_results},
                                                                      {"scenario", fuzz_scenario},
                                                                      {"parameters", fuzz_parameters},
                                                                      {"trials", fuzz_trials},
                                                                      {"self-play", fuzz_self_play},
                                                                      {"weights", fuzz_weights},
                                                                      {"immune", fuzz_puzzle<Puzzle::Immune>},
                                                                      {"lobby", fuzz_puzzle<Puzzle::Lobby>},
                                                                      {"octopus", fuzz_puzzle<Puzzle::Octopus>},
                                                                      {"blizzard", fuzz_puzzle<Puzzle::Blizzard>}};
    set_verbosity(Verbosity::Quiet);
    work_in_a_million = 1000;
    const char* name = std::getenv("PETRI_FUZZ_TARGET");
    return targets.at(name != nullptr ? name : "");
}

}  // namespace
}  // namespace petri

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto target = petri::chosen_target();
    try {
        target({data, data + size});
    } catch (const petri::Error&) {
        return 0;
    }
    return 0;
}
