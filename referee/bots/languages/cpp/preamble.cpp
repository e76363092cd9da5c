#include "referee/bots/languages/cpp/preamble.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "referee/bots/locations.h"

namespace petri::cpp {
namespace {

constexpr std::string_view kOptimise = "#pragma GCC optimize(\"O3,inline\")\n";

constexpr std::array kCAllocators{"malloc", "calloc", "realloc", "aligned_alloc"};

// C++ has versions of these for float, which round differently.
constexpr std::array kCMathematics{"sqrt", "exp", "log", "sin", "cos", "tan", "tanh", "fabs", "floor", "ceil", "round"};

std::string on_the_sites_processor(std::string_view also, std::string_view then) {
    return fmt::format("#if __x86_64__ && !NO_AVX2\n#pragma GCC target(\"avx2,{}bmi,bmi2,popcnt\")\n{}#endif\n", also,
                       then);
}

bool calls_fma(const Expansion& source) {
    return source.needs_target() && source.has_line([](const ExpandedLine& line) {
        return std::ranges::any_of(std::array{"_fmadd", "_fmsub", "_fnmadd", "_fnmsub"},
                                   [&](const char* name) { return line.text.find(name) != std::string::npos; });
    });
}

// Adds the target pragmas that come before any system header. Returns whether it has come to one.
bool add_leading_targets(const Expansion& source, const Reading& reading, std::vector<std::string>& targets) {
    auto line = reading.lines.begin();
    const auto add_before = [&](int number) {
        for (; line != reading.lines.end() && line->number < number; ++line) {
            if (!is_option_pragma(line->text)) continue;
            if (mentions(line->text, "push_options")) return false;
            if (mentions(line->text, "target") && std::ranges::count(targets, line->text) == 0)
                targets.push_back(line->text);
        }
        return true;
    };
    for (const Include& include : reading.includes) {
        if (!add_before(include.line) || include.is_system) return true;
        if (include.reading && add_leading_targets(source, source.readings[*include.reading], targets)) return true;
    }
    return !add_before(INT32_MAX);
}

}  // namespace

std::string c_opening() {
    std::string text = R"(#include <math.h>
#include <stdlib.h>
#ifndef PETRI_C_POINTER
#define PETRI_C_POINTER
struct CPointer { void* to; template <class T> operator T*() const { return (T*)to; } };
#endif
#define restrict __restrict
#define abs(x) abs((int)(x))
#define pow(x, y) pow((double)(x), y)
)";
    for (const char* name : kCAllocators) text += fmt::format("#define {0}(...) CPointer{{{0}(__VA_ARGS__)}}\n", name);
    for (const char* name : kCMathematics) text += fmt::format("#define {0}(x) {0}((double)(x))\n", name);
    return text + "extern \"C\" {\n";
}

std::string c_closing() {
    std::string text = "}\n#undef restrict\n#undef abs\n#undef pow\n";
    for (const char* name : kCAllocators) text += fmt::format("#undef {}\n", name);
    for (const char* name : kCMathematics) text += fmt::format("#undef {}\n", name);
    return text;
}

bool may_fuse(const Expansion& source) {
    return source.has_pragma("target", "fma") || source.has_pragma("target", "arch=") ||
           source.has_pragma("target", "avx512") || calls_fma(source) || source.has_line([](const ExpandedLine& line) {
               return mentions(line.text, "__attribute__") && line.text.find("fma") != std::string::npos;
           });
}

bool suits_fast_preamble(const Expansion& source, const std::filesystem::path& trusted) {
    return !source.needs_target() && !source.has_line([&](const ExpandedLine& line) {
        const Directive directive = directive_in(line.text);
        const std::string_view macro = directive.name == "define" ? directive.macro() : "";
        const bool steers_headers =
            macro == "NDEBUG" || macro.starts_with("_GLIBCXX") || macro.starts_with("__STDC") ||
            (macro.starts_with('_') && (macro.ends_with("_SOURCE") || macro.ends_with("_BITS")));
        // A wide vector is passed in other registers with AVX2 than without, so all code must agree on it.
        const bool has_vectors = mentions(line.text, "vector_size") || mentions(line.text, "__vector_size__");
        return steers_headers || is_option_pragma(line.text) || (has_vectors && !is_inside(line.file, trusted));
    });
}

Code fast_preamble(const std::vector<const Expansion*>& sources) {
    std::set<std::string> headers;
    for (const Expansion* source : sources) headers.merge(source->system_headers());
    if (std::ranges::any_of(sources, &Expansion::is_c_among_cpp)) headers.insert({"math.h", "stdlib.h"});
    std::string text(kOptimise);
    for (const std::string& header : headers) text += fmt::format("#include <{}>\n", header);
    return lines_in(text + on_the_sites_processor("", "#define PETRI_AVX2\n"));
}

Code careful_preamble(const std::vector<const Expansion*>& sources) {
    std::string text(kOptimise);
    if (std::ranges::any_of(sources, &Expansion::needs_target)) {
        const bool with_fma = std::ranges::any_of(sources, [](const Expansion* one) { return calls_fma(*one); });
        text += on_the_sites_processor(with_fma ? "fma," : "", "");
    }
    // The system's headers are read once for all sources, so they must get any processor that one of them gives.
    std::vector<std::string> targets;
    for (const Expansion* source : sources) {
        if (sources.size() > 1) add_leading_targets(*source, source->readings[0], targets);
    }
    for (const std::string& target : targets) text += target + '\n';
    return lines_in(text);
}

}  // namespace petri::cpp
