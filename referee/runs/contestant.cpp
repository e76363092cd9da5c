#include "referee/runs/contestant.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "referee/bots/shell_words.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/match/match.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr int kSignatureGames = 6;

// These are known by their play alone, so that their games outlast an upgrade.
constexpr std::array<std::string_view, 3> kYardsticks{"dijkstra", "random", "wait"};

constexpr std::array<std::array<std::string_view, 2>, 4> kVersion1Signatures{{
    {"search", "8d9ad03f2c8d47af971e070a3379f4e34113af9a"},
    {"dijkstra", "590046bcd5459d8e3b8d43f13b209a8c8518f3a3"},
    {"random", "f1ae9b4aa3af6b1cba3a6029f377528f95780da8"},
    {"wait", "7a760396de7f6aaad95d6d0d4d69309da4699211"},
}};

std::string signature_of(const std::string& program, const std::string& strategy) {
    const BotCommand bot{{program, "--strategy", strategy, "--evals", "10"}};
    std::string answers;
    for (int seed = 1; seed <= kSignatureGames; ++seed) {
        RecordedGame game(generate_map(seed, kFullLeague), {.limits = {60'000, 60'000}});
        play_match(game, {bot, bot});
        answers += std::to_string(digest_of_answers(game.log()));
    }
    return fingerprint_of(answers);
}

std::string built_in_fingerprint(std::string_view signature, const std::vector<std::string>& words) {
    return fingerprint_of(fmt::format("{}\n{}", signature, fmt::join(words, "\n")));
}

}  // namespace

std::vector<Contestant> contestants_of(const Lineup& lineup) {
    std::vector<BotProgram> bots;
    bots.reserve(lineup.size());
    for (int i = 0; i < lineup.size(); ++i) bots.push_back(lineup[i].program());
    std::vector<Contestant> contestants;
    for (const BotProgram& bot : bots) {
        const std::string base = name_among(bot, bots);
        std::string name = base;
        for (int copy = 2; std::ranges::count(contestants, name, &Contestant::name) > 0; ++copy)
            name = fmt::format("{} #{}", base, copy);
        contestants.push_back({name, bot.given});
    }
    return contestants;
}

void identify(Contestant& contestant, const HeldBot& bot, const std::vector<std::string>& extra_arguments) {
    if (bot.program().kind != BotProgram::Kind::BuiltIn) {
        contestant.fingerprint = bot.fingerprint();
        for (const std::string& argument : extra_arguments) contestant.fingerprint += " " + argument;
        contestant.build = bot.program().build;
        return;
    }
    std::vector<std::string> words = words_of_built_in(bot.program().given);
    words.insert(words.end(), extra_arguments.begin(), extra_arguments.end());
    contestant.fingerprint = built_in_fingerprint(signature_of(bot.file_to_run(), words[0]), words);
    // A few quick games would not show every edit to the search, or to a strategy of the user's own.
    if (std::ranges::count(kYardsticks, words[0]) == 0) contestant.build = fingerprint_of_file(bot.file_to_run());
}

void upgrade_from_version_1(Contestant& contestant) {
    const std::string first_word = contestant.given.substr(0, contestant.given.find(' '));
    for (const auto& [strategy, signature] : kVersion1Signatures) {
        if (strategy == first_word)
            contestant.fingerprint = built_in_fingerprint(signature, split_words(contestant.given));
    }
}

std::string difference_between(const Contestant& stored, const Contestant& now) {
    if (stored.fingerprint != now.fingerprint) {
        if (stored.given == now.given) return fmt::format("the bot {} has changed", quote(stored.given));
        return fmt::format("a bot was {}, not {}", quote(stored.given), quote(now.given));
    }
    if (stored.build.empty() || now.build.empty() || stored.build == now.build) return "";
    return fmt::format("the bot {} has changed in how it is built: by another compiler or another Petri",
                       quote(stored.given));
}

}  // namespace petri
