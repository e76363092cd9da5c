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
// program. What a game's page asks for ends in ?edition=EDITION.
//
//     GET  /   /run/ID   /review?me=NAME   /review/report?me=NAME
//     GET  /game/ID   /game/ID/seat/N   /game/ID/log   /viewer/BUILD/FILE
//     POST /review?me=NAME   /game   /game/ID/{check,plan,weigh,analyse,play,resign,play-out,take-back}
class Routes {
public:
    // `place` says in words what `paths` are.
    Routes(std::vector<std::string> paths, std::string place, const std::string& hand_folder);

    // Any thread may call it.
    WebReply answer(const WebRequest& request);

private:
    WebReply get(const WebRequest& request);
    WebReply post(const WebRequest& request);
    WebReply post_to_game(const Playback& game, const std::string& action, const JsonValue& body);
    WebReply changed_by_hand(const Playback& game);
    std::string game_page(const std::string& id, std::optional<int> reviewed_seat);
    ShelvedGame shelved_game(const std::string& id);
    Playback playback_of(const std::string& id);

    std::string place_;
    LiveShelf shelf_;
    HandGames hand_games_;
    Adviser adviser_;
    ReviewQueue reviews_{shelf_};
};

}  // namespace petri
