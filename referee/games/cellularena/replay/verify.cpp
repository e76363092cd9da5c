#include "referee/games/cellularena/replay/verify.h"

#include <fmt/format.h>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/support/text.h"

namespace petri {
namespace {

// Compares one thing after another, and keeps the first pair that differs.
class Differences {
public:
    template <typename T>
    void compare(const std::string& what, const T& recorded, const T& replayed) {
        if (recorded != replayed) note(fmt::format("{}: recorded {}, replayed {}", what, recorded, replayed));
    }

    void note(const std::string& difference) {
        if (!first_) first_ = difference;
    }

    const std::optional<std::string>& first() const { return first_; }

private:
    std::optional<std::string> first_;
};

template <typename Numbers>
std::string spaced(const Numbers& numbers) {
    return fmt::format("{}", fmt::join(numbers, " "));
}

std::string fate_of(const std::string& reason) { return reason.empty() ? "as played" : "as skipped"; }

void compare_player(const PlayerTurn& recorded, const Playback& playback, int turn, int seat,
                    Differences& differences) {
    const PlayerTurn& replayed = playback.played(turn, seat);
    const std::string whose = fmt::format("turn {}, player {}'s ", turn, seat);
    const std::vector<std::string>& lines = recorded.answer.lines;
    if (recorded.answer.status == Status::Ok) {
        differences.compare(whose + "number of commands", static_cast<int>(lines.size()),
                            playback.lines_wanted(turn, seat));
    }
    differences.compare(whose + "status", name_of(recorded.answer.status), name_of(replayed.answer.status));
    for (std::size_t i = 0; i < lines.size(); ++i) {
        differences.compare(whose + quote(lines[i]), fate_of(recorded.skipped[i]), fate_of(replayed.skipped[i]));
    }
    differences.compare(whose + "stock", spaced(recorded.stock.amounts), spaced(replayed.stock.amounts));
    differences.compare(whose + "organs", recorded.organs, replayed.organs);
}

void compare_outcomes(const std::optional<Outcome>& recorded, const std::optional<Outcome>& replayed,
                      Differences& differences) {
    const auto ending = [](const std::optional<Outcome>& outcome) {
        return outcome ? name_of(outcome->ending) : "none";
    };
    differences.compare("the ending", ending(recorded), ending(replayed));
    if (!recorded || !replayed) return;
    differences.compare("the scores", spaced(recorded->scores), spaced(replayed->scores));
    differences.compare("the tie-break", recorded->tie_break, replayed->tie_break);
}

std::string field_text(const JsonValue& object, std::string_view key) {
    const auto value = object.find(key);
    if (!value) return "null";
    return value->is_number() ? fmt::format("{}", value->number()) : shortened(value->dump(), 40);
}

}  // namespace

std::optional<std::string> first_difference(const MatchLog& recorded, const Playback& playback) {
    Differences differences;
    const MatchSetup& setup = recorded.setup;
    if (setup.seed && setup.league && map_text(generate_map(*setup.seed, *setup.league)) != playback.log().map) {
        differences.note(fmt::format("the map is not that of seed {} in league {}", *setup.seed, *setup.league));
    }
    int turn = playback.start();
    for (const TurnRecord& record : recorded.turns) {
        if (++turn > playback.last_turn()) {
            differences.note(fmt::format("turn {} is recorded, but the game ended on turn {}", turn, turn - 1));
            break;
        }
        differences.compare("a turn's number", record.number, turn);
        for (const int seat : kSeats) compare_player(record.players[seat], playback, turn, seat, differences);
        if (!record.board.empty() && record.board != playback.log().turns[turn - playback.start() - 1].board) {
            differences.note(fmt::format("turn {}: its commands leave another board than the one recorded", turn));
        }
    }
    compare_outcomes(recorded.outcome, playback.log().outcome, differences);
    return differences.first();
}

std::optional<std::string> difference_in_result(const JsonValue& log_file, const Playback& playback) {
    const auto recorded = log_file.find("result");
    if (!recorded) return std::nullopt;
    const JsonValue replayed = JsonValue::parse(result_text(playback.log()), "the replayed result");
    Differences differences;
    for (const std::string key : {"seed", "league", "turns", "winner"}) {
        differences.compare("the result's " + key, field_text(*recorded, key), field_text(replayed, key));
    }
    for (const int seat : kSeats) {
        for (const std::string_view key : {"status", "organs", "skipped"}) {
            differences.compare(fmt::format("player {}'s {} in the result", seat, key),
                                field_text(recorded->at("players").items(2)[seat], key),
                                field_text(replayed.at("players").items(2)[seat], key));
        }
    }
    return differences.first();
}

std::string verification_in_words(const std::string& file, const std::optional<std::string>& difference) {
    return file + (difference ? " does not replay as recorded: " + *difference : " replays as recorded.");
}

}  // namespace petri
