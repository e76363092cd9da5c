#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/record/fact.h"
#include "referee/support/json_reader.h"

namespace petri {

constexpr std::string_view kCostFact = "cost";  // of the bot's move beside the solution

// How a file writes a fact's numbers. A cost is in values, to a hundredth; version 1 wrote it in whole hundredths.
enum class Unit : std::uint8_t { Whole, Value, Hundredths };

// The values that are accepted: some words or numbers, or a range.
class Wanted {
public:
    explicit Wanted(const JsonValue& json, Unit unit = Unit::Whole);

    // A word also accepts a description that begins with it, as "0" does "0 TENTACLE".
    bool accepts(const std::string& value) const;
    std::string in_words() const;

private:
    std::int64_t number_in(const JsonValue& json) const;  // these two have a cost in hundredths
    std::string text_of(std::int64_t number) const;

    Unit unit_;
    std::vector<std::string> any_of_;
    std::optional<std::int64_t> at_least_;
    std::optional<std::int64_t> at_most_;
};

// One thing that a scenario expects, of a fact or of a cell.
struct Expectation {
    std::optional<int> step;  // none for the end
    std::string name;
    std::optional<Coord> cell;
    Wanted wanted;
    JsonValue entry;  // of the scenario's "expect", for errors
};

// Reads all but the entry's time.
std::vector<Expectation> read_expectations(const JsonValue& entry, std::optional<int> step, Unit of_cost);

struct Mismatch {
    std::optional<int> step;
    std::string name;
    std::string expected;
    std::string actual;
};

std::string never_reached(int step, int first_step, int last_step);

// Holds a run to its expectations.
class Checker {
public:
    // Throws Error for an expectation that names no fact or cell of `start`. Some names exist only at the end.
    Checker(std::vector<Expectation> expectations, const Observable& start, const Facts& end_facts);

    void check_step(int step, const Observable& arena);
    void check_end(const Observable& arena, const Facts& end_facts);

    // Those of steps that have not been checked.
    const std::list<Expectation>& unreached() const { return timed_; }
    const std::vector<Mismatch>& mismatches() const { return mismatches_; }

private:
    void check(const Expectation& expectation, const Observable& arena, const Facts& facts);

    std::list<Expectation> timed_;  // the earliest first
    std::list<Expectation> at_end_;
    std::vector<Mismatch> mismatches_;
};

}  // namespace petri
