#include "referee/games/cellularena/match/match_plan.h"

#include "referee/games/cellularena/rules/map_file.h"
#include "referee/games/cellularena/rules/map_generator.h"

namespace petri {

RecordedGame MatchPlan::new_game() const {
    MatchSetup setup{.limits = limits,
                     .names = {name_among(bots[0], bots), name_among(bots[1], bots)},
                     .bots = {bots[0].given, bots[1].given}};
    if (fork) return fork->game_for(setup);
    if (!map_file.empty()) return {read_map(map_file), setup};
    setup.seed = seed.value_or(random_seed());
    setup.league = league;
    return {generate_map(*setup.seed, league), setup};
}

std::array<BotCommand, 2> MatchPlan::commands() const {
    std::array<BotCommand, 2> both;
    for (const int seat : kSeats) {
        both[seat] = bots[seat].command();
        if (!fork) continue;
        both[seat].wrap_answerer = [this, seat](Answerer& bot) {
            return std::make_unique<CatchingUp>(bot, *fork, seat);
        };
    }
    return both;
}

}  // namespace petri
