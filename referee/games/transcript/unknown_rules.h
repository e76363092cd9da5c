#pragma once

#include "referee/runs/referee.h"
#include "referee/support/sha1.h"

namespace petri {

// What the referees of other games have in common. They do no work until they are asked to play, or for their
// conditions, so that a stored run can be read without its game.
class UnknownRules : public Referee {
public:
    int top_league() const override { return 0; }

    std::vector<Category> categories_of(const GameResult& game) const override {
        return {{"ending", game.is_forfeit() ? 1 : 0, game.ending}};
    }

    const Yardsticks& yardsticks() const override {
        static const Yardsticks none;
        return none;
    }

    bool is_known_by_its_play(const std::string&) const override { return true; }

    std::string signature_of(const std::string& program, const std::string&) const override {
        return fingerprint_of_file(program);
    }

protected:
    static Conditions conditions_with(const GameChoice& choice, std::string digest) {
        std::vector<std::string> parameters = choice.parameters;
        std::ranges::sort(parameters);
        for (const std::string& parameter : parameters) digest += "\n" + parameter;
        return {.limits = {TimeLimits::kReferees, TimeLimits::kReferees},
                .rules = fingerprint_of(digest),
                .choice = choice};
    }
};

}  // namespace petri
