#include "referee/games/cellularena/play/edition.h"

#include <fmt/core.h>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"

namespace petri {

std::string edition_of(const Playback& game) {
    return fmt::format("{}-{}", game.log().turns.size(), fingerprint_of(log_text(game.log())));
}

Playback edition_in(const Playback& now, const std::string& edition) {
    MatchLog log = now.log();
    const std::int64_t turns = parse_integer(edition.substr(0, edition.find('-'))).value_or(-1);
    if (turns >= 0 && turns < std::ssize(log.turns)) log.turns.resize(turns);
    Playback then(log, now.file());
    if (edition_of(then) != edition)
        throw StaleEdition(now.file() + " no longer holds the game that this page shows. Reload the page.");
    return then;
}

}  // namespace petri
