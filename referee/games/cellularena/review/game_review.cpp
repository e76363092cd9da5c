#include "referee/games/cellularena/review/game_review.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/games/cellularena/analysis/engine.h"
#include "referee/games/cellularena/analysis/what_if.h"
#include "referee/games/cellularena/review/diagnosis.h"
#include "referee/support/diagnostics.h"
#include "referee/support/json_reader.h"
#include "referee/support/json_writer.h"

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
    return one.kind == other.kind && one.protein == other.protein &&
           (one.kind == MistakeKind::LateFirstSpore || (one.cell && one.cell == other.cell));
}

bool is_repeat(const Mistake& one, const Mistake& other) { return is_same_chance(one.diagnosis, other.diagnosis); }

// A wasted turn is listed once, but it is lost each time.
bool is_repeat(const Chance& one, const Chance& other) {
    const MistakeKind kind = one.diagnosis.kind;
    return kind != MistakeKind::IdleOrganism && kind != MistakeKind::SkippedCommand &&
           is_same_chance(one.diagnosis, other.diagnosis);
}

// Keeps the largest of each, by `size`, and tells `join` of the others.
template <typename Found>
std::vector<Found> without_repeats(std::vector<Found> all, double Found::* size, const auto& join) {
    std::ranges::stable_sort(all, std::greater(), size);
    std::vector<Found> kept;
    for (const Found& found : all) {
        const auto larger = std::ranges::find_if(kept, [&](const Found& one) { return is_repeat(one, found); });
        if (larger == kept.end()) {
            kept.push_back(found);
        } else {
            join(*larger, found);
        }
    }
    return kept;
}

void add_other_turn(Mistake& kept, const Mistake& repeat) {
    kept.other_turns.insert(std::ranges::upper_bound(kept.other_turns, repeat.turn), repeat.turn);
}

// A quick search looks at every turn, and one of `evaluations` at the few that it suspects most.
class GameReviewer {
public:
    GameReviewer(Engine& engine, int evaluations, const Playback& playback, int seat)
        : engine_(engine),
          full_{evaluations},
          quick_{std::max(1, evaluations / kQuickShare)},
          playback_(playback),
          seat_(seat) {}

    GameReview run() {
        for (int turn = playback_.start() + 1; turn <= playback_.last_turn(); ++turn) {
            review_.values.push_back(value_before(turn));
            if (playback_.is_own(turn, seat_) && has_answered(turn)) unless_refused([&] { add_chances(turn); });
        }
        for (const Suspect& suspect : suspects()) unless_refused([&] { examine(suspect.turn); });
        review_.mistakes = without_repeats(review_.mistakes, &Mistake::cost, add_other_turn);
        review_.chances = without_repeats(review_.chances, &Chance::gain, [](Chance&, const Chance&) {});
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
        const std::vector<Mending> mendings = mendings_of(engine_, quick_.evaluations, playback_.position_for(turn),
                                                          seat_, played.commands, what_if.best.commands);
        review_.mistakes.push_back({turn, what_if.best.value - played.value, played.commands, what_if.best.commands,
                                    mendings.empty() ? Diagnosis() : mendings.front().diagnosis});
    }

    void add_chances(int turn) {
        const Position position = playback_.position_for(turn);
        const Move played = playback_.move(turn, seat_);
        const QuickLook look = look_quickly(engine_, full_.evaluations, position, seat_, played);
        for (const Mending& mending : look.mendings) {
            review_.chances.push_back({turn, mending.gain,
                                       move_of(mended(played, look.best, {mending.organism}, position, seat_)),
                                       mending.diagnosis});
        }
    }

    // No move is better than the others: any answer would have done.
    void add_forfeit(int turn) {
        const Diagnosis diagnosis{MistakeKind::Forfeit, "It " + playback_.played(turn, seat_).answer.problem + "."};
        review_.mistakes.push_back({turn, review_.values.back() + 1, playback_.move(turn, seat_), {}, diagnosis});
    }

    Engine& engine_;
    Effort full_;
    Effort quick_;
    const Playback& playback_;
    int seat_;
    GameReview review_;
};

Json cached_json(const Diagnosis& diagnosis) {
    return {diagnosis.kind, diagnosis.why, value_or_null(diagnosis.protein)};
}

std::string cached_text(const GameReview& review) {
    Json mistakes = Json::array();
    for (const auto& [turn, cost, played, best, diagnosis, other_turns] : review.mistakes)
        mistakes.push_back({turn, cost, played, best, cached_json(diagnosis), other_turns});
    Json chances = Json::array();
    for (const auto& [turn, gain, mended, diagnosis] : review.chances)
        chances.push_back({turn, gain, mended, cached_json(diagnosis)});
    return to_text(Json::array({review.values, mistakes, review.wrong_guesses, chances}));
}

Move cached_move(const JsonValue& json) {
    Move move;
    for (const JsonValue& command : json.items()) move.emplace_back(command.string());
    return move;
}

Diagnosis cached_diagnosis(const JsonValue& json) {
    const std::vector<JsonValue> fields = json.items(3);
    Diagnosis diagnosis{static_cast<MistakeKind>(fields[0].integer(0, kKindWords.size() - 1)), fields[1].string()};
    if (!fields[2].is_null()) diagnosis.protein = kProteins[fields[2].integer(0, kProteins.size() - 1)];
    return diagnosis;
}

std::vector<int> cached_turns(const JsonValue& json) {
    std::vector<int> turns;
    for (const JsonValue& turn : json.items()) turns.push_back(turn.integer());
    return turns;
}

GameReview cached_review(const JsonValue& json) {
    const std::vector<JsonValue> parts = json.items(4);
    GameReview review{.wrong_guesses = cached_turns(parts[2])};
    for (const JsonValue& value : parts[0].items()) review.values.push_back(value.number());
    for (const JsonValue& mistake : parts[1].items()) {
        const std::vector<JsonValue> fields = mistake.items(6);
        review.mistakes.push_back({fields[0].integer(), fields[1].number(), cached_move(fields[2]),
                                   cached_move(fields[3]), cached_diagnosis(fields[4]), cached_turns(fields[5])});
    }
    for (const JsonValue& chance : parts[3].items()) {
        const std::vector<JsonValue> fields = chance.items(4);
        review.chances.push_back(
            {fields[0].integer(), fields[1].number(), cached_move(fields[2]), cached_diagnosis(fields[3])});
    }
    return review;
}

}  // namespace

GameReview ReviewCache::review_of(const Playback& playback, int seat) const {
    Json game{evaluations_, seat, playback.log().map, playback.log().setup.first_own_turns};
    for (const TurnRecord& turn : playback.log().turns) {
        for (const PlayerTurn& player : turn.players)
            game.push_back({player.gift.amounts, player.answer.lines, player.answer.status, player.answer.problem});
    }
    GameReview review;
    cache_.answer(
        to_text(game),
        [&] {
            BuiltInEngine engine;
            return cached_text(GameReviewer(engine, evaluations_, playback, seat).run());
        },
        [&](const JsonValue& answer) { review = cached_review(answer); });
    return review;
}

}  // namespace petri
