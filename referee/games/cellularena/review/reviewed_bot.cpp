#include "referee/games/cellularena/review/reviewed_bot.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/bots/shell_words.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/runs/league/named_bots.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/support/diagnostics.h"
#include "referee/support/text.h"

namespace petri {
namespace {

std::optional<BotProgram> bot_of_run(const ShelvedRun& run, const std::string& name) {
    const Store store(run.folder, run.kind, Store::Access::Read);
    const std::vector<Version> versions = read_versions(store);
    const auto version = std::ranges::find(versions, name, &Version::name);
    if (version == versions.end()) return std::nullopt;
    if (run.kind == RunKind::League) return program_as_added(store, *version);
    BotProgram bot = find_bot_or_version(version->given);
    if (bot.kind != BotProgram::Kind::BuiltIn && version_of(bot).fingerprint != version->fingerprint)
        log_warning(fmt::format("{} has changed since these games, and --worth measures it as it is now", quote(name)));
    return bot;
}

// A name has no folders in it.
std::string with_logged_folder(const GameShelf& shelf, const std::string& name) {
    const auto game = std::ranges::find_if(
        shelf.games, [&](const ShelvedGame& one) { return std::ranges::count(one.names, name) > 0; });
    std::vector<std::string> words = words_of_bot(name);
    if (game == shelf.games.end() || words.empty()) return name;
    for (const std::filesystem::path file : words_of_bot(game->load().setup.bots[game->names[0] == name ? 0 : 1])) {
        if (file.filename() != words[0] || !names_a_bot(file)) continue;
        words[0] = file;
        return joined_words(words);
    }
    return name;
}

}  // namespace

BotProgram reviewed_bot(const GameShelf& shelf, const std::string& name) {
    try {
        for (const ShelvedRun& run : shelf.runs) {
            if (const auto bot = bot_of_run(run, name)) return *bot;
        }
        return find_bot_or_version(with_logged_folder(shelf, name));
    } catch (const Error& error) {
        throw Error(
            fmt::format("--worth must play {}: say which bot that is with --bot ({})", quote(name), error.what()));
    }
}

Conditions conditions_of(const Review& review) {
    if (review.games.empty()) return {kFullLeague};
    const MatchSetup setup = review.games.back().game.load().setup;
    return {setup.league.value_or(kFullLeague), setup.limits};
}

}  // namespace petri
