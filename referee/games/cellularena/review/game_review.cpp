#include "referee/games/cellularena/review/game_review.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "referee/bots/locations.h"
#include "referee/games/cellularena/analysis/engine.h"
#include "referee/games/cellularena/analysis/what_if.h"
#include "referee/games/cellularena/review/diagnosis.h"
#include "referee/support/diagnostics.h"
#include "referee/support/json_reader.h"
#include "referee/support/json_writer.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

constexpr int kQuickShare = 10;  // of the evaluations
constexpr std::size_t kMostSuspects = 10;
constexpr double kBeyondDoubt = 0.88;

struct Suspect {
    int turn = 0;
    double suspicion = 0;
};

// A move that only fared badly is suspected less than one that was bad.
double suspicion_of(const WhatIf& what_if) {
    const WeighedMove& played = what_if.played.value();
    return std::max(what_if.best.value - played.value,
                    (played.value - played.against_reply.value_or(played.value)) / 2);
}

// A lost game has nothing left to lose, and one that stays won has lost nothing.
bool may_hold_a_mistake(const std::vector<double>& values, std::size_t index, double result) {
    const double after = index + 1 < values.size() ? values[index + 1] : result;
    return values[index] > -kBeyondDoubt && std::min(values[index], after) < kBeyondDoubt;
}

// A chance that stays open is not lost anew on each turn.
bool is_same_chance(const Diagnosis& one, const Diagnosis& other) {
    return one.kind == other.kind && (one.kind == MistakeKind::LateFirstSpore || (one.cell && one.cell == other.cell));
}

std::vector<Mistake> with_repeats_joined(std::vector<Mistake> mistakes) {
    std::ranges::stable_sort(mistakes, std::greater(), &Mistake::cost);
    std::vector<Mistake> joined;
    for (const Mistake& mistake : mistakes) {
        const auto costlier = std::ranges::find_if(
            joined, [&](const Mistake& kept) { return is_same_chance(kept.diagnosis, mistake.diagnosis); });
        if (costlier == joined.end()) {
            joined.push_back(mistake);
        } else {
            costlier->other_turns.insert(std::ranges::upper_bound(costlier->other_turns, mistake.turn), mistake.turn);
        }
    }
    return joined;
}

class GameReviewer {
public:
    GameReviewer(Engine& engine, int evaluations, const Playback& playback, int seat)
        : engine_(engine),
          full_{evaluations},
          quick_{std::max(1, evaluations / kQuickShare)},
          playback_(playback),
          seat_(seat) {}

    GameReview run() {
        for (int turn = playback_.start() + 1; turn <= playback_.last_turn(); ++turn)
            review_.values.push_back(value_before(turn));
        for (const Suspect& suspect : suspects()) unless_refused([&] { examine(suspect.turn); });
        review_.mistakes = with_repeats_joined(review_.mistakes);
        if (!review_.values.empty() && !has_answered(playback_.last_turn())) add_forfeit(playback_.last_turn());
        return review_;
    }

private:
    bool has_answered(int turn) const { return playback_.played(turn, seat_).answer.status == Status::Ok; }

    // The mean of both seats' opinions, which halves their noise.
    double value_before(int turn) {
        const auto value_for = [&](int seat) {
            return engine_.ask(playback_.position_for(turn), seat, {quick_}).value.value();
        };
        return (value_for(seat_) - value_for(1 - seat_)) / 2;
    }

    // A drawn board may be too crowded for one question, and the rest still stands.
    static void unless_refused(const auto& ask) {
        try {
            ask();
        } catch (const RefusedQuestion& refusal) {
            log_detail(refusal.what());
        }
    }

    // In the order played.
    std::vector<Suspect> suspects() {
        const std::optional<int> winner = playback_.log().outcome.value_or(Outcome()).winner();
        const double result = !winner ? 0 : winner == seat_ ? 1 : -1;
        std::vector<Suspect> found;
        for (std::size_t i = 0; i < review_.values.size(); ++i) {
            const int turn = playback_.start() + 1 + static_cast<int>(i);
            if (!playback_.is_own(turn, seat_)) continue;
            if (!has_answered(turn) || !may_hold_a_mistake(review_.values, i, result)) continue;
            unless_refused([&] {
                const double suspicion = suspicion_of(weigh_moves(engine_, playback_, turn, seat_, {}, quick_));
                if (suspicion >= kSmallestMistake) found.push_back({turn, suspicion});
            });
        }
        std::ranges::stable_sort(found, std::greater(), &Suspect::suspicion);
        found.resize(std::min(found.size(), kMostSuspects));
        std::ranges::sort(found, {}, &Suspect::turn);
        return found;
    }

    void examine(int turn) {
        const WhatIf what_if = weigh_moves(engine_, playback_, turn, seat_, {}, full_);
        const WeighedMove& played = what_if.played.value();
        if (played.soundness == Soundness::WrongGuess) review_.wrong_guesses.push_back(turn);
        if (played.soundness != Soundness::Mistake) return;
        review_.mistakes.push_back({turn, what_if.best.value - played.value, played.commands, what_if.best.commands,
                                    diagnose(engine_, quick_.evaluations, playback_.position_for(turn), seat_,
                                             played.commands, what_if.best.commands)});
    }

    void add_forfeit(int turn) {
        const Opinion opinion = engine_.ask(playback_.position_for(turn), seat_, {full_});
        const Answer& answer = playback_.played(turn, seat_).answer;
        review_.mistakes.push_back({turn,
                                    opinion.value.value() + 1,
                                    playback_.move(turn, seat_),
                                    opinion.best,
                                    {MistakeKind::Forfeit, "It " + answer.problem + "."}});
    }

    Engine& engine_;
    Effort full_;
    Effort quick_;
    const Playback& playback_;
    int seat_;
    GameReview review_;
};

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

GameReview review_game(Engine& engine, int evaluations, const Playback& playback, int seat) {
    return GameReviewer(engine, evaluations, playback, seat).run();
}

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
