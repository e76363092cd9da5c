#include "referee/runs/league/named_bots.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/bots/languages/languages.h"
#include "referee/bots/locations.h"
#include "referee/bots/shell_words.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr std::string_view kVersionPrefix = "league:";

// Most BOTs are plainly something else, and so do not depend on the league's being sound.
bool may_be_a_version(const std::vector<std::string>& words) {
    if (words.empty() || kind_of_run_in(kDefaultLeagueFolder) != RunKind::League) return false;
    const std::string& first = words[0];
    if (first.find('/') != std::string::npos || (language_of(first) != nullptr && names_a_bot(first))) return false;
    return words.size() == 1 || !find_on_path(first);
}

void require_as_added(const Version& version, const BotProgram& program) {
    BotFiles files;
    files.add_bot(version);
    files.recall(0, version);
    std::optional<std::string> change = files.change_in(0);
    if (version.kind == BotProgram::Kind::Command && version_of(program).fingerprint != version.fingerprint)
        change = version.arguments.at(version.own_file.value_or(0)) + " has changed";
    if (change)
        throw Error(fmt::format("{} is no longer the version that the league knows: {}", version.name, *change));
}

}  // namespace

BotProgram program_as_added(const Store& store, const Version& version) {
    BotProgram program = program_of(store, version);
    program.is_for_another_game = !store.conditions().value_or(Conditions()).choice.is_own();
    require_as_added(version, program);
    if (program.kind == BotProgram::Kind::BuiltIn) program.kind = BotProgram::Kind::Executable;  // of its own day
    return program;
}

BotProgram find_bot_or_version(const std::string& given) {
    const bool has_prefix = given.starts_with(kVersionPrefix);
    if (!has_prefix && !may_be_a_version(words_of_bot(given))) return find_bot(given);

    const Store store(kDefaultLeagueFolder, RunKind::League, Store::Access::Read);
    const std::vector<Version> versions = read_versions(store);
    const auto is_name = [&](const std::string& text) {
        return !text.empty() && std::ranges::count(versions, text, &Version::name) > 0;
    };
    const std::string text = given.substr(has_prefix ? kVersionPrefix.size() : 0);
    const std::vector<std::string> words =
        is_name(text) || trimmed(text).empty() ? std::vector{text} : split_words(text);
    if (!has_prefix && !is_name(words[0])) return find_bot(given);

    const Version version = version_named(store, words[0]);
    if (!has_prefix && names_a_bot(words[0])) {
        if (std::filesystem::path(words_of_bot(version.given).at(0)).filename() == version.name) return find_bot(given);
        throw Error(fmt::format("{0} is both a program and a version in the league: write {1}{0} or {2}{0}",
                                version.name, std::ranges::count(kBuiltInNames, version.name) > 0 ? "builtin:" : "./",
                                kVersionPrefix));
    }
    BotProgram program = program_as_added(store, version);
    program.given = given;
    for (const std::string& argument : std::span(words).subspan(1)) {
        program.arguments.push_back(argument);
        program.identity += "\n" + argument;
        program.name += " " + argument;
    }
    return program;
}

}  // namespace petri
