#include "referee/games/cellularena/review/worth.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/games/cellularena/review/diagnosis.h"
#include "referee/runs/run_games.h"
#include "referee/runs/seeds.h"
#include "referee/support/diagnostics.h"
#include "referee/support/text.h"

namespace petri {
namespace {

// The analyst's time is not on the bot's clock.
class MendedBot : public Answerer {
public:
    MendedBot(Answerer& bot, const RecordedGame& game, int seat, MistakeKind kind, int evaluations)
        : bot_(bot), game_(game), seat_(seat), kind_(kind), evaluations_(evaluations) {}

    Answer ask(std::string_view input, int lines, int limit_ms) override {
        Answer answer = bot_.ask(input, lines, limit_ms);
        const Move played = parse_move(answer.lines);
        if (answer.status != Status::Ok || std::ranges::any_of(played, &WrittenCommand::is_malformed)) return answer;
        try {
            answer.lines = texts_of(mend(played));
            answer.lines.resize(lines, "WAIT");
        } catch (const RefusedQuestion& refusal) {
            log_detail(refusal.what());
        }
        return answer;
    }

private:
    Move mend(const Move& played) {
        const QuickLook look = look_quickly(analyst_, evaluations_, game_.position(), seat_, played);
        std::vector<int> organisms;
        for (const Mending& mending : look.mendings) {
            if (mending.diagnosis.kind == kind_) organisms.push_back(mending.organism);
        }
        return organisms.empty() ? played : move_of(mended(played, look.best, organisms, game_.position(), seat_));
    }

    Answerer& bot_;
    const RecordedGame& game_;
    int seat_;
    MistakeKind kind_;
    int evaluations_;
    BuiltInEngine analyst_;
};

// Every kind is tried on the same maps. A pair's first side is the mended one.
class WorthTrial : public Scheduler {
public:
    WorthTrial(const WorthPlan& plan, const BotProgram& bot, std::vector<MistakeKind> kinds)
        : plan_(plan), bot_(bot), kinds_(std::move(kinds)), tallies_(kinds_.size()), pairs_(kinds_.size()) {}

    std::optional<GameOrder> next() override {
        if (ordered_ == games()) return std::nullopt;
        const int number = ordered_++;
        // Scrambled, so that these are not the maps of a tournament with the same seed.
        const std::int64_t seed = map_seed(map_seed(plan_.seed, 0), number / 2 % plan_.pairs);
        return game_of_pair(number, plan_.conditions, seed,
                            {{0, 0, bot_.name + ", mended", bot_.given}, {0, 1, bot_.name, bot_.given}});
    }

    void take(GameResult game) override {
        ++played_;
        forfeits_ += game.is_forfeit() ? 1 : 0;
        const Half half{game.half_points_of_first_side(), game.answers.value_or(0)};
        const auto [other, is_first] = halves_.emplace(game.pair(), half);
        if (is_first) return;

        // The Wood leagues have few maps, and a pair that goes as another did is no new evidence.
        const std::size_t kind = index_of(game.number);
        if (!seen_.emplace(kind, match_log_of(game).map, half.answers + other->second.answers).second) {
            ++repeats_;
            return;
        }
        ++tallies_[kind].by_half_points[half.half_points];
        ++tallies_[kind].by_half_points[other->second.half_points];
        ++pairs_[kind].counts[half.half_points + other->second.half_points];
    }

    bool has_results() const override { return played_ > 0; }

    int games() const { return 2 * plan_.pairs * static_cast<int>(kinds_.size()); }
    int played() const { return played_; }
    int repeats() const { return repeats_; }
    int forfeits() const { return forfeits_; }
    MistakeKind kind_in(const GameOrder& order) const { return kinds_[index_of(order.number)]; }
    Worth worth(std::size_t kind) const { return {tallies_[kind], cautious_elo(pairs_[kind])}; }

private:
    struct Half {
        int half_points = 0;
        std::int64_t answers = 0;
    };

    std::size_t index_of(std::int64_t game) const { return game / 2 / plan_.pairs; }

    const WorthPlan& plan_;
    const BotProgram& bot_;
    std::vector<MistakeKind> kinds_;
    std::vector<Tally> tallies_;
    std::vector<Pentanomial> pairs_;
    std::map<std::int64_t, Half> halves_;  // by pair, its first game to end
    std::set<std::tuple<std::size_t, std::string, std::int64_t>> seen_;
    int repeats_ = 0;
    int ordered_ = 0;
    int played_ = 0;
    int forfeits_ = 0;
};

}  // namespace

void measure_worth(Review& review, const BotProgram& bot, const WorthPlan& plan, const ReviewPlan& analysis,
                   const ShowProgress& show_progress) {
    std::vector<KindTotal*> places;
    std::vector<MistakeKind> kinds;
    for (KindTotal& total : review.kinds) {
        if (total.kind == MistakeKind::Forfeit || std::ssize(kinds) == plan.kinds) continue;
        places.push_back(&total);
        kinds.push_back(total.kind);
    }
    if (kinds.empty()) log_warning("--worth has nothing to measure: the analyst found no move to mend");
    WorthTrial trial(plan, bot, kinds);
    const auto referee =
        cellularena_with([&](const GameOrder& order, const RecordedGame& game, std::vector<BotCommand>& bots) {
            const int seat = order.seats[0].version == 0 ? 0 : 1;
            bots[seat].wrap_answerer = [&, seat](Answerer& unmended) {
                return std::make_unique<MendedBot>(unmended, game, seat, trial.kind_in(order), analysis.evaluations);
            };
        });
    Lineup lineup(*referee, {bot});
    run_games(trial, lineup, analysis.jobs, [&] { show_progress(trial.played(), trial.games()); });
    if (trial.forfeits() > 0) {
        log_warning(fmt::format("a forfeit decided {} of the {} games for --worth, which hides part of each gain",
                                trial.forfeits(), trial.games()));
    }
    if (trial.repeats() > 0)
        log_warning(fmt::format("--worth leaves out {} that repeated another, move for move",
                                count_of(trial.repeats(), "pair")));

    std::vector<KindTotal> measured;
    for (std::size_t i = 0; i < places.size(); ++i) measured.emplace_back(*places[i]).worth = trial.worth(i);
    std::ranges::stable_sort(measured, std::greater(),
                             [](const KindTotal& total) { return total.worth.value().gain.elo; });
    for (std::size_t i = 0; i < places.size(); ++i) *places[i] = measured[i];
}

}  // namespace petri
