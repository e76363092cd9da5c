#pragma once

#include <string>
#include <vector>

#include "referee/games/cellularena/play/adviser.h"
#include "referee/games/cellularena/play/hand_games.h"
#include "referee/games/cellularena/review/live_shelf.h"
#include "referee/games/cellularena/review/review_queue.h"
#include "referee/server/local_server.h"

namespace petri {

// Which address leads where. A request names games by their ids, and gives numbers and moves: never a path or a
// program.
//
//     GET  /   /run/ID   /review?me=NAME   /review/report?me=NAME
//     GET  /game/ID   /game/ID/seat/N   /game/ID/about   /game/ID/log   /viewer/BUILD/FILE
//     POST /review?me=NAME   /game   /game/ID/{plan,opinion,weigh,play,take-back,analyse}
class Routes {
public:
    // `place` says in words what `paths` are.
    Routes(std::vector<std::string> paths, std::string place) : place_(std::move(place)), shelf_(std::move(paths)) {}

    // Any thread may call it.
    WebReply answer(const WebRequest& request);

private:
    WebReply get(const WebRequest& request);
    WebReply post(const WebRequest& request);
    WebReply get_of_game(const std::string& id, const std::string& part);
    WebReply post_to_game(const std::string& id, const std::string& action, const JsonValue& body);
    Film film_of_game(const std::string& id, std::optional<int> reviewed_seat);
    ShelvedGame shelved_game(const std::string& id);
    std::shared_ptr<const Playback> playback_of(const std::string& id);

    std::string place_;
    LiveShelf shelf_;
    HandGames hand_games_;
    Adviser adviser_;
    ReviewQueue reviews_{shelf_};
};

}  // namespace petri
