#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace petri {

// A value in a JSON file that knows where it stands, so that every mismatch throws an Error such as
// "game.json: turns[3].ms: expected a number".
class JsonValue {
public:
    static constexpr int kMaxDepth = 32;
    static constexpr int kMostValues = 4'000'000;

    static JsonValue parse(std::string_view text, const std::string& file);

    bool is_null() const;
    bool is_boolean() const;
    bool is_number() const;
    bool is_string() const;
    bool is_array() const;
    bool is_object() const;

    bool boolean() const;
    double number() const;
    std::string string() const;  // of up to 1 MB
    std::int64_t integer64() const;
    std::int64_t integer64(std::int64_t lowest, std::int64_t highest) const;
    int integer(int lowest = 0, int highest = std::numeric_limits<int>::max()) const;
    std::int64_t seed() const;                                            // a decimal integer in a string
    std::size_t index_in(std::span<const std::string_view> names) const;  // of a string that must be one of them

    std::vector<JsonValue> items() const;
    std::vector<JsonValue> items(std::size_t exactly) const;

    // An array of lines, or one string, as a text with line ends.
    std::string joined_lines(std::size_t longest) const;

    JsonValue at(std::string_view key) const;
    std::optional<JsonValue> find(std::string_view key) const;  // a null counts as missing
    std::vector<std::string> keys() const;
    void allow_only(const std::vector<std::string_view>& known_keys) const;

    // Checks this object's "format" and "version", and returns the version.
    int require_format(std::string_view format, int newest_version) const;

    std::string dump() const;
    const std::string& file() const;
    [[noreturn]] void fail(std::string_view cause) const;

private:
    struct Document;

    JsonValue(std::shared_ptr<const Document> document, const nlohmann::json& value)
        : document_(std::move(document)), value_(&value) {}
    std::string_view view() const;
    void require_short(std::size_t size, std::size_t longest) const;
    void expect(bool found, std::string_view what) const;

    std::shared_ptr<const Document> document_;
    const nlohmann::json* value_;
};

}  // namespace petri
