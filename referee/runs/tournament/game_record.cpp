#include "referee/runs/tournament/game_record.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/support/columns.h"

namespace petri {
namespace {

constexpr std::array<std::string_view, 2> kNoYes{"no", "yes"};
constexpr std::int64_t kLargestField = std::int64_t{1} << 40;

// The one list of the columns, for writing and reading alike. The last has a fixed length, which shows a line to be
// whole.
template <typename Record, typename Visitor>
void visit_columns(Record& record, Visitor& visit) {
    visit.number("game", record.game, 0, kLargestField);
    visit.number("seed", record.seed, INT64_MIN, INT64_MAX);
    visit.number("width", record.width, 1, 1000);
    visit.number("height", record.height, 1, 1000);
    visit.number("walls", record.walls, 0, 1'000'000);
    visit.number("sources", record.sources, 0, 1'000'000);
    visit.number("turns", record.turns, 1, 100);
    visit.word("ending", record.ending, kEndingNames);
    for (const int i : {0, 1}) {
        auto& seat = record.seats[i];
        visit.number(i == 0 ? "bot0" : "bot1", seat.bot, 0, INT32_MAX);
        visit.number(i == 0 ? "score0" : "score1", seat.score, -1, INT32_MAX);
        visit.word(i == 0 ? "status0" : "status1", seat.status, kStatusNames);
        visit.number(i == 0 ? "first_us0" : "first_us1", seat.first_us, 0, kLargestField);
        visit.number(i == 0 ? "mean_us0" : "mean_us1", seat.mean_us, 0, kLargestField);
        visit.number(i == 0 ? "max_us0" : "max_us1", seat.max_us, 0, kLargestField);
    }
    visit.text("forfeit", record.forfeit);
    visit.word("log", record.has_log, kNoYes);
    visit.number("slow0", record.seats[0].slow_turns, 0, 100);
    visit.number("slow1", record.seats[1].slow_turns, 0, 100);
    visit.number("answers", record.answers, kLeastDigest, 10 * kLeastDigest - 1);
    visit.number("starved0", record.seats[0].was_starved, 0, 1);
    visit.number("starved1", record.seats[1].was_starved, 0, 1);
}

std::string written(const GameRecord& record, bool names) {
    ColumnWriter writer{names};
    visit_columns(record, writer);
    return writer.line;
}

}  // namespace

GameRecord record_of(std::int64_t game, std::int64_t seed, std::array<int, 2> bots, const Board& start,
                     const MatchLog& log) {
    GameRecord record{.game = game,
                      .seed = seed,
                      .width = start.width(),
                      .height = start.height(),
                      .walls = static_cast<int>(std::ranges::count_if(start, &Cell::is_wall)),
                      .sources = static_cast<int>(std::ranges::count_if(start, &Cell::is_source)),
                      .turns = last_turn_of(log),
                      .ending = log.outcome.value().ending};
    for (const int seat : {0, 1}) {
        const PlayerSummary player = summary_of(log, seat);
        record.seats[seat] = {bots[seat],
                              log.outcome->scores[seat],
                              player.status,
                              std::llround(1000 * player.first_turn_ms),
                              std::llround(1000 * player.mean_ms),
                              std::llround(1000 * player.max_ms),
                              player.slow_turns,
                              player.was_starved};
    }
    record.answers = digest_of_answers(log);
    if (record.ending == Ending::Forfeit) record.forfeit = ending_in_words(log);
    return record;
}

JournalFormat record_format() { return {written({}, true), {5, 2}}; }

std::string record_line(const GameRecord& record) { return written(record, false); }

GameRecord parse_record(std::string_view line) {
    GameRecord record;
    ColumnReader reader{line};
    visit_columns(record, reader);
    reader.finish();
    return record;
}

}  // namespace petri
