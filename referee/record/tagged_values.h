#pragma once

// Figures that a bot prints to stderr for an arena tool to keep, such as "[PDATA] depth = 7".

#include <optional>
#include <string>
#include <vector>

namespace petri {

struct TaggedValue {
    bool is_of_player = false;  // PDATA; TDATA is of the game
    bool is_summed = false;     // [PDATA+]
    std::optional<int> turn;    // [PDATA][7]
    std::string name;
    std::string value;
};

// In the order printed.
std::vector<TaggedValue> tagged_values(const std::vector<std::string_view>& stderr_by_turn);

bool is_tag(std::string_view line);

std::string_view first_word_of(std::string_view value);

// What a value adds to a sum: its first word, if that is a number.
std::optional<double> number_in_tag(std::string_view value);

}  // namespace petri
