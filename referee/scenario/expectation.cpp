#include "referee/scenario/expectation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "referee/games/cellularena/analysis/what_if.h"
#include "referee/support/text.h"

namespace petri {
namespace {

// Unlike JsonValue::at, tells a null from a key that is missing.
JsonValue wanted_of(const JsonValue& json, const std::string& key) {
    if (!json.find(key)) json.fail(quote(key) + " is null; for no answer write \"none\"");
    return json.at(key);
}

Coord cell_named(const std::string& key, const JsonValue& cells) {
    const std::size_t comma = key.find(',');
    const auto x = parse_integer(key.substr(0, comma));
    const auto y = comma == std::string::npos ? std::nullopt : parse_integer(key.substr(comma + 1));
    if (!x || !y || std::min(*x, *y) < -kFarthestCell || std::max(*x, *y) > kFarthestCell) {
        cells.fail(quote(key) + " is not a cell; write one as \"3,4\"");
    }
    return {static_cast<int>(*x), static_cast<int>(*y)};
}

Facts joined(Facts facts, const Facts& more) {
    facts.insert(facts.end(), more.begin(), more.end());
    return facts;
}

void require_known(const Expectation& expectation, const Observable& arena, const Facts& facts) {
    if (expectation.cell) {
        if (!arena.describe(*expectation.cell)) expectation.entry.fail("this arena has no " + expectation.name);
        return;
    }
    if (std::ranges::find(facts, expectation.name, &Fact::name) != facts.end()) return;
    constexpr std::size_t kLongestList = 300;
    std::string names = "step";
    for (const Fact& fact : facts) names += ", " + fact.name;
    expectation.entry.fail(fmt::format("unknown key {}; the keys {} are {}", quote(expectation.name),
                                       expectation.step ? "at a step" : "at the end", shortened(names, kLongestList)));
}

}  // namespace

Wanted::Wanted(const JsonValue& json, Unit unit) : unit_(unit) {
    if (json.is_object()) {
        json.allow_only({"at_least", "at_most"});
        if (const auto bound = json.find("at_least")) at_least_ = number_in(*bound);
        if (const auto bound = json.find("at_most")) at_most_ = number_in(*bound);
        if (!at_least_ && !at_most_) json.fail("a range needs at_least or at_most");
        return;
    }
    for (const JsonValue& item : json.is_array() ? json.items() : std::vector{json}) {
        if (!item.is_string() && !item.is_number()) item.fail("expected a number, a word such as \"none\", or a range");
        any_of_.push_back(item.is_string() ? item.string() : text_of(number_in(item)));
    }
    if (any_of_.empty()) json.fail("an empty list accepts nothing");
}

std::int64_t Wanted::number_in(const JsonValue& json) const {
    if (unit_ != Unit::Value) return json.integer64();
    if (std::abs(json.number()) > kLargestCost)
        json.fail(fmt::format("a cost is at most {}, and is written as in a review, such as 0.25", kLargestCost));
    return std::lround(100 * json.number());
}

std::string Wanted::text_of(std::int64_t number) const {
    return unit_ == Unit::Whole ? std::to_string(number) : fmt::to_string(static_cast<double>(number) / 100);
}

bool Wanted::accepts(const std::string& value) const {
    if (!any_of_.empty()) {
        return std::ranges::any_of(any_of_,
                                   [&](const std::string& word) { return (value + " ").starts_with(word + " "); });
    }
    const std::optional<std::int64_t> number =
        unit_ == Unit::Whole ? parse_integer(value) : std::lround(100 * parse_decimal(value).value());
    return number && *number >= at_least_.value_or(*number) && *number <= at_most_.value_or(*number);
}

std::string Wanted::in_words() const {
    if (at_least_ && at_most_) return fmt::format("{} to {}", text_of(*at_least_), text_of(*at_most_));
    if (at_least_) return "at least " + text_of(*at_least_);
    if (at_most_) return "at most " + text_of(*at_most_);
    return fmt::to_string(fmt::join(any_of_, " or "));
}

std::vector<Expectation> read_expectations(const JsonValue& entry, std::optional<int> step, Unit of_cost) {
    std::vector<Expectation> expectations;
    for (const std::string& key : entry.keys()) {
        if (key == "step" || key == "day") continue;
        const JsonValue value = wanted_of(entry, key);
        if (key != "cells") {
            expectations.push_back(
                {step, key, std::nullopt, Wanted(value, key == kCostFact ? of_cost : Unit::Whole), entry});
            continue;
        }
        for (const std::string& cell : value.keys()) {
            expectations.push_back(
                {step, "cell " + cell, cell_named(cell, value), Wanted(wanted_of(value, cell)), entry});
        }
    }
    if (expectations.empty()) entry.fail("this expects nothing");
    return expectations;
}

std::string never_reached(int step, int first_step, int last_step) {
    return fmt::format("step {} is never reached: the run has steps {} to {}", step, first_step, last_step);
}

Checker::Checker(std::vector<Expectation> expectations, const Observable& start, const Facts& end_facts) {
    const Facts facts = start.facts();
    const Facts all_facts = joined(end_facts, facts);
    for (Expectation& expectation : expectations) {
        require_known(expectation, start, expectation.step ? facts : all_facts);
        (expectation.step ? timed_ : at_end_).push_back(std::move(expectation));
    }
    timed_.sort([](const Expectation& a, const Expectation& b) { return a.step < b.step; });
}

void Checker::check_step(int step, const Observable& arena) {
    if (timed_.empty() || timed_.front().step != step) return;
    const Facts facts = arena.facts();
    for (; !timed_.empty() && timed_.front().step == step; timed_.pop_front()) check(timed_.front(), arena, facts);
}

void Checker::check_end(const Observable& arena, const Facts& end_facts) {
    const Facts facts = joined(end_facts, arena.facts());
    for (const Expectation& expectation : at_end_) check(expectation, arena, facts);
}

void Checker::check(const Expectation& expectation, const Observable& arena, const Facts& facts) {
    const std::string actual = expectation.cell ? arena.describe(*expectation.cell).value_or("")
                                                : std::ranges::find(facts, expectation.name, &Fact::name)->value;
    if (expectation.wanted.accepts(actual)) return;
    mismatches_.push_back({expectation.step, expectation.name, expectation.wanted.in_words(), actual});
}

}  // namespace petri
