#include "referee/bots/languages/cpp/joining.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <set>

#include "referee/bots/languages/cpp/compiler.h"
#include "referee/bots/languages/cpp/preamble.h"
#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri::cpp {
namespace {

using Uses = std::map<std::string, std::set<std::string>>;  // by function
using Prerequisites = std::map<const Unit*, std::set<const Unit*>>;

using Symbol = std::pair<const Unit*, std::string>;  // with the unit that defines it

// All that `unit` calls or touches before main, by whatever chain of calls.
std::set<Symbol> reached_at_start(const Unit& unit, const std::map<const Unit*, Uses>& uses) {
    std::set<Symbol> reached;
    const std::function<void(const Unit*, const std::string&)> follow = [&](const Unit* user, const std::string& name) {
        const auto definer =
            std::ranges::find_if(uses, [&](const auto& one) { return one.first->object->defined.contains(name); });
        const Unit* home = definer != uses.end() ? definer->first : user;
        if (!reached.emplace(home, name).second) return;
        auto function = uses.at(home).find(name);
        // A constructor is called as C1, and its code is under C2.
        if (function == uses.at(home).end()) function = uses.at(home).find(with_replaced(name, "C1", "C2"));
        if (function == uses.at(home).end()) return;
        for (const std::string& used : function->second) follow(home, used);
    };
    for (const auto& [function, symbols] : uses.at(&unit)) {
        if (is_start_or_exit(function)) follow(&unit, function);
    }
    return reached;
}

// A unit needs another if both come to one of the other's variables before main.
Prerequisites prerequisites_of(const std::vector<Unit>& units) {
    const auto runs_at_start = [](const Unit& unit) { return unit.object.value().runs_at_start; };
    if (std::ranges::none_of(units, runs_at_start)) return {};
    std::map<const Unit*, Uses> uses;
    for (const Unit& unit : units) uses[&unit] = uses_in(unit.object.value().path);
    std::map<const Unit*, std::set<Symbol>> reached;
    for (const Unit& unit : units) reached[&unit] = reached_at_start(unit, uses);
    Prerequisites prerequisites;
    for (const auto& [unit, symbols] : reached) {
        for (const auto& [home, name] : symbols) {
            const ObjectFile& object = home->object.value();
            const bool is_variable = object.shared_variables.contains(name) || object.private_variables.contains(name);
            if (is_variable && reached.at(home).contains({home, name})) prerequisites[unit].insert(home);
        }
    }
    return prerequisites;
}

// As `wished`, but for moving a source up to before the first that needs it.
Order respecting(const Prerequisites& prerequisites, const std::vector<const Unit*>& wished) {
    Order order;
    std::set<const Unit*> placed;
    const std::function<void(const Unit*)> place = [&](const Unit* unit) {
        if (!placed.insert(unit).second) return;
        if (const auto needed = prerequisites.find(unit); needed != prerequisites.end())
            std::ranges::for_each(needed->second, place);
        order.push_back(&unit->expansion);
    };
    std::ranges::for_each(wished, place);
    return order;
}

int risk_to_later_sources(const Unit* unit) {
    const Expansion& source = unit->expansion;
    const bool opens_namespace =
        source.has_line([](const ExpandedLine& line) { return line.text.starts_with("using namespace"); });
    return source.has_pragma("optimize") + 2 * opens_namespace;
}

// This machine may have libraries that the site lacks. Theirs are the headers in other folders, or not in .h.
bool is_on_the_site(const std::filesystem::path& header) {
    constexpr std::array<std::string_view, 12> kFolders{"bits",  "sys",   "ext", "experimental", "tr1", "tr2",
                                                        "debug", "linux", "asm", "arpa",         "net", "netinet"};
    if (header.has_parent_path()) return std::ranges::count(kFolders, header.begin()->native()) > 0;
    return !header.has_extension() || header.extension() == ".h";
}

Code read_code(const std::string& file) {
    Code code = lines_in(read_text(file, kLargestSource), file);
    for (const CodeLine& line : code) {
        if (line.code.find("\uFFFD") != std::string::npos &&
            read_bytes(file, kLargestSource).find("\uFFFD") == std::string::npos) {
            throw error_at(shown(file), line.first, 0, "not valid UTF-8; save the file as UTF-8");
        }
    }
    return code;
}

// Two readings of a file with the same one add the same to the program.
std::string contribution_of(const Reading& reading) {
    const bool has_code = std::ranges::any_of(reading.lines, &ExpandedLine::is_code);
    std::string all = reading.file;
    for (const ExpandedLine& line : reading.lines) {
        if (line.is_code() || !has_code) all += '\n' + line.text;
    }
    return all;
}

class Joiner {
public:
    explicit Joiner(const JoinOptions& options) : options_(options) {}

    // Unless it is the last, its macros and its compiler options end with it.
    void add_source(const Expansion& source, bool is_last, bool forbids_fusing) {
        const bool is_fenced =
            !is_last && (forbids_fusing || source.has_pragma("optimize") || source.has_pragma("target"));
        if (is_fenced) add_made("#pragma GCC push_options");
        if (forbids_fusing) add_made(kNoFusing);
        const bool packs = !is_last && std::ranges::any_of(source.readings[0].lines, [](const ExpandedLine& line) {
            return line.text.starts_with("#pragma pack");
        });
        if (packs) add_made("#pragma pack(push)");
        source_ = &source;
        if (source.is_c_among_cpp) add_made(c_opening());
        add_reading(source.readings[0]);
        if (source.is_c_among_cpp) add_made(c_closing());
        if (packs) add_made("#pragma pack(pop)");
        of_earlier_sources_.merge(of_this_source_);
        if (is_fenced) add_made("#pragma GCC pop_options");
        if (is_last) return;
        std::set<std::string_view> macros;
        for (const ExpandedLine& line : source.readings[0].lines) {
            const Directive directive = directive_in(line.text);
            if (directive.name == "define" && macros.insert(directive.macro()).second)
                add_made(fmt::format("#undef {}", directive.macro()));
        }
    }

    Code take() { return std::move(code_); }

private:
    void add_made(std::string_view text) {
        for (CodeLine& line : lines_in(text)) add_line(std::move(line));
    }

    void add_line(CodeLine line) {
        const bool is_second_blank = line.text.empty() && !code_.empty() && code_.back().text.empty();
        if (!is_second_blank || options_.keeps_lines) code_.push_back(std::move(line));
    }

    void add_reading(const Reading& reading) {
        const auto [known, is_new] = files_.try_emplace(reading.file);
        if (is_new) known->second = read_code(reading.file);
        bool has_heading = options_.keeps_lines;
        for (const CodeLine& line : known->second) {
            const auto [name, argument] = line.directive();
            const bool is_dealt_with =
                (name == "pragma" && argument == "once") || (name == "include" && follow_include(reading, line));
            if (is_dealt_with && !options_.keeps_lines) continue;
            if (!has_heading && line.text.empty()) continue;
            if (!std::exchange(has_heading, true))
                add_made(fmt::format("\n// ---- {} ----\n\n", label_of(reading.file)));
            add_line(name == "if" || name == "elif" ? with_own_headers_present(line, reading) : line);
        }
    }

    // Returns false for an include that stays as it is.
    bool follow_include(const Reading& reading, const CodeLine& line) {
        const auto include = std::ranges::find_if(
            reading.includes, [&](const Include& one) { return line.first <= one.line && one.line <= line.last; });
        if (include == reading.includes.end()) return false;  // in a branch that is not taken
        if (include->is_system && !is_on_the_site(include->name)) {
            throw error_at(
                shown(reading.file), line.first, 0,
                fmt::format("<{}> is not in the standard library, which is all that CodinGame has", include->name));
        }
        if (include->is_system) return options_.leaves_out_system_headers;
        if (include->reading) add_header(source_->readings[*include->reading]);
        return true;
    }

    void add_header(const Reading& header) {
        if (header.lines.empty() && header.includes.empty()) return;
        const std::string contribution = contribution_of(header);
        if (header.is_within_braces || !of_earlier_sources_.contains(contribution)) {
            if (!header.is_within_braces) of_this_source_.insert(contribution);
            add_reading(header);
        } else {
            repeat_options(header);
        }
    }

    // Those that a header set for an earlier source have ended with it.
    void repeat_options(const Reading& header) {
        for (const Include& include : header.includes) {
            if (include.reading) repeat_options(source_->readings[*include.reading]);
            const bool sets_assert =
                include.name == "cassert" || include.name == "assert.h" || include.name == "bits/stdc++.h";
            if (sets_assert && !options_.leaves_out_system_headers) add_made("#include <cassert>");
        }
        for (const ExpandedLine& line : header.lines) {
            if (is_option_pragma(line.text)) add_made(line.text);
        }
    }

    // In the one file, the header that it asks after is no longer a file.
    static CodeLine with_own_headers_present(CodeLine line, const Reading& reading) {
        for (const Include& include : reading.includes) {
            if (include.is_system || line.first != line.last) continue;
            for (const std::string& name : {'"' + include.name + '"', '<' + include.name + '>'}) {
                line.text = with_replaced(line.text, "__has_include(" + name + ")", "1");
                line.code = with_replaced(line.code, "__has_include(" + name + ")", "1");
            }
        }
        return line;
    }

    std::string label_of(const std::filesystem::path& file) const {
        const auto root = std::ranges::find_if(options_.roots, [&](const auto& one) { return is_inside(file, one); });
        return one_line((root != options_.roots.end() ? file.lexically_relative(*root) : file.filename()).native());
    }

    const JoinOptions& options_;
    const Expansion* source_ = nullptr;
    std::map<std::string, Code> files_;
    std::set<std::string> of_earlier_sources_;  // contributions
    std::set<std::string> of_this_source_;
    Code code_;
};

}  // namespace

std::array<Order, 2> orders_to_try(const std::vector<Unit>& units) {
    std::vector<const Unit*> wished;
    for (const Unit& unit : std::views::reverse(units)) wished.push_back(&unit);  // the main file last
    std::ranges::stable_sort(wished, {}, risk_to_later_sources);
    const Prerequisites prerequisites = prerequisites_of(units);
    return {respecting(prerequisites, wished), respecting(prerequisites, {wished.rbegin(), wished.rend()})};
}

Code joined(const Order& sources, const JoinOptions& options) {
    const bool any_may_fuse = std::ranges::any_of(sources, [](const Expansion* one) { return may_fuse(*one); });
    Joiner joiner(options);
    for (const Expansion* source : sources) {
        const bool fuses_alone = may_fuse(*source) && source->has_pragma("optimize");
        joiner.add_source(*source, source == sources.back(), any_may_fuse && !fuses_alone);
    }
    return joiner.take();
}

}  // namespace petri::cpp
