#include "referee/cli/replay_puzzle.h"

#include "referee/cli/replay_output.h"
#include "referee/puzzles/puzzle_run.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {

int replay_puzzle(const JsonValue& recording, const ReplayOptions& options) {
    const PuzzleLog recorded = parse_puzzle_log(recording);
    if (options.asks_of_a_match()) {
        throw error_at(recording.file(), 0, 0, "the log of a puzzle takes only --html, --turn, --verify and --json");
    }
    PuzzleRun run(recorded);
    const Film film = film_of(run, options.turn);
    chosen_frame(film, options);  // refuses a step that there is not

    const auto difference = difference_in_result(recording, run.log());
    const int status = report_check(difference, recording.file(), options);
    if (options.verify && !difference && !options.prints_data()) print(printable(film.ending) + "\n");
    present(film, options);
    if (options.json) print(options.verify ? checked_result_text(run.log(), difference) : result_text(run.log()));
    return status;
}

}  // namespace petri
