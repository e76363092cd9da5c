#pragma once

#include <array>
#include <optional>

#include "referee/games/cellularena/replay/playback.h"
#include "referee/process/answerer.h"

namespace petri {

// Where a forked game leaves its log.
struct Fork {
    Playback playback;
    int turn = 0;                              // the last that is kept
    std::array<std::optional<Move>, 2> moves;  // in place of a bot's, on the next

    // The game as it stood there, for the players of `setup` to go on with.
    RecordedGame game_for(MatchSetup setup) const;
};

// Throws Error unless `path` holds a game of Cellularena that goes on after `turn`.
Fork read_fork(const std::string& path, int turn);

// A bot that joins a forked game. Before its first answer it is fed its seat's input so far, whatever it answers to
// that, so that a bot with a memory is in the state that it was in.
class CatchingUp : public Answerer {
public:
    CatchingUp(Answerer& bot, const Fork& fork, int seat) : bot_(bot), fork_(fork), seat_(seat) {}

    Answer ask(std::string_view input, int lines, int limit_ms) override;

private:
    // Asks for an answer that will not be played, and so is given ample time.
    void feed(std::string_view input, int lines, int limit_ms, int turn);

    Answerer& bot_;
    const Fork& fork_;
    int seat_;
    bool has_caught_up_ = false;
    std::optional<Answer> failure_;  // it stands for the bot's first real answer
};

}  // namespace petri
