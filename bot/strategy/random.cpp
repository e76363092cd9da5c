#include "bot/strategy/random.h"

#include <random>

#include "bot/strategy/turn_plan.h"

namespace petri {
namespace {

std::vector<Command> legal_moves(const TurnPlan& plan, const std::vector<Coord>& organism, OrganType type) {
    std::vector<Command> moves;
    if (!plan.can_afford(type)) return moves;
    for (const Coord cell : organism) {
        const Organ& organ = plan.board()[cell].organ;
        if (type != OrganType::Root) {
            for (const Direction side : kDirections) {
                if (plan.can_grow_on(neighbour(cell, side)))
                    moves.push_back(Command::grow(organ.id, neighbour(cell, side), type));
            }
        } else if (organ.type == OrganType::Sporer) {
            for (const Coord landing : plan.landings(cell, organ.facing))
                moves.push_back(Command::spore(organ.id, landing));
        }
    }
    return moves;
}

class RandomStrategy : public Strategy {
public:
    explicit RandomStrategy(std::int64_t seed) : random_(seed) {}

    std::vector<Command> play(const TurnInput& input, Clock::time_point /*received*/) override {
        TurnPlan plan(input);
        for (const std::vector<Coord>& organism : plan.organisms()) {
            std::vector<Command> choices;
            for (const OrganType type : kOrganTypes) {
                const std::vector<Command> moves = legal_moves(plan, organism, type);
                if (!moves.empty()) choices.push_back(pick(moves));
            }
            if (choices.empty()) continue;
            Command command = pick(choices);
            command.facing = pick(kDirections);
            plan.add(command);
        }
        return plan.commands();
    }

private:
    // The standard distributions differ between libraries; the engine's own output does not.
    template <typename Items>
    typename Items::value_type pick(const Items& items) {
        return items[random_() % items.size()];
    }

    std::mt19937_64 random_;
};

}  // namespace

std::unique_ptr<Strategy> make_random(Settings& settings) { return std::make_unique<RandomStrategy>(settings.seed); }

}  // namespace petri
