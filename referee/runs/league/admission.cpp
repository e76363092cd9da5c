#include "referee/runs/league/admission.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/bots/languages/data_files.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/runs/league/league_results.h"
#include "referee/runs/store/stored_games.h"
#include "referee/runs/store/stored_versions.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

using BotKind = BotProgram::Kind;

constexpr std::size_t kLargestKeptFile = 256 * kMegabyte;

// A version, with the content that a league would keep of it.
struct PackedVersion {
    Version version;
    std::string program;
    std::string code;
};

// A game against the anchor, or else against itself, which also shows what the bot reads: a whole one if that decides
// whether it can be kept. One map might be one that it has a bug on, and a first bot may know only its low league.
// Returns how it failed, if it did on all.
std::optional<std::string> failure_to_start(Lineup& lineup, int bot, Conditions conditions) {
    constexpr int kTriesInTopLeague = 3;
    const int top = std::max(conditions.league, lineup.referee().top_league());
    const std::string& anchor = lineup.referee().yardsticks().anchor;
    const int rival = anchor.empty() ? bot : lineup.add(find_built_in(anchor));
    conditions.limits = {1000, 10'000};
    std::optional<std::string> failure;
    for (int seed = 1; seed < kTriesInTopLeague + top; ++seed) {
        conditions.league = seed <= kTriesInTopLeague ? top : seed - kTriesInTopLeague;
        GameOrder order = game_of_pair(0, conditions, seed, {lineup.seat_for(bot), lineup.seat_for(rival)});
        order.is_brief = lineup.version(bot).kind != BotKind::Command;
        const PlayedGame game = lineup.play(order);
        if (const std::string& fault = game.result.fault; !fault.empty()) {
            if (seed < kTriesInTopLeague) continue;
            throw Error("in a trial game the referee " + fault);
        }
        failure = game.processes[0].failure_to_start;
        if (!failure || game.result.seats[0].status == Status::Timeout) break;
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
bool is_single_executable(Lineup& lineup, int bot, const Conditions& conditions) {
    BotProgram copy = lineup.ready(bot).program();
    if (!lineup.ready(bot).has_executable() && !is_lone_script(copy)) return false;
    if (std::ranges::any_of(lineup.version(bot).files, [](const auto& file) { return file.second.is_part_of_bot(); }))
        return false;
    copy.kind = BotKind::Executable;
    return !failure_to_start(lineup, lineup.add(copy), conditions);
}

int level_in(const BotProgram& bot, const Yardsticks& yardsticks) {
    if (bot.kind != BotKind::BuiltIn) return 0;
    const std::string words = with_replaced(fmt::to_string(fmt::join(words_of_built_in(bot.given), " ")), "=", " ");
    if (words == yardsticks.anchor) return yardsticks.level_of_anchor;
    for (int level = 1; level <= yardsticks.levels; ++level) {
        if (words == yardsticks.level_bot + std::to_string(level)) return level;
    }
    return 0;
}

PackedVersion pack(Version version, const BotProgram& bot, const Yardsticks& yardsticks) {
    version.level = level_in(bot, yardsticks);
    if (version.kind == BotKind::Command) return {version};
    const std::vector<std::string> words = version.kind == BotKind::Source ? words_of_bot(bot.given) : bot.arguments;
    const bool is_bundle = version.kind == BotKind::Source && read_text(words[0], kLargestKeptFile) != bot.source;
    const std::string program = is_bundle ? bot.source : read_bytes(words[0], kLargestKeptFile);
    version.file_name = std::filesystem::path(words[0]).filename();
    version.arguments.assign(words.begin() + 1, words.end());
    version.own_file.reset();
    version.program = fingerprint_of(program);
    if (version.kind == BotKind::BuiltIn) return {version, program};
    return {version, program, bot.is_lone_file ? read_bytes(words[0], kLargestKeptFile) : program};
}

PackedVersion examine(Lineup& lineup, const BotProgram& bot, const Conditions& conditions,
                      const CodeOfBuiltIn& code_of_built_in) {
    const int number = lineup.add(bot);
    if (const auto failure = failure_to_start(lineup, number, conditions))
        throw Error(fmt::format("the bot {} does not start: it {}", quote(bot.given), *failure));
    Version version = lineup.lasting_version(number);
    if (is_single_executable(lineup, number, conditions)) {
        version.kind = BotKind::Executable;
        version.files.clear();  // they are from its old home
    }
    require_known_files(version);
    PackedVersion packed = pack(version, bot, lineup.referee().yardsticks());
    if (bot.kind == BotKind::BuiltIn) packed.code = code_of_built_in(bot);
    return packed;
}

bool is_same_version(const Version& kept, const Version& now) {
    if (kept.is_removed || (kept.kind == BotKind::Command) != (now.kind == BotKind::Command)) return false;
    const bool is_built_in = kept.kind == BotKind::BuiltIn;
    const bool has_same_code = (kept.fingerprint == now.fingerprint && (!is_built_in || kept.build == now.build)) ||
                               (is_built_in && kept.program == now.program && kept.arguments == now.arguments);
    return has_same_code && has_same_files(kept, now);
}

// A command would go on playing from its old place.
bool can_still_play(Lineup& lineup, const Version& kept) {
    try {
        if (kept.kind == BotKind::Command) lineup.ready(kept.number);
        lineup.require_unchanged(kept.number);
        return true;
    } catch (const BotError&) {
        return false;
    }
}

void require_good_name(const std::string& name) {
    if (name.empty() || name != trimmed(name) || one_line(name) != name || name.find('\t') != std::string::npos ||
        shortened(name, kLongestName) != name) {
        throw Error(fmt::format("a name has 1 to {} printable characters, with no blank at either end; {} does not",
                                kLongestName, quote(name)));
    }
}

void require_free_name(const std::vector<Version>& versions, const std::string& name) {
    if (std::ranges::count(versions, name, &Version::name) > 0)
        throw Error(fmt::format("another version is named {}: choose another name", quote(name)));
}

std::string free_name(const std::vector<Version>& versions, const Version& version) {
    std::string wanted = version.name;
    const auto namesake = std::ranges::find(versions, wanted, &Version::name);
    if (wanted.ends_with("...") && namesake != versions.end() && namesake->given != version.given)
        wanted = valid_utf8(name_apart(version.given, {namesake->given}));
    std::string name = wanted;
    for (int count = 2; std::ranges::count(versions, name, &Version::name) > 0; ++count)
        name = fmt::format("{}-v{}", wanted, count);
    return name;
}

// Within Store::write.
Version append(Store& store, const PackedVersion& packed) {
    const std::vector<Version> versions = read_versions(store);
    Version version = packed.version;
    version.number = static_cast<int>(versions.size());
    version.name = free_name(versions, version);
    if (version.kind != BotKind::Command) {
        keep_file(store, packed.program);
        version.code = keep_file(store, packed.code);
    }
    put_version(store, version);
    return version;
}

Version version_that_may_leave(const Store& store, const std::string& name, std::string_view verb) {
    Version version = version_named(store, name);
    if (version.number == kAnchor && !version.is_users())
        throw Error(fmt::format("{} cannot {}: every rating is measured from it", name, verb));
    return version;
}

}  // namespace

// The league's versions are lined up too, so that what the trial game writes to their files counts as their own doing.
Admission admit(const std::filesystem::path& folder, const Referee& referee, const Conditions& conditions,
                const BotProgram& bot, const std::optional<std::string>& name, const CodeOfBuiltIn& code_of_built_in) {
    if (name) require_good_name(*name);
    std::optional<Store> store;
    Lineup lineup(referee);
    if (kind_of_run_in(folder)) {
        store.emplace(folder, RunKind::League, Store::Access::Write);
        line_up(lineup, *store, read_versions(*store));
    }
    const int lined_up = lineup.size();
    lineup.send_notes_to([&](int version, const FileNotes& news) {
        if (version < lined_up) put_file_notes(*store, version, news);
    });
    PackedVersion packed;
    do_both([&] { packed = examine(lineup, bot, conditions, code_of_built_in); }, [&] { lineup.send_notes(true); });
    std::optional<PackedVersion> anchor;
    if (const std::string& built_in = referee.yardsticks().anchor; lined_up == 0 && !built_in.empty())
        anchor = examine(lineup, find_built_in(built_in), conditions, code_of_built_in);
    if (!store) store.emplace(folder, RunKind::League, Store::Access::Make);

    Admission admission;
    store->write([&] {
        if (anchor && read_versions(*store).empty()) append(*store, *anchor);
        store->use_conditions(conditions);
        const std::vector<Version> versions = read_versions(*store);
        for (const Version& kept : versions) {
            if (!is_same_version(kept, packed.version) || (kept.number < lined_up && !can_still_play(lineup, kept)))
                continue;
            admission = {kept, kept.retired ? Admission::Outcome::BroughtBack : Admission::Outcome::Known};
            set_retired(*store, kept.number, std::nullopt);
            return;
        }
        if (name) require_free_name(versions, packed.version.name = *name);
        admission.version = append(*store, packed);
    });
    return admission;
}

void add_level(Store& store, const Yardsticks& yardsticks, int level) {
    const BotProgram bot = find_built_in(yardsticks.level_bot + std::to_string(level));
    PackedVersion packed = pack(version_of(bot), bot, yardsticks);
    packed.version.name = fmt::format("level {}", level);
    packed.version.build = packed.version.program;
    store.write([&] {
        if (store.number("SELECT 1 FROM versions WHERE level = ?", level) == 0) append(store, packed);
    });
}

void rename_version(Store& store, const std::string& name, const std::string& new_name) {
    require_good_name(new_name);
    if (names_a_bot(new_name) && std::filesystem::path(version_named(store, name).given).filename() != new_name)
        throw Error(fmt::format("{} already means another bot: choose another name", quote(new_name)));
    store.write([&] {
        const int number = version_named(store, name).number;
        if (new_name != name) require_free_name(read_versions(store), new_name);
        store.execute("UPDATE versions SET name = ? WHERE number = ?", new_name, number);
    });
}

void retire_version(Store& store, const std::string& name) {
    set_retired(store, version_that_may_leave(store, name, "retire").number, "it was retired");
}

// Its number stays taken, since runs and batches that are under way know the others by theirs.
void remove_version(Store& store, const std::string& name) {
    store.write([&] {
        const int number = version_that_may_leave(store, name, "be removed").number;
        put_version(store, {.number = number, .kind = BotKind::Executable, .retired = "it was removed"});
        store.execute("DELETE FROM file_notes WHERE version = ?", number);
        store.execute(
            "DELETE FROM files WHERE sha1 NOT IN (SELECT program FROM versions UNION SELECT code FROM versions)");
        delete_games_of(store, number);
    });
}

}  // namespace petri
