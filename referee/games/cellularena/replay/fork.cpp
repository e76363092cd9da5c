#include "referee/games/cellularena/replay/fork.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "referee/games/cellularena/replay/recording.h"
#include "referee/games/cellularena/replay/verify.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"

namespace petri {
namespace {

constexpr int kLeastFeedingMilliseconds = 10'000;

}  // namespace

RecordedGame Fork::game_for(MatchSetup setup) const {
    setup.seed = playback.log().setup.seed;
    setup.league = playback.log().setup.league;
    for (const int seat : kSeats) setup.first_own_turns[seat] = turn + (moves[seat] ? 2 : 1);
    return playback.fork_after(turn, std::move(setup));
}

Fork read_fork(const std::string& path, int turn) {
    const JsonValue recording = read_recording(path);
    if (arena_of(recording) != kMatchArena) throw error_at(recording.file(), 0, 0, "this is not a game of Cellularena");
    const MatchLog recorded = match_in(recording);
    Fork fork{Playback(recorded, recording.file()), turn};
    if (const auto difference = first_difference(recorded, fork.playback))
        log_warning(verification_in_words(recording.file(), difference));
    fork.playback.require_play_after(turn);
    return fork;
}

Answer CatchingUp::ask(std::string_view input, int lines, int limit_ms) {
    if (!std::exchange(has_caught_up_, true)) {
        const Playback& playback = fork_.playback;
        for (int turn = playback.start() + 1; turn <= fork_.turn; ++turn) {
            feed(playback.input(turn, seat_), playback.lines_wanted(turn, seat_), limit_ms, turn);
        }
        if (const auto& given = fork_.moves[seat_]) {
            feed(input, lines, limit_ms, fork_.turn + 1);
            return {texts_of(*given)};
        }
    }
    return failure_ ? *failure_ : bot_.ask(input, lines, limit_ms);
}

void CatchingUp::feed(std::string_view input, int lines, int limit_ms, int turn) {
    if (failure_) return;
    Answer answer = bot_.ask(input, lines, limit_ms == 0 ? 0 : std::max(limit_ms, kLeastFeedingMilliseconds));
    if (!answer.is_missing()) return;
    answer.problem += fmt::format(", when it was fed turn {}", turn);
    answer.lines.clear();
    failure_ = std::move(answer);
}

}  // namespace petri
