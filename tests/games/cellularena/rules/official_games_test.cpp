// Games recorded from the official referee: both players' answers, the scores, and a hash of all that they were sent.

#include <gtest/gtest.h>

#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/games/cellularena/rules/recorded_game.h"
#include "referee/process/line_queue.h"
#include "referee/support/json_reader.h"
#include "referee/support/sha1.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

Answer next_answer(LineQueue& output, std::size_t wanted) {
    Answer answer;
    std::size_t size = 0;
    if (!output.take(answer.lines, wanted, size) || answer.lines.size() < wanted) answer.status = Status::Timeout;
    return answer;
}

void expect_same_game(const JsonValue& official) {
    RecordedGame game(generate_map(official.at("seed").seed(), official.at("league").integer()), {});
    std::array<LineQueue, 2> outputs;
    std::string inputs;
    for (const JsonValue& turn : official.at("answers").items()) {
        ASSERT_FALSE(game.is_over());
        std::array<Answer, 2> answers;
        for (const int seat : kSeats) {
            inputs += game.input_for(seat);
            outputs[seat].append(turn.items()[seat].string());
            answers[seat] = next_answer(outputs[seat], game.lines_wanted(seat));
        }
        game.play(answers);
    }
    ASSERT_TRUE(game.is_over());
    EXPECT_EQ(fingerprint_of(inputs), official.at("inputs_sha1").string());
    for (const int seat : kSeats)
        EXPECT_EQ(game.log().outcome->scores[seat], official.at("scores").items()[seat].integer(-1));
}

}  // namespace

TEST(OfficialGames, EveryByteSentAndEveryScoreIsTheSame) {
    const std::string text = read_text(PETRI_SOURCE_DIR "/tests/fixtures/official_games.jsonl", kMegabyte);
    ASSERT_GT(lines_of(text).size(), 100U);
    for (const std::string_view line : lines_of(text)) {
        const JsonValue official = JsonValue::parse(line, "official_games.jsonl");
        SCOPED_TRACE(official.at("name").string());
        expect_same_game(official);
    }
}

}  // namespace petri
