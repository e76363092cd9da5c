#include "referee/games/cellularena/review/review_cache.h"

#include <fmt/format.h>

#include <atomic>

#include "referee/games/cellularena/analysis/built_in_engine.h"
#include "referee/support/diagnostics.h"
#include "referee/support/json_reader.h"
#include "referee/support/json_writer.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

std::string cached_text(const GameReview& review) {
    Json mistakes = Json::array();
    for (const auto& [turn, cost, played, best, diagnosis, other_turns] : review.mistakes)
        mistakes.push_back(
            {turn, cost, played, best, diagnosis.kind, diagnosis.why, value_or_null(diagnosis.protein), other_turns});
    return to_text(Json::array({review.values, mistakes, review.wrong_guesses}));
}

Mistake cached_mistake(const JsonValue& json) {
    const std::vector<JsonValue> fields = json.items(8);
    Mistake mistake{fields[0].integer(), fields[1].number()};
    for (const JsonValue& command : fields[2].items()) mistake.played.emplace_back(command.string());
    for (const JsonValue& command : fields[3].items()) mistake.best.emplace_back(command.string());
    mistake.diagnosis = {static_cast<MistakeKind>(fields[4].integer(0, kKindWords.size() - 1)), fields[5].string()};
    if (!fields[6].is_null()) mistake.diagnosis.protein = kProteins[fields[6].integer(0, kProteins.size() - 1)];
    for (const JsonValue& turn : fields[7].items()) mistake.other_turns.push_back(turn.integer());
    return mistake;
}

GameReview cached_review(const std::string& file) {
    const std::vector<JsonValue> parts = JsonValue::parse(read_bytes(file, kMegabyte), file).items(3);
    GameReview review;
    for (const JsonValue& value : parts[0].items()) review.values.push_back(value.number());
    for (const JsonValue& mistake : parts[1].items()) review.mistakes.push_back(cached_mistake(mistake));
    for (const JsonValue& turn : parts[2].items()) review.wrong_guesses.push_back(turn.integer());
    return review;
}

}  // namespace

ReviewCache::ReviewCache(int evaluations)
    : evaluations_(evaluations),
      reviewer_(fingerprint_of_file("/proc/self/exe") + fingerprint_of_file(built_in_bot())) {}

std::filesystem::path ReviewCache::file_for(const Playback& playback, int seat) const {
    Json game{reviewer_, evaluations_, seat, playback.log().map, playback.log().setup.first_own_turns};
    for (const TurnRecord& turn : playback.log().turns) {
        for (const PlayerTurn& player : turn.players)
            game.push_back({player.gift.amounts, player.answer.lines, player.answer.status, player.answer.problem});
    }
    return cache_folder() / "reviews" / (fingerprint_of(to_text(game)) + ".json");
}

GameReview ReviewCache::review_of(const Playback& playback, int seat) const {
    const std::string file = file_for(playback, seat);
    try {
        return cached_review(file);
    } catch (const Error&) {
        log_detail("no review is kept in " + file);
    }
    BuiltInEngine engine;
    GameReview review = review_game(engine, evaluations_, playback, seat);
    try {
        write_file(file, cached_text(review));
    } catch (const Error& error) {
        static std::atomic_flag has_warned;
        if (!has_warned.test_and_set()) log_warning(fmt::format("the analysis is not kept: {}", error.what()));
    }
    return review;
}

}  // namespace petri
