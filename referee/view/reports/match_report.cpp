#include "referee/view/reports/match_report.h"

#include <fmt/core.h>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/support/text.h"
#include "referee/view/terminal_frame.h"

namespace petri {
namespace {

// The turns through `last_kept` were other bots', so these are not told of their times and skipped commands.
std::string player_in_words(MatchLog log, int seat, int last_kept) {
    for (TurnRecord& turn : log.turns) {
        if (turn.number <= last_kept) turn.players[seat] = {};
    }
    const PlayerSummary player = summary_of(log, seat);
    std::string words =
        fmt::format("Player {}, {}: {}, ", seat, log.setup.names[seat], count_of(player.organs, "organ"));
    words += log.turns.front().number <= last_kept ? fmt::format("slowest turn {:.1f} ms\n", player.times.max_ms)
                                                   : fmt::format("first turn {:.1f} ms, slowest other turn {:.1f} ms\n",
                                                                 player.times.first_ms, player.times.max_ms);
    if (player.status == Status::Timeout && log.turns.size() == 1 && log.turns[0].players[seat].answer.lines.empty()) {
        words += "  Does it end its line and flush its stdout? If it is only slow to start, raise --first-turn-ms.\n";
    }
    if (const std::string lateness = lateness_in_words(player.slow_turns, player.times.first_ms); !lateness.empty()) {
        words += fmt::format("  It {}\n", lateness);
    }
    if (player.times.was_starved) words += fmt::format("  {}\n", starvation_in_words("it", "this game"));
    for (const TurnRecord& turn : log.turns) {
        for (const std::string& reason : turn.players[seat].skipped) {
            if (reason.empty()) continue;
            return words + fmt::format("  {} skipped, the first on turn {}: {}\n",
                                       count_of(player.skipped_commands, "command"), turn.number, reason);
        }
    }
    return words;
}

}  // namespace

std::string final_board(const RecordedGame& game, bool colour) {
    Frame board = frame_of(game, {});
    board.reports.clear();
    return draw_frame(film_heading(game.log().setup), board, colour);
}

std::string match_in_words(const MatchLog& log, const std::optional<Fork>& fork, const std::string& fork_file) {
    std::string words = "\n" + result_in_words(log) + "\n";
    for (const int seat : kSeats) words += player_in_words(log, seat, fork ? fork->turn : 0);
    if (fork) words += fmt::format("Played on from turn {} of {}\n", fork->turn, fork_file);
    if (log.setup.seed && log.setup.league)
        words += fmt::format("League {}, seed {}\n", *log.setup.league, *log.setup.seed);
    return printable(words);
}

}  // namespace petri
