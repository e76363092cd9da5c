#include "referee/bots/languages/cpp/expansion.h"

#include <algorithm>

#include "referee/bots/languages/cpp/lexer.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri::cpp {
namespace {

// # 12 "grid.h" 1
struct LineMarker {
    int number = 0;
    std::string name;
    bool enters = false;
    bool returns = false;
};

std::optional<LineMarker> marker_in(std::string_view line) {
    if (!line.starts_with("# ")) return std::nullopt;
    const std::size_t opening = line.find(" \"");
    const std::size_t closing = line.rfind('"');
    if (opening == std::string::npos || opening < 2 || closing <= opening + 1) return std::nullopt;
    const auto number = parse_integer(line.substr(2, opening - 2));
    if (!number) return std::nullopt;
    const std::string_view flags = line.substr(closing + 1);
    LineMarker marker{static_cast<int>(*number), "", flags.starts_with(" 1"), flags.starts_with(" 2")};
    for (std::size_t i = opening + 2; i < closing; ++i) marker.name += line[i] == '\\' ? line[++i] : line[i];
    return marker;
}

class ExpansionReader {
public:
    ExpansionReader(const std::vector<std::filesystem::path>& system_folders,
                    const std::function<std::string(const std::string&)>& real_path)
        : system_folders_(system_folders), real_path_(real_path) {}

    Expansion read(std::string_view output) {
        while (!output.empty()) {
            const std::string_view line = take_line(output);
            if (const auto marker = marker_in(line)) {
                follow(*marker);
                continue;
            }
            if (system_depth_ == 0 && !file_.empty() && !line.empty()) add(trimmed(line));
            ++number_;
        }
        return std::move(expansion_);
    }

private:
    Reading& current() { return expansion_.readings[open_.back()]; }

    void follow(const LineMarker& marker) {
        number_ = marker.number;
        if (marker.enters && (system_depth_ > 0 || file_.empty() || is_system_file(marker.name))) {
            if (system_depth_++ == 0 && !file_.empty() && !current().includes.empty())
                current().includes.back().is_system = true;
            return;
        }
        if (system_depth_ > 0) {
            if (marker.returns) --system_depth_;
            return;
        }
        if (marker.returns && open_.size() > 1) open_.pop_back();
        file_ = marker.name.starts_with('<') ? "" : real_path_(marker.name);
        if (marker.enters || open_.empty()) enter();
    }

    void enter() {
        if (!open_.empty() && !current().includes.empty()) {
            current().includes.back().reading = expansion_.readings.size();
            current().includes.back().is_system = false;
        }
        open_.push_back(expansion_.readings.size());
        expansion_.readings.push_back({file_, braces_ > 0});
    }

    void add(std::string_view line) {
        const Directive directive = directive_in(line);
        if (directive.name == "include" && directive.argument.size() > 2) {
            const std::string name(directive.argument.substr(1, directive.argument.size() - 2));
            current().includes.push_back(
                {number_, name, looks_like_system_header(name), directive.argument.starts_with('"')});
            return;
        }
        current().lines.push_back({file_, number_, std::string(line)});
        while (directive.name.empty() && !line.empty()) {
            const std::string_view token = take_token(line);
            braces_ += (token == "{") - (token == "}");
        }
    }

    bool is_system_file(const std::string& name) const {
        return std::ranges::any_of(system_folders_,
                                   [&](const auto& folder) { return name.starts_with(folder.native()); });
    }

    // The output does not tell which file a guard has kept out.
    bool looks_like_system_header(const std::string& name) const {
        const auto is_it = [&](const Reading& reading) { return reading.file.ends_with('/' + name); };
        const auto has_it = [&](const std::filesystem::path& folder) { return exists(folder / name); };
        return std::ranges::none_of(expansion_.readings, is_it) && std::ranges::any_of(system_folders_, has_it);
    }

    const std::vector<std::filesystem::path>& system_folders_;
    const std::function<std::string(const std::string&)>& real_path_;
    Expansion expansion_;
    std::vector<std::size_t> open_;  // readings
    int system_depth_ = 0;
    std::string file_;  // empty among the compiler's own definitions
    int number_ = 0;
    int braces_ = 0;
};

// Of "#pragma GCC target(...)", "target".
std::string_view gcc_pragma_kind(std::string_view line) {
    auto [name, rest] = directive_in(line);
    if (name != "pragma" || take_token(rest) != "GCC") return "";
    rest = trimmed(rest);
    return take_token(rest);
}

}  // namespace

std::set<std::string> Expansion::files() const {
    std::set<std::string> all;
    for (const Reading& reading : readings) all.insert(reading.file);
    return all;
}

std::set<std::string> Expansion::system_headers() const {
    std::set<std::string> names;
    for (const Reading& reading : readings) {
        for (const Include& include : reading.includes) {
            if (include.is_system) names.insert(include.name);
        }
    }
    return names;
}

bool Expansion::has_line(const std::function<bool(const ExpandedLine&)>& is_wanted) const {
    return std::ranges::any_of(readings, [&](const Reading& one) { return std::ranges::any_of(one.lines, is_wanted); });
}

// Headers come before the source, as declarations do.
ExpandedLine Expansion::first_mention(const std::string& name) const {
    for (std::size_t i = 1; i <= readings.size(); ++i) {
        for (const ExpandedLine& line : readings[i % readings.size()].lines) {
            if (line.is_code() && mentions(line.text, name)) return line;
        }
    }
    return {source()};
}

bool Expansion::has_pragma(std::string_view kind, std::string_view word) const {
    return has_line([=](const ExpandedLine& line) {
        return gcc_pragma_kind(line.text) == kind && line.text.find(word) != std::string::npos;
    });
}

bool Expansion::needs_target() const {
    const auto has_intrinsics = [](const std::string& name) { return name.ends_with("intrin.h"); };
    return std::ranges::any_of(system_headers(), has_intrinsics) && !has_pragma("target");
}

bool is_option_pragma(std::string_view line) {
    const std::string_view kind = gcc_pragma_kind(line);
    return kind == "optimize" || kind == "target" || kind.ends_with("_options");
}

Expansion parse_expansion(std::string_view output, const std::vector<std::filesystem::path>& system_folders,
                          const std::function<std::string(const std::string&)>& real_path) {
    return ExpansionReader(system_folders, real_path).read(output);
}

}  // namespace petri::cpp
