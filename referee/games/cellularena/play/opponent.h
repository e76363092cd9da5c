#pragma once

#include <memory>
#include <string>
#include <vector>

#include "referee/games/cellularena/replay/playback.h"
#include "referee/process/bot_process.h"

namespace petri {

// A built-in level, for a game that can be taken back. Its answer is always that of a bot which was fed the game so
// far. It remembers what it was sent, and starts again only when the game has left that line.
class Opponent {
public:
    // To the board after `turn`. Throws Error if the bot fails.
    Answer answer(const Playback& playback, int turn, int seat, int level);

private:
    struct Exchange {
        std::string input;
        Answer answer;
    };

    bool has_followed(const Playback& playback, int turn, int seat) const;

    std::unique_ptr<BotProcess> bot_;
    int level_ = 0;
    int start_ = 0;
    std::vector<Exchange> exchanges_;
};

}  // namespace petri
