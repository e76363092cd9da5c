#include "referee/games/cellularena/wood/lessons.h"

#include <algorithm>
#include <array>

#include "referee/games/cellularena/log/match_summary.h"

namespace petri {
namespace {

// In leagues 2 and 4, the stock and every source that can be eaten pay for no more than 15.
constexpr int kOrgansOfAKeptHarvest = 20;

template <typename Event, typename Test>
bool ever(const Playback& game, std::vector<Event> TurnEvents::* events, Test test) {
    for (int turn = game.start() + 1; turn <= game.last_turn(); ++turn) {
        if (std::ranges::any_of(game.events_of(turn).*events, test)) return true;
    }
    return false;
}

bool answers_every_turn(const Playback& game, int seat) { return summary_of(game.log(), seat).status == Status::Ok; }

bool eats_a_source(const Playback& game, int seat) {
    return ever(game, &TurnEvents::births,
                [&](const auto& birth) { return birth.growth.organ.owner == seat && birth.absorbed.has_value(); });
}

bool harvests_a_source(const Playback& game, int seat) {
    return ever(game, &TurnEvents::harvests, [&](const auto& harvest) { return harvest.seat == seat; });
}

bool lives_on_its_harvest(const Playback& game, int seat) {
    return std::ranges::any_of(
        game.log().turns, [&](const TurnRecord& turn) { return turn.players[seat].organs >= kOrgansOfAKeptHarvest; });
}

bool kills_an_organ(const Playback& game, int seat) {
    return ever(game, &TurnEvents::attacks, [&](const auto& attack) { return attack.seat == seat; });
}

bool spores_a_root(const Playback& game, int seat) {
    return ever(game, &TurnEvents::births, [&](const auto& birth) {
        return birth.growth.organ.owner == seat && birth.growth.organ.type == OrganType::Root;
    });
}

bool wins_the_game(const Playback& game, int seat) {
    return game.log().outcome && game.log().outcome->winner() == seat;
}

constexpr LessonStep kAnswerStep{"answer", "answer every turn", answers_every_turn};
constexpr LessonStep kEatStep{"eat", "eat a source", eats_a_source};
constexpr LessonStep kHarvestStep{"harvest", "harvest a source", harvests_a_source};
constexpr LessonStep kGrowStep{"grow", "grow to 20 organs", lives_on_its_harvest};
constexpr LessonStep kKillStep{"kill", "kill an organ", kills_an_organ};
constexpr LessonStep kSporeStep{"spore", "spore a ROOT", spores_a_root};
constexpr LessonStep kWinStep{"win", "win", wins_the_game};

}  // namespace

const Lesson& lesson_of(int league) {
    static const std::array<Lesson, kWoodLeagues> kLessons{{
        {1, "Wood 4", "eat sources to pay for more organs", {kAnswerStep, kEatStep, kWinStep}},
        {2, "Wood 3", "live on a HARVESTER's income", {kAnswerStep, kHarvestStep, kGrowStep, kWinStep}},
        {3, "Wood 2", "attack with a TENTACLE", {kAnswerStep, kKillStep, kWinStep}},
        {4, "Wood 1", "reach a far source with a SPORER", {kAnswerStep, kSporeStep, kHarvestStep, kGrowStep, kWinStep}},
    }};
    return kLessons.at(league - 1);
}

}  // namespace petri
