#include "referee/runs/tournament/boards.h"

#include <fmt/core.h>

#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

constexpr std::string_view kLeagueNote = "# league ";

// As the site shows a seed, or a spreadsheet saves one.
std::string_view bare_seed(std::string_view line) {
    line = trimmed(line.substr(0, line.find('#')));
    if (line.ends_with(',')) line.remove_suffix(1);
    if (line.size() > 1 && line.starts_with('"') && line.ends_with('"')) line = line.substr(1, line.size() - 2);
    if (line.starts_with("seed=")) line.remove_prefix(5);
    return line;
}

}  // namespace

std::vector<std::int64_t> read_seeds(const std::string& path, int league) {
    const std::string text = read_text(path, 4 * kMegabyte);
    std::vector<std::int64_t> seeds;
    std::string_view rest = text;
    for (long number = 1; !rest.empty(); ++number) {
        const std::string_view line = take_line(rest);
        const auto stated = line.starts_with(kLeagueNote) ? parse_integer(line.substr(kLeagueNote.size())) : league;
        if (stated.value_or(league) != league)
            throw error_at(
                path, number, 0,
                fmt::format("these seeds are of other boards: give --league {}, or delete this line", stated.value()));
        const std::string_view word = bare_seed(line);
        if (word.empty() || (seeds.empty() && upper_case(word).starts_with("SEED") && word.size() <= 5)) continue;
        const auto seed = parse_integer(word);
        if (!seed) {
            const bool is_rounded = upper_case(word).find("E+") != std::string::npos;
            throw error_at(path, number, 0,
                           fmt::format("expected one seed, a 64-bit integer, not {}{}", quote(word),
                                       is_rounded ? "; has a spreadsheet rounded it?" : ""));
        }
        if (seeds.size() == kMostSeeds)
            throw error_at(path, number, 0, fmt::format("there are over {} seeds", kMostSeeds));
        seeds.push_back(*seed);
    }
    if (seeds.empty()) throw error_at(path, 0, 0, "there is no seed in it");
    return seeds;
}

std::string seeds_text(const std::vector<std::int64_t>& seeds, int league, int top_league) {
    std::string text =
        league == top_league || league == 0 || seeds.empty() ? "" : fmt::format("{}{}\n", kLeagueNote, league);
    for (const std::int64_t seed : seeds) text += fmt::format("{}\n", seed);
    return text;
}

}  // namespace petri
