#include "referee/games/cellularena/replay/catching_up.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace petri {
namespace {

constexpr int kLeastFeedingMilliseconds = 10'000;

}  // namespace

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
