#pragma once

// Lines of tab-separated columns. A record lists its columns once, in a function that takes either of these visitors.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "referee/support/error.h"
#include "referee/support/text.h"

namespace petri {

// Stands in a column that a line's version did not have.
constexpr std::string_view kUnknownColumn = "?";

struct ColumnWriter {
    bool writes_names = false;
    std::string line;

    void text(const char* name, std::string value) {
        std::ranges::replace(value, '\t', ' ');
        line += (line.empty() ? "" : "\t") + (writes_names ? name : value);
    }
    void number(const char* name, std::optional<std::int64_t> value, std::int64_t /*lowest*/,
                std::int64_t /*highest*/) {
        text(name, value ? std::to_string(*value) : std::string(kUnknownColumn));
    }
    void word(const char* name, auto value, std::span<const std::string_view> words) {
        text(name, std::string(words[static_cast<int>(value)]));
    }
};

// Throws Error, naming the column.
struct ColumnReader {
    std::string_view rest;

    void text(const char* /*name*/, std::string& value) { value = next(); }

    template <typename Number>
    void number(const char* name, Number& value, std::int64_t lowest, std::int64_t highest) {
        value = number_in<Number>(name, next(), lowest, highest);
    }

    template <typename Number>
    void number(const char* name, std::optional<Number>& value, std::int64_t lowest, std::int64_t highest) {
        const std::string_view field = next();
        if (field != kUnknownColumn) value = number_in<Number>(name, field, lowest, highest);
    }

    template <typename Choice>
    void word(const char* name, Choice& value, std::span<const std::string_view> words) {
        const std::string_view field = next();
        const auto found = std::ranges::find(words, field);
        if (found == words.end()) refuse(name, field);
        value = static_cast<Choice>(found - words.begin());
    }

    void finish() const {
        if (!rest.empty()) throw Error("there are too many columns");
    }

private:
    std::string_view next() {
        const std::string_view field = rest.substr(0, rest.find('\t'));
        rest.remove_prefix(std::min(field.size() + 1, rest.size()));
        return field;
    }

    template <typename Number>
    static Number number_in(const char* name, std::string_view field, std::int64_t lowest, std::int64_t highest) {
        const auto read = parse_integer(field);
        if (!read || *read < lowest || *read > highest) refuse(name, field);
        return static_cast<Number>(*read);
    }

    [[noreturn]] static void refuse(const char* name, std::string_view field) {
        throw Error(std::string("the column ") + name + " cannot be " + quote(field));
    }
};

}  // namespace petri
