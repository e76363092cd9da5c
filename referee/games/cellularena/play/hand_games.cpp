#include "referee/games/cellularena/play/hand_games.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/support/error.h"

namespace petri {
namespace {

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
