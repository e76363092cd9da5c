#include "referee/cli/fork_options.h"

#include "referee/cli/replay_output.h"
#include "referee/games/cellularena/replay/move.h"
#include "referee/games/cellularena/replay/recording.h"
#include "referee/games/cellularena/replay/verify.h"
#include "referee/support/error.h"

namespace petri {

void ForkOptions::add_flags(Subcommand& command) {
    command.text("--from", log, "LOG", "Play on from a logged game, once each bot has been fed it");
    command.integer("--turn", turn, 0, INT32_MAX, "The last turn of --from to keep");
    command.integer("--seat", seat, 0, 1, "The seat for --play");
    command.text("--play", play, "COMMANDS", "That seat's next answer, in place of its bot's");
}

std::optional<Fork> ForkOptions::fork() const {
    if (log.empty()) {
        if (turn || seat || play) throw Error("--turn, --seat and --play go with --from");
        return std::nullopt;
    }
    if (!turn) throw Error("--from needs --turn: the last turn to keep");
    if (seat.has_value() != play.has_value()) throw Error("--seat and --play go together");

    const JsonValue recording = read_recording(log);
    if (arena_of(recording) != kMatchArena) throw error_at(recording.file(), 0, 0, "this is not a game of Cellularena");
    const MatchLog recorded = match_in(recording);
    Fork fork{Playback(recorded, recording.file()), *turn};
    report_check(first_difference(recorded, fork.playback), recording.file(), {});
    fork.playback.require_play_after(*turn);
    if (play) fork.moves[*seat] = typed_move("--play", *play, fork.playback.position_after(*turn), *seat);
    return fork;
}

}  // namespace petri
