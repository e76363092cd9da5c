#include "referee/bots/languages/cpp/sources.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/bots/languages/cpp/header_folders.h"
#include "referee/bots/locations.h"
#include "referee/process/cores.h"
#include "referee/process/workers.h"
#include "referee/support/error.h"
#include "referee/support/text.h"

namespace petri::cpp {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 5> kSourceExtensions{".cpp", ".cc", ".cxx", ".c++", ".c"};

constexpr std::size_t kMostSourcesTried = 500;

std::vector<fs::path> sources_below(const std::vector<fs::path>& folders) {
    std::vector<fs::path> sources;
    for (const fs::path& file : files_below(folders)) {
        if (is_source_name(file)) sources.push_back(canonical(file));
    }
    return sources;
}

// Whether the way to it from the main file's folder leads into one such as tests/ or old/.
bool is_set_aside(const fs::path& source, const fs::path& home) {
    constexpr std::array kStarts{"TEST", "TOOL", "BENCH", "EXAMPLE", "OLD", "BACKUP", "ARCHIVE"};
    return std::ranges::any_of(source.parent_path().lexically_relative(home), [&](const fs::path& step) {
        return std::ranges::any_of(kStarts,
                                   [&](const char* start) { return upper_case(step.native()).starts_with(start); });
    });
}

}  // namespace

bool is_source_name(const fs::path& path) {
    return std::ranges::count(kSourceExtensions, path.extension().native()) > 0;
}

std::vector<fs::path> source_beside(const fs::path& header) {
    for (const std::string_view extension : kSourceExtensions) {
        const fs::path source = fs::path(header).replace_extension(extension);
        if (!is_source_name(header) && is_regular_file(source)) return {canonical(source)};
    }
    return {};
}

SourceFinder::SourceFinder(Compiler& compiler, const std::vector<fs::path>& named, const std::vector<fs::path>& folders)
    : compiler_(compiler), nearby_(sources_below(folders)), units_(named.size()), tried_(named.begin(), named.end()) {
    in_parallel(usable_cores(), std::ssize(named), [&](int i) { units_[i] = compiler_.preprocess(named[i]); });
}

void SourceFinder::complete() {
    in_parallel(usable_cores(), std::ssize(units_), [&](int i) {
        try {
            compiler_.compile(units_[i]);
        } catch (const Error& error) {
            throw Error(fmt::format("{} does not compile:\n{}", shown(units_[i].source()), error.what()));
        }
    });
    take_namesakes();
    const bool has_more = std::ranges::any_of(nearby_, [&](const fs::path& one) { return !tried_.contains(one); });
    if (has_more && !compiler_.can_link(units_)) {
        const auto tried = static_cast<std::ptrdiff_t>(std::min(nearby_.size(), kMostSourcesTried));
        try_out({nearby_.begin(), nearby_.begin() + tried}, false);
        take_namesakes();
    }
}

std::set<std::string> SourceFinder::files_seen() const {
    std::set<std::string> files(tried_.begin(), tried_.end());
    for (const Unit& unit : units_) files.merge(unit.expansion.files());
    for (const auto& [source, candidate] : candidates_) files.merge(candidate.unit.expansion.files());
    return files;
}

std::set<fs::path> SourceFinder::namesakes() const {
    std::set<std::string> included;
    for (const Unit& unit : units_) included.merge(unit.expansion.files());
    std::set<fs::path> sources;
    for (const fs::path header : included) {
        std::vector<fs::path> found = source_beside(header);
        if (found.empty() && !is_source_name(header)) {
            const fs::path stem = header.stem();
            std::ranges::copy_if(nearby_, std::back_inserter(found),
                                 [&](const fs::path& one) { return one.stem() == stem; });
        }
        sources.insert(found.begin(), found.end());
    }
    std::erase_if(sources,
                  [&](const fs::path& source) { return included.contains(source) || tried_.contains(source); });
    return sources;
}

void SourceFinder::try_out(const std::set<fs::path>& sources, bool are_namesakes) {
    std::vector<fs::path> untried;
    std::ranges::copy_if(sources, std::back_inserter(untried),
                         [&](const fs::path& one) { return tried_.insert(one).second && compiler_.takes(one); });
    std::vector<Unit> units(untried.size());
    std::vector<std::string> failures(untried.size());
    in_parallel(usable_cores(), std::ssize(untried), [&](int i) {
        try {
            units[i] = compiler_.preprocess(untried[i]);
            compiler_.compile(units[i]);
            if (units[i].object->defined.contains("main")) failures[i] = "it has a main of its own.";
        } catch (const Error& error) {
            failures[i] = are_namesakes || untried.size() < 10 ? error.what() : "it does not compile.";
        }
    });
    for (std::size_t i = 0; i < untried.size(); ++i) {
        if (failures[i].empty()) {
            candidates_.emplace(untried[i], Candidate{std::move(units[i]), are_namesakes});
        } else {
            doubts_ += fmt::format("\n{} was left out: {}", shown(untried[i]), failures[i]);
        }
    }
}

void SourceFinder::take_namesakes() {
    for (bool has_grown = true; has_grown; has_grown = take_needed()) try_out(namesakes(), true);
}

bool SourceFinder::take_needed() {
    std::set<std::string> missing;
    for (const Unit& unit : units_) missing.insert(unit.object->undefined.begin(), unit.object->undefined.end());
    for (const Unit& unit : units_) {
        for (const std::string& symbol : unit.object->defined) missing.erase(symbol);
        for (const std::string& symbol : unit.object->weakly_defined) missing.erase(symbol);
    }

    std::set<fs::path> needed;
    for (const std::string& symbol : missing) {
        if (const auto source = definer_of(symbol)) needed.insert(*source);
    }
    // Nothing need call a source that registers itself.
    for (const auto& [source, candidate] : candidates_) {
        if (needed.empty() && candidate.is_namesake && candidate.unit.object->runs_at_start && serves_units(candidate))
            needed.insert(source);
    }
    for (const fs::path& source : needed) units_.push_back(std::move(candidates_.extract(source).mapped().unit));
    return !needed.empty();
}

std::optional<fs::path> SourceFinder::definer_of(const std::string& symbol) const {
    for (const bool among_namesakes : {true, false}) {
        std::vector<fs::path> definers;
        for (const auto& [source, candidate] : candidates_) {
            if (candidate.is_namesake == among_namesakes && candidate.unit.object->defined.contains(symbol))
                definers.push_back(source);
        }
        const auto pass_over = [&](const auto& is_unlikely) {
            if (!std::ranges::all_of(definers, is_unlikely)) std::erase_if(definers, is_unlikely);
        };
        pass_over([&](const fs::path& one) { return is_set_aside(one, home()); });
        pass_over([&](const fs::path& one) { return !is_inside(one, home()); });
        if (definers.size() == 1) return definers[0];
        if (definers.size() > 1) {
            throw Error(
                fmt::format("both {} and {} define {}; name the one that you mean: petri submission MAIN SOURCE",
                            shown(definers[0]), shown(definers[1]), demangled(symbol)));
        }
    }
    if (is_of_standard_library(symbol)) return std::nullopt;
    for (const auto& [source, candidate] : candidates_) {
        if (candidate.unit.object->weakly_defined.contains(symbol)) return source;
    }
    return std::nullopt;
}

// It includes the header of its name that the units do, and is no second version of one of them.
bool SourceFinder::serves_units(const Candidate& candidate) const {
    if (is_set_aside(candidate.unit.source(), home())) return false;
    bool shares_header = false;
    for (const Unit& unit : units_) {
        const auto is_defined = [&](const std::string& symbol) { return unit.object->defined.contains(symbol); };
        if (std::ranges::any_of(candidate.unit.object->defined, is_defined)) return false;
        const std::set<std::string> files = unit.expansion.files();
        for (const fs::path header : candidate.unit.expansion.files())
            shares_header |= header.stem() == fs::path(candidate.unit.source()).stem() && files.contains(header);
    }
    return shares_header;
}

}  // namespace petri::cpp
