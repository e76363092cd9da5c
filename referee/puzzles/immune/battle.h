#pragma once

#include <optional>
#include <vector>

#include "referee/puzzles/immune/immune.h"

namespace petri::immune {

// One battle, exactly as the rules put it.
class Battle {
public:
    struct Action {
        std::optional<int> target;  // an index into groups()
        std::int64_t killed = 0;
        std::int64_t lost = 0;
    };

    Battle(Groups groups, std::int64_t immune_boost);

    void boost(int army, std::int64_t amount);
    void fight_round();

    bool is_over() const { return stalemate_ || winner(); }
    std::optional<int> winner() const;
    std::int64_t units_of(int army) const;
    int round() const { return round_; }
    const Groups& groups() const { return groups_; }
    const std::vector<Action>& actions() const { return actions_; }  // of each group, in the last round

private:
    void pick();
    void strike();

    Groups groups_;
    std::vector<Action> actions_;
    int round_ = 0;
    bool stalemate_ = false;
};

}  // namespace petri::immune
