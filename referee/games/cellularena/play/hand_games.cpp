#include "referee/games/cellularena/play/hand_games.h"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <ctime>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/play/edition.h"
#include "referee/games/cellularena/replay/recording.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/runs/game_result.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr std::string_view kLevelAsGiven = "search --level ";

MatchSetup seated(MatchSetup setup, HandSeating seating) {
    setup.limits = {0, 0};
    setup.names[seating.seat] = kHumanName;
    setup.bots[seating.seat] = "";
    setup.names[1 - seating.seat] = fmt::format("level {}", seating.level);
    setup.bots[1 - seating.seat] = fmt::format("{}{}", kLevelAsGiven, seating.level);
    return setup;
}

Playback game_in_file(const std::string& file) { return {match_in(read_recording(file)), file}; }

bool is_all_of_its_file(const Playback& shown) { return edition_of(game_in_file(shown.file())) == edition_of(shown); }

Playback written_to(const std::string& file, const MatchLog& log) {
    write_file(file, log_text(log));
    return {log, file};
}

}  // namespace

std::optional<HandSeating> HandGames::seating_of(const Playback& game) const {
    if (!holds(game.file())) return std::nullopt;
    const MatchSetup& setup = game.log().setup;
    for (const int seat : kSeats) {
        const std::string& other = setup.bots[1 - seat];
        if (setup.names[seat] != kHumanName || !setup.bots[seat].empty() || !other.starts_with(kLevelAsGiven)) continue;
        if (const auto level = parse_integer(other.substr(kLevelAsGiven.size())))
            return HandSeating{seat, static_cast<int>(*level)};
    }
    return std::nullopt;
}

Playback HandGames::start(std::int64_t seed, int league, HandSeating seating) {
    return keep_as_new(RecordedGame(generate_map(seed, league), seated({seed, league}, seating)).log());
}

Playback HandGames::play(const HandTurn& at, const Move& move) {
    const std::scoped_lock lock(mutex_);
    return keep_after(at, with_answer(at, {texts_of(move)}).log());
}

// The rules know no resigning, but a player who gives no answer forfeits.
Playback HandGames::resign(const HandTurn& at) {
    const std::scoped_lock lock(mutex_);
    return keep_after(at, with_answer(at, {.status = Status::Timeout, .problem = "resigned"}).log());
}

Playback HandGames::play_out(const HandTurn& at, const std::optional<Move>& move, int level) {
    const std::scoped_lock lock(mutex_);
    Opponent stand_in;
    const auto answer_to = [&](const Playback& game, int turn) {
        Answer answer = stand_in.answer(game, turn, at.seating.seat, level);
        answer.stderr_text = fmt::format("played out by level {}\n", level);
        return answer;
    };
    Playback game = with_answer(at, move ? Answer{texts_of(*move)} : answer_to(at.shown, at.turn));
    while (!game.log().outcome)
        game = with_answer({game, game.last_turn(), at.seating}, answer_to(game, game.last_turn()));
    return keep_after(at, game.log());
}

Playback HandGames::take_back_to(const Playback& shown, int turn) {
    const std::optional<HandSeating> seating = seating_of(shown);
    if (!seating || !shown.is_own(turn + 1, seating->seat))
        throw Error("Only a turn that was played by hand can be taken back.");
    const std::scoped_lock lock(mutex_);
    if (!is_all_of_its_file(shown)) throw StaleEdition("Nothing was taken back, since the game has later turns.");
    return written_to(shown.file(), shown.fork_after(turn, shown.log().setup).log());
}

Playback HandGames::with_answer(const HandTurn& at, Answer answer) {
    const auto& [shown, turn, seating] = at;
    RecordedGame game = shown.fork_after(turn, seated(shown.log().setup, seating));
    std::array<Answer, 2> answers;
    answers[seating.seat] = std::move(answer);
    answers[1 - seating.seat] = opponent_.answer(shown, turn, 1 - seating.seat, seating.level);
    game.play(answers);
    return {game.log(), shown.file()};
}

Playback HandGames::keep_after(const HandTurn& at, MatchLog log) {
    const auto& [shown, turn, seating] = at;
    if (seating_of(shown) == seating && turn == shown.last_turn() && is_all_of_its_file(shown))
        return written_to(shown.file(), log);
    log.setup.first_own_turns.fill(turn + 1);
    log.setup.about = fmt::format("This game branches off {} after turn {}. That game is kept.", shown.file(), turn);
    return keep_as_new(std::move(log));
}

// The name sorts by time, and the id keeps apart the games of one second, whichever server began them.
Playback HandGames::keep_as_new(MatchLog log) {
    log.setup.id = new_game_id();
    const std::string name = fmt::format("{:%Y%m%d-%H%M%S}-{:08x}.json", fmt::localtime(std::time(nullptr)),
                                         static_cast<std::uint32_t>(log.setup.id));
    try {
        return written_to(path_of(name), log);
    } catch (const Error& error) {
        throw Error(fmt::format("{}. Name another folder with petri serve --hand-games DIR.", error.what()));
    }
}

}  // namespace petri
