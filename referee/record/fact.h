#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "shared/game/coord.h"

namespace petri {

constexpr int kFarthestCell = 100'000'000;  // that a scenario may name: the lobby has no edge

// Something about an arena that a scenario can expect: a number or a word.
struct Fact {
    Fact(std::string fact_name, std::string word) : name(std::move(fact_name)), value(std::move(word)) {}
    Fact(std::string fact_name, std::int64_t number) : name(std::move(fact_name)), value(std::to_string(number)) {}

    std::string name;
    std::string value;
};

using Facts = std::vector<Fact>;

// An arena, as a scenario's expectations see it.
class Observable {
public:
    virtual ~Observable() = default;

    // The same names at every step.
    virtual Facts facts() const = 0;
    // What a cell holds, or nothing if there is no such cell.
    virtual std::optional<std::string> describe(Coord cell) const = 0;
};

}  // namespace petri
