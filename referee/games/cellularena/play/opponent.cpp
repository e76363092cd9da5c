#include "referee/games/cellularena/play/opponent.h"

#include <fmt/core.h>

#include "referee/bots/locations.h"
#include "referee/support/error.h"

namespace petri {
namespace {

constexpr int kLongestThoughtMs = 60'000;  // no level reads the clock: this is for one that has hung

}  // namespace

bool Opponent::has_followed(const Playback& playback, int turn, int seat) const {
    for (int i = 0; i < std::ssize(exchanges_) && start_ + i <= turn; ++i) {
        if (exchanges_[i].input != playback.input(start_ + i + 1, seat)) return false;
    }
    return true;
}

Answer Opponent::answer(const Playback& playback, int turn, int seat, int level) {
    if (!bot_ || level != level_ || playback.start() != start_ || !has_followed(playback, turn, seat)) {
        bot_.reset();
        exchanges_.clear();
        level_ = level;
        start_ = playback.start();
        bot_ = std::make_unique<BotProcess>(std::vector<std::string>{built_in_bot(), "--level", std::to_string(level)},
                                            nullptr, LaunchOptions{.turns_played = start_});
    }
    for (int next = start_ + static_cast<int>(exchanges_.size()) + 1; next <= turn + 1; ++next) {
        const std::string input = playback.input(next, seat);
        const Answer answer = bot_->ask(input, playback.lines_wanted(next, seat), kLongestThoughtMs);
        if (answer.is_missing()) {
            bot_.reset();
            throw Error(fmt::format("on turn {} level {} {}", next, level, answer.problem));
        }
        exchanges_.push_back({input, answer});
    }
    return exchanges_[turn - start_].answer;
}

}  // namespace petri
