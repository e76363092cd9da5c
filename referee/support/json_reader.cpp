#include "referee/support/json_reader.h"

#include <fmt/format.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <set>

#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {

struct JsonValue::Document {
    std::string file;
    nlohmann::json root;
};

namespace {

// The way from `from` down to `to`, such as ".turns[3].ms". Searched for only once something has failed.
std::optional<std::string> path_between(const nlohmann::json& from, const nlohmann::json* to) {
    if (&from == to) return "";
    if (!from.is_structured()) return std::nullopt;
    for (const auto& item : from.items()) {
        if (const auto rest = path_between(item.value(), to)) {
            return (from.is_array() ? "[" + item.key() + "]" : "." + item.key()) + *rest;
        }
    }
    return std::nullopt;
}

Error error_at_offset(std::string_view text, std::size_t offset, const std::string& file, std::string_view cause) {
    const std::string_view before = text.substr(0, offset);
    const auto column = static_cast<long>(before.size() - (before.rfind('\n') + 1)) + 1;
    return error_at(file, std::ranges::count(before, '\n') + 1, column, cause);
}

// The string whose opening quote is at `at`, which is left on the closing one.
std::string_view skip_string(std::string_view text, std::size_t& at) {
    const std::size_t start = ++at;
    while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
    return text.substr(start, at - start);
}

// Done before parsing: a file of nothing but brackets and commas would take a hundred times its size in memory,
// and of a repeated key the parser would silently keep the last.
void check_structure(std::string_view text, const std::string& file) {
    std::vector<std::set<std::string_view>> open;  // the keys so far of each open bracket
    std::string_view last_string;
    int values = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') last_string = skip_string(text, i);
        if (c == '[' || c == '{') open.emplace_back();
        if (open.empty()) continue;
        if (open.size() > JsonValue::kMaxDepth) {
            throw error_at_offset(text, i, file, fmt::format("nested deeper than {} levels", JsonValue::kMaxDepth));
        }
        if ((c == ',' || c == '[' || c == '{') && ++values > JsonValue::kMostValues) {
            throw error_at_offset(text, i, file,
                                  fmt::format("more than the limit of {} values", JsonValue::kMostValues));
        }
        if (c == ':' && last_string.data() != nullptr && !open.back().insert(last_string).second) {
            throw error_at_offset(text, i, file, fmt::format("the key {} is given twice", quote(last_string)));
        }
        if (c == ':') last_string = {};
        if (c == ']' || c == '}') open.pop_back();
    }
}

// The UTF-16 unit of the escape such as \u00e9 at `at`, or 0.
unsigned escaped_unit(std::string_view text, std::size_t at) {
    unsigned unit = 0;
    if (at + 6 <= text.size() && text.substr(at, 2) == "\\u")
        std::from_chars(&text[at + 2], &text[at + 5] + 1, unit, 16);
    return unit;
}

// CodinGame cuts long stderr even between the two escapes of one character, and the parser refuses half of one.
// None if there is nothing to mend.
std::optional<std::string> with_halves_replaced(std::string_view text) {
    std::optional<std::string> mended;
    for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 2)) {
        const unsigned unit = escaped_unit(text, at);
        if (U16_IS_LEAD(unit) && U16_IS_TRAIL(escaped_unit(text, at + 6))) {
            at += 6;
        } else if (U_IS_SURROGATE(unit)) {
            if (!mended) mended.emplace(text);
            mended->replace(at, 6, "\\ufffd");
        }
    }
    return mended;
}

// The parser's own words name the token at which it stopped, which for the usual slips of typing is not the cause.
Error syntax_error(std::string_view text, const std::string& file, const nlohmann::json::parse_error& error) {
    if (error.byte > text.size()) return error_at_offset(text, text.size(), file, "the JSON is cut short");
    const std::size_t at = error.byte - 1;
    const std::string_view rest = text.substr(at);
    const std::size_t before = text.substr(0, at).find_last_not_of(" \t\r\n");
    const auto slip = [&](std::size_t offset, const std::string& cause) {
        return error_at_offset(text, offset, file, "not valid JSON: " + cause);
    };
    if ((rest[0] == ']' || rest[0] == '}') && before != std::string::npos && text[before] == ',')
        return slip(before, fmt::format("remove this comma, since nothing follows it before the {}", rest[0]));
    if (rest[0] == '/' || rest[0] == '#') return slip(at, "it can have no comments");
    if (rest[0] == '\'' || rest.starts_with("“") || rest.starts_with("”"))
        return slip(at, R"(its quotes are straight and double, as in "name")");
    const std::string_view what = error.what();
    return slip(at, shortened(what.substr(what.find(": ") + 2), 160));
}

}  // namespace

JsonValue JsonValue::parse(std::string_view text, const std::string& file) {
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) throw error_at(file, 0, 0, "the file is empty");
    check_structure(text, file);
    const std::optional<std::string> mended = with_halves_replaced(text);
    if (mended) text = *mended;
    try {
        const auto document = std::make_shared<const Document>(Document{file, nlohmann::json::parse(text)});
        return {document, document->root};
    } catch (const nlohmann::json::parse_error& error) {
        throw syntax_error(text, file, error);
    } catch (const nlohmann::json::out_of_range&) {
        throw error_at(file, 0, 0, "a number is too large");
    }
}

bool JsonValue::is_null() const { return value_->is_null(); }
bool JsonValue::is_boolean() const { return value_->is_boolean(); }
bool JsonValue::is_number() const { return value_->is_number(); }
bool JsonValue::is_string() const { return value_->is_string(); }
bool JsonValue::is_array() const { return value_->is_array(); }
bool JsonValue::is_object() const { return value_->is_object(); }

bool JsonValue::boolean() const {
    expect(is_boolean(), "true or false");
    return value_->get<bool>();
}

double JsonValue::number() const {
    expect(is_number(), "a number");
    return value_->get<double>();
}

std::string JsonValue::string() const {
    require_short(view().size(), kMegabyte);
    return std::string(view());
}

std::int64_t JsonValue::integer64() const {
    // Some tools write every number with a fraction, as 3.0.
    const bool whole = value_->is_number_float() && std::abs(number()) < 1e15 && std::trunc(number()) == number();
    expect(value_->is_number_integer() || whole, "a whole number");
    const auto value = value_->get<std::int64_t>();
    expect(value >= 0 || !value_->is_number_unsigned(), "a number that fits 64 bits");
    return value;
}

std::int64_t JsonValue::integer64(std::int64_t lowest, std::int64_t highest) const {
    const std::int64_t value = integer64();
    if (value < lowest || value > highest) expect(false, fmt::format("a number from {} to {}", lowest, highest));
    return value;
}

int JsonValue::integer(int lowest, int highest) const { return static_cast<int>(integer64(lowest, highest)); }

std::int64_t JsonValue::seed() const {
    const auto value = is_string() ? parse_integer(string()) : std::nullopt;
    expect(value.has_value(), "a 64-bit integer in a string");
    return value.value_or(0);
}

std::size_t JsonValue::index_in(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, string());
    if (found == names.end()) expect(false, fmt::format("one of {}", fmt::join(names, ", ")));
    return found - names.begin();
}

std::vector<JsonValue> JsonValue::items() const {
    expect(is_array(), "an array");
    std::vector<JsonValue> all;
    all.reserve(value_->size());
    for (const nlohmann::json& item : *value_) all.push_back({document_, item});
    return all;
}

std::vector<JsonValue> JsonValue::items(std::size_t exactly) const {
    if (!is_array() || value_->size() != exactly) expect(false, fmt::format("an array of {}", exactly));
    return items();
}

std::string JsonValue::joined_lines(std::size_t longest) const {
    std::string text;
    for (const JsonValue& line : is_string() ? std::vector{*this} : items()) {
        require_short(text.size() + line.view().size(), longest);
        (text += line.view()) += '\n';
    }
    return text;
}

JsonValue JsonValue::at(std::string_view key) const {
    expect(is_object(), "an object");
    const auto found = value_->find(key);
    if (found == value_->end()) fail(fmt::format("\"{}\" is missing", key));
    return {document_, *found};
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    expect(is_object(), "an object");
    const auto found = value_->find(key);
    if (found == value_->end() || found->is_null()) return std::nullopt;
    return JsonValue(document_, *found);
}

std::vector<std::string> JsonValue::keys() const {
    expect(is_object(), "an object");
    std::vector<std::string> all;
    for (const auto& item : value_->items()) all.push_back(item.key());
    return all;
}

void JsonValue::allow_only(const std::vector<std::string_view>& known_keys) const {
    for (const std::string& key : keys()) {
        if (std::ranges::find(known_keys, key) == known_keys.end()) {
            fail(fmt::format("unknown key {}; the keys here are {}", quote(key), fmt::join(known_keys, ", ")));
        }
    }
}

int JsonValue::require_format(std::string_view format, int newest_version) const {
    const auto named = is_object() ? find("format") : std::nullopt;
    if (!named || !named->is_string() || named->string() != format) {
        fail(fmt::format(R"(not a {0} file: it lacks "format": "{0}")", format));
    }
    const int version = at("version").integer(1);
    if (version > newest_version) {
        fail(fmt::format("{} version {} is newer than this Petri reads ({}); update Petri", format, version,
                         newest_version));
    }
    return version;
}

std::string JsonValue::dump() const { return value_->dump(); }

const std::string& JsonValue::file() const { return document_->file; }

void JsonValue::fail(std::string_view cause) const {
    std::string path = path_between(document_->root, value_).value_or("");
    if (path.starts_with('.')) path.erase(0, 1);
    throw error_at(file(), 0, 0, path.empty() ? std::string(cause) : fmt::format("{}: {}", path, cause));
}

std::string_view JsonValue::view() const {
    expect(is_string(), "a string");
    return value_->get_ref<const std::string&>();
}

void JsonValue::require_short(std::size_t size, std::size_t longest) const {
    if (size > longest) fail(fmt::format("longer than the limit of {} MB", longest / kMegabyte));
}

void JsonValue::expect(bool found, std::string_view what) const {
    if (!found) fail(fmt::format("expected {}, got {}", what, shortened(dump(), 40)));
}

}  // namespace petri
