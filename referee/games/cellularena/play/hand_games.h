#pragma once

// The games that a person plays against the levels. Each is an ordinary log in one folder, which is all that is
// remembered of it. Any thread may use them.

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>

#include "referee/games/cellularena/play/opponent.h"

namespace petri {

constexpr std::string_view kHumanName = "human";

struct HandSeating {
    int seat = 0;  // the person's
    int level = 1;

    bool operator==(const HandSeating&) const = default;
};

// A person's turn to answer: the board after `turn` of the game that their page shows.
struct HandTurn {
    const Playback& shown;
    int turn = 0;
    HandSeating seating;
};

class HandGames {
public:
    explicit HandGames(std::filesystem::path folder) : folder_(std::move(folder)) {}

    const std::filesystem::path& folder() const { return folder_; }
    bool holds(const std::filesystem::path& file) const { return file == path_of(file.filename()); }

    // None unless it is one of these games.
    std::optional<HandSeating> seating_of(const Playback& game) const;

    // Each of the rest returns the game as it then is. It throws Error, and then changes nothing.

    Playback start(std::int64_t seed, int league, HandSeating seating);

    // These add to a game only at the end of what its file holds, and as it is seated. Anywhere else they branch: the
    // turns go to a new file.
    Playback play(const HandTurn& at, const Move& move);
    Playback resign(const HandTurn& at);
    // From then on `level` plays for the person. It makes the first move too, if there is none.
    Playback play_out(const HandTurn& at, const std::optional<Move>& move, int level);

    // It is refused unless `shown` is all that the file holds, so no turn goes that the person has not seen.
    Playback take_back_to(const Playback& shown, int turn);

private:
    std::filesystem::path path_of(const std::filesystem::path& name) const {
        return (folder_ / name).lexically_normal();
    }
    Playback with_answer(const HandTurn& at, Answer answer);
    Playback keep_after(const HandTurn& at, MatchLog log);
    Playback keep_as_new(MatchLog log);

    const std::filesystem::path folder_;
    std::mutex mutex_;  // for the opponent, and from reading a file to writing it
    Opponent opponent_;
};

}  // namespace petri
