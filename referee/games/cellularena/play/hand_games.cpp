#include "referee/games/cellularena/play/hand_games.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "referee/bots/locations.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/support/error.h"

namespace petri {
namespace {

constexpr int kLongestThoughtMs = 60'000;  // no level reads the clock: this is for one that has hung

MatchSetup seated(MatchSetup setup, HandSeating seating) {
    setup.limits = {0, 0};
    setup.names[seating.seat] = "human";
    setup.bots[seating.seat] = "";
    setup.names[1 - seating.seat] = fmt::format("level {}", seating.level);
    setup.bots[1 - seating.seat] = fmt::format("search --level {}", seating.level);
    return setup;
}

// A page that is left over from an earlier run must not come upon another game.
std::string new_hand_game_id() { return fmt::format("hand-{:08x}", std::random_device()()); }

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

std::optional<HandGame> HandGames::find(const std::string& id) const {
    const std::scoped_lock lock(games_mutex_);
    const auto game = std::ranges::find(games_, id, &HandGame::id);
    return game == games_.end() ? std::nullopt : std::optional(*game);
}

std::vector<HandGame> HandGames::all() const {
    const std::scoped_lock lock(games_mutex_);
    return {games_.rbegin(), games_.rend()};
}

HandGame HandGames::start(std::int64_t seed, int league, HandSeating seating) {
    const RecordedGame game(generate_map(seed, league), seated({seed, league}, seating));
    return keep({new_hand_game_id(), seating}, game.log());
}

HandGame HandGames::play(const std::string& id, const Playback& playback, int turn, HandSeating seating,
                         const Move& move) {
    RecordedGame game = playback.fork_after(turn, seated(playback.log().setup, seating));
    std::array<Answer, 2> answers;
    answers[seating.seat] = {texts_of(move)};
    const std::scoped_lock lock(opponent_mutex_);
    answers[1 - seating.seat] = opponent_.answer(playback, turn, 1 - seating.seat, seating.level);
    game.play(answers);

    const std::optional<HandGame> known = find(id);
    if (!known || known->seating != seating) return keep({new_hand_game_id(), seating, turn}, game.log());
    return keep({id, seating, std::min(turn, known->taken_over_after)}, game.log());
}

HandGame HandGames::take_back_to(HandGame game, int turn) {
    const RecordedGame shorter = game.playback->fork_after(turn, game.playback->log().setup);
    game.taken_over_after = std::min(turn, game.taken_over_after);
    return keep(std::move(game), shorter.log());
}

HandGame HandGames::keep(HandGame game, MatchLog log) {
    log.setup.first_own_turns.fill(game.taken_over_after > 0 ? game.taken_over_after + 1 : 0);
    game.playback = std::make_shared<Playback>(log, "this game");
    const std::scoped_lock lock(games_mutex_);
    if (const auto known = std::ranges::find(games_, game.id, &HandGame::id); known != games_.end()) {
        *known = game;
    } else if (games_.size() < kMostKept) {
        games_.push_back(game);
    } else {
        throw Error(fmt::format(
            "{} games have been begun by hand: save those that you want, and start petri serve again", kMostKept));
    }
    return game;
}

}  // namespace petri
