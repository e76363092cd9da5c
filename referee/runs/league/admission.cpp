#include "referee/runs/league/admission.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <set>

#include "referee/bots/languages/data_files.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/runs/bot_error.h"
#include "referee/runs/contestant.h"
#include "referee/runs/league/roster.h"
#include "referee/runs/league/stored_versions.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"
#include "shared/game/constants.h"

namespace petri {
namespace {

using BotKind = BotProgram::Kind;

constexpr std::size_t kLargestKeptFile = 256 * kMegabyte;

// A game against the anchor, which also shows what the bot reads: a whole one if that decides whether it can be kept.
// One map might be one that it has a bug on, and a first bot may know only its Wood league. Returns how it failed, if
// it did on all.
std::optional<std::string> failure_to_start(Lineup& lineup, int bot) {
    const int anchor = lineup.add(find_built_in(std::string(kAnchorName)));
    std::optional<std::string> failure;
    int seed = 0;
    for (const int league : {kFullLeague, kFullLeague, kFullLeague, 1, 2, 3, 4}) {
        GameOrder order{.setup = {.limits = {1000, 10'000}},
                        .start = generate_map(++seed, league),
                        .players = {SeatedBot{bot}, SeatedBot{anchor}}};
        if (lineup[bot].program().kind != BotKind::Command) order.start.turn = kLastTurn - 2;
        const PlayedGame game = lineup.play(order);
        failure = game.processes[0].failure_to_start;
        if (!failure || game.log.turns[0].players[0].answer.status == Status::Timeout) break;
    }
    return failure;
}

// One game would not show a module that it imports only at times.
bool is_lone_script(const BotProgram& bot) {
    const Language* language = bot.own_file == 0 ? language_of(bot.arguments[0]) : nullptr;
    if (language == nullptr) return false;
    try {
        const OneFile whole = one_file_at(*language, bot.arguments[0]);
        return whole.files.size() == 1 && !looks_beside_itself(whole.text);
    } catch (const Error&) {
        return false;
    }
}

// It is whole if it has no files of its own, and a copy starts elsewhere, as an interpreter or a launcher would not.
bool is_single_executable(Lineup& lineup, const std::vector<FileNote>& notes) {
    BotProgram copy = lineup[0].program();
    if (!lineup[0].holds_executable() && !is_lone_script(copy)) return false;
    if (std::ranges::any_of(notes, &FileNote::is_part_of_bot)) return false;
    copy.kind = BotKind::Executable;
    return !failure_to_start(lineup, lineup.add(copy));
}

int level_in(const BotProgram& bot) {
    if (bot.kind != BotKind::BuiltIn) return 0;
    const std::string words = with_replaced(fmt::to_string(fmt::join(words_of_built_in(bot.given), " ")), "=", " ");
    if (words == kAnchorName) return kLevelOfAnchor;
    for (int level = 1; level <= kLevels; ++level) {
        if (words == fmt::format("search --level {}", level)) return level;
    }
    return 0;
}

void pack(Applicant& applicant, const BotProgram& bot) {
    Version& version = applicant.version;
    if (version.kind == BotKind::Command) {
        version.arguments = bot.arguments;
        if (bot.own_file) version.own_file = static_cast<int>(*bot.own_file);
        return;
    }
    const std::vector<std::string> words = version.kind == BotKind::Source ? words_of_bot(bot.given) : bot.arguments;
    version.file_name = std::filesystem::path(words[0]).filename();
    version.arguments.assign(words.begin() + 1, words.end());
    const bool is_bundle = version.kind == BotKind::Source && read_text(words[0], kLargestKeptFile) != bot.source;
    applicant.program = is_bundle ? bot.source : read_bytes(words[0], kLargestKeptFile);
    if (version.kind == BotKind::BuiltIn) return;
    applicant.code = bot.is_lone_file ? read_bytes(words[0], kLargestKeptFile) : applicant.program;
}

void require_good_name(const std::string& name) {
    if (name.empty() || name != trimmed(name) || one_line(name) != name || name.find('\t') != std::string::npos ||
        shortened(name, kLongestName) != name) {
        throw Error(fmt::format("a name has 1 to {} printable characters, with no blank at either end; {} does not",
                                kLongestName, quote(name)));
    }
}

// A fingerprint covers the bot's own file. The others that the version was seen to read must be the same where the
// applicant is, and the applicant must read no more.
bool is_still(const LeagueStore& store, const Version& version, const Applicant& applicant) {
    const Version& now = applicant.version;
    const bool is_command = version.kind == BotKind::Command;
    if (version.fingerprint != now.fingerprint || is_command != (now.kind == BotKind::Command)) return false;
    std::vector<FileNote> notes = file_notes_of(store, version.number);
    std::set<std::string> known;
    for (const FileNote& note : notes) known.insert(note.path);
    notes.insert(notes.end(), applicant.notes.begin(), applicant.notes.end());
    std::set<std::string> written;
    for (const FileNote& note : notes) {
        if (note.use == FileUse::Write) written.insert(note.path);
    }
    const auto differs = [&](const FileNote& note) {
        if (written.contains(note.path)) return false;
        return known.contains(note.path) ? fingerprint_of_file(applicant.home / note.path) != note.digest
                                         : note.is_part_of_bot();
    };
    if (std::ranges::any_of(notes, differs)) return false;
    try {
        if (is_command) Roster(store).place_of(version);  // it would go on playing from its old place
        return true;
    } catch (const BotError&) {
        return false;
    }
}

std::string free_name(const std::vector<Version>& versions, const Version& version, bool is_named_by_user) {
    std::string wanted = version.name;
    const auto namesake = std::ranges::find(versions, wanted, &Version::name);
    if (!is_named_by_user && wanted.ends_with("...") && namesake != versions.end() && namesake->given != version.given)
        wanted = valid_utf8(name_apart(version.given, {namesake->given}));
    std::string name = wanted;
    for (int count = 2; std::ranges::count(versions, name, &Version::name) > 0; ++count) {
        if (is_named_by_user)
            throw Error(fmt::format("another version is named {}: choose another --name", quote(name)));
        name = fmt::format("{}-v{}", wanted, count);
    }
    return name;
}

}  // namespace

Applicant examine(const BotProgram& program, const std::optional<std::string>& name) {
    if (name) require_good_name(*name);
    const auto now = std::chrono::system_clock::now();
    Applicant applicant;
    Lineup lineup;
    const BotProgram& bot = lineup[lineup.add(program)].program();
    lineup.send_notes_to([&](const FileNote& note) {
        if (note.bot == 0) applicant.notes.push_back(note);
    });
    if (const auto failure = failure_to_start(lineup, 0))
        throw Error(fmt::format("the bot {} does not start: it {}", quote(bot.given), *failure));

    Contestant identity;
    identify(identity, lineup[0]);
    applicant.version = {.name = name.value_or(one_line(bot.name)),
                         .kind = is_single_executable(lineup, applicant.notes) ? BotKind::Executable : bot.kind,
                         .given = bot.given,
                         .fingerprint = identity.fingerprint + (bot.kind == BotKind::BuiltIn ? identity.build : ""),
                         .folder = std::filesystem::current_path(),
                         .level = level_in(bot),
                         .added = std::chrono::nanoseconds(now.time_since_epoch()).count()};
    if (applicant.version.kind == BotKind::Executable) applicant.notes.clear();  // they are from its old home
    applicant.home = lineup[0].home();
    pack(applicant, bot);
    return applicant;
}

Admission admit(LeagueStore& store, const Applicant& applicant, bool is_named_by_user) {
    Admission admission{applicant.version};
    store.write([&] {
        const std::vector<Version> versions = read_versions(store);
        for (const Version& version : versions) {
            if (!is_still(store, version, applicant)) continue;
            admission = {version, version.retired ? Admission::Outcome::BroughtBack : Admission::Outcome::Known};
            set_retired(store, version.number, std::nullopt);
            return;
        }
        Version& version = admission.version;
        version.number = static_cast<int>(versions.size());
        version.name = free_name(versions, version, is_named_by_user);
        if (version.kind != BotKind::Command) {
            version.program = keep_file(store, applicant.program);
            version.code = keep_file(store, applicant.code);
        }
        insert_version(store, version);
        for (const FileNote& note : applicant.notes) add_file_note(store, version.number, note);
    });
    return admission;
}

void add_level(LeagueStore& store, int level) {
    admit(store, examine(find_built_in(fmt::format("search --level {}", level)), fmt::format("level {}", level)),
          false);
}

}  // namespace petri
