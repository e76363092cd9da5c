#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "referee/cli/output_check.h"
#include "referee/cli/subcommands.h"
#include "referee/games/cellularena/replay/position_lines.h"
#include "referee/games/cellularena/review/game_shelf.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {
namespace {

struct ExportOptions {
    std::vector<std::string> paths;
    std::string output = "-";
    bool with_inputs = false;
};

// A run prefers the logs of lost games, which would mislead whoever learns from them unawares.
void warn_of_games_without_logs(const GameShelf& shelf) {
    std::int64_t seats = 0;
    for (const auto& [name, tallies] : shelf.results) {
        for (const auto& [opponent, tally] : tallies) seats += tally.games();
    }
    const std::int64_t unlogged = seats / 2 - std::ranges::count(shelf.games, false, &ShelvedGame::is_copy);
    if (unlogged <= 0) return;
    log_warning(
        fmt::format("left out {} with no log, so the rest may be mostly losses; a tournament with --logs all "
                    "keeps every log",
                    count_of(unlogged, "game")));
}

std::optional<Playback> playback_to_export(const ShelvedGame& game) {
    try {
        return Playback(game.load(), game.file);
    } catch (const Error& error) {
        log_warning(std::string("skipped: ") + error.what());
        return std::nullopt;
    }
}

void run_export(const ExportOptions& options) {
    const GameShelf shelf = shelve(options.paths);
    for (const std::string& problem : shelf.problems) log_warning("skipped: " + problem);
    std::vector<std::string> inputs = options.paths;
    for (const auto* games : {&shelf.games, &shelf.uncounted}) {
        for (const ShelvedGame& game : *games) inputs.push_back(game.file);
    }
    check_outputs({{"-o", options.output}}, inputs, {});
    warn_of_games_without_logs(shelf);

    int games = 0;
    std::int64_t positions = 0;
    write_in_pieces(options.output, [&](const WritePiece& write) {
        for (const ShelvedGame& game : shelf.games) {
            throw_if_interrupted();
            const std::optional<Playback> playback = game.is_copy ? std::nullopt : playback_to_export(game);
            if (!playback) continue;
            const std::string lines = position_lines(*playback, {game.id, game.names}, options.with_inputs);
            write(lines);
            ++games;
            positions += std::ranges::count(lines, '\n');
        }
        if (games == 0) throw Error("there is no log of a finished game of Cellularena to export");
    });
    log_info(fmt::format("Exported {} of {}.", count_of(positions, "position"), count_of(games, "game")));
}

}  // namespace

void add_export(CommandLine& line) {
    const auto options = std::make_shared<ExportOptions>();
    Subcommand command = line.add("export", "Write the positions, moves and results of games as JSON Lines",
                                  "petri export results -o positions.jsonl");
    command.texts("FILE_OR_DIR", options->paths, "",
                  "A log, a replay from CodinGame, a folder of those, or a stored run");
    command.text("-o,--output", options->output, "FILE", "Where to write them");
    command.flag("--inputs", options->with_inputs, "Add each position as the text that a bot reads");
    command.on_run([options] {
        run_export(*options);
        return kExitDone;
    });
}

}  // namespace petri
