#include "referee/tournament/game_record.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "referee/record/match_summary.h"
#include "referee/support/error.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr std::array<std::string_view, 2> kNoYes{"no", "yes"};
constexpr std::int64_t kLargestField = std::int64_t{1} << 40;

// The one list of the columns, for writing and reading alike. The last is a word that shows a line to be whole.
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
}

struct ColumnWriter {
    bool writes_names = false;
    std::string line;

    void text(const char* name, std::string value) {
        std::ranges::replace(value, '\t', ' ');
        line += (line.empty() ? "" : "\t") + (writes_names ? name : value);
    }
    void number(const char* name, std::int64_t value, std::int64_t /*lowest*/, std::int64_t /*highest*/) {
        text(name, std::to_string(value));
    }
    void word(const char* name, auto value, std::span<const std::string_view> words) {
        text(name, std::string(words[static_cast<int>(value)]));
    }
};

struct ColumnReader {
    std::string_view rest;

    std::string_view next() {
        const std::string_view field = rest.substr(0, rest.find('\t'));
        rest.remove_prefix(std::min(field.size() + 1, rest.size()));
        return field;
    }
    [[noreturn]] static void refuse(const char* name, std::string_view field) {
        throw Error(fmt::format("the column {} cannot be {}", name, quote(field)));
    }

    void text(const char* /*name*/, std::string& value) { value = next(); }

    template <typename Number>
    void number(const char* name, Number& value, std::int64_t lowest, std::int64_t highest) {
        const std::string_view field = next();
        const auto read = parse_integer(field);
        if (!read || *read < lowest || *read > highest) refuse(name, field);
        value = static_cast<Number>(*read);
    }

    template <typename Choice>
    void word(const char* name, Choice& value, std::span<const std::string_view> words) {
        const std::string_view field = next();
        const auto found = std::ranges::find(words, field);
        if (found == words.end()) refuse(name, field);
        value = static_cast<Choice>(found - words.begin());
    }
};

std::string written(const GameRecord& record, bool names) {
    ColumnWriter writer{names};
    visit_columns(record, writer);
    return writer.line;
}

}  // namespace

GameRecord record_of(std::int64_t game, std::array<int, 2> bots, const Board& start, const MatchLog& log) {
    GameRecord record{.game = game,
                      .seed = log.setup.seed.value(),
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
                              std::llround(1000 * player.max_ms)};
    }
    if (record.ending == Ending::Forfeit) record.forfeit = ending_in_words(log);
    return record;
}

std::string record_heading() { return written({}, true); }

std::string record_line(const GameRecord& record) { return written(record, false); }

GameRecord parse_record(std::string_view line) {
    GameRecord record;
    ColumnReader reader{line};
    visit_columns(record, reader);
    if (!reader.rest.empty()) throw Error("there are too many columns");
    return record;
}

}  // namespace petri
