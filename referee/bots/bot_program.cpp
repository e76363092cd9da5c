#include "referee/bots/bot_program.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <span>

#include "referee/bots/languages/cpp/layout.h"
#include "referee/bots/languages/data_files.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/bots/locations.h"
#include "referee/bots/shell_words.h"
#include "referee/process/child_process.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

constexpr std::string_view kBuiltInPrefix = "builtin:";

constexpr std::array<std::string_view, 12> kScriptExtensions{".py", ".js", ".mjs", ".cjs", ".ts",  ".jar",
                                                             ".sh", ".rb", ".pl",  ".php", ".lua", ".dll"};

bool is_file(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

std::string file_name(const std::string& path) { return std::filesystem::path(path).filename(); }

// The system's own `wait` or `random` is nobody's bot.
void refuse_if_also_a_program(const std::string& name) {
    const auto on_path = find_on_path(name);
    const bool is_here = is_file(name) && access(name.c_str(), X_OK) == 0;
    if (!is_here && (!on_path || belongs_to_system(std::filesystem::absolute(*on_path)))) return;
    throw Error(
        fmt::format("{0} is both a built-in bot and a program of yours: say {1}{0} for the one, or {2} for the other",
                    name, kBuiltInPrefix, shell_word(is_here ? "./" + name : std::string(*on_path))));
}

void use_source(BotProgram& bot, const OneFile& source) {
    const std::string path = bot.arguments[0];
    const Language& language = *language_of(path);
    const BuiltSource built = build_source(language, path, source);
    if (const std::size_t size = cpp::characters_in(source.text); size > cpp::kCharacterLimit) {
        log_warning(fmt::format("{} has {} characters as one file, and CodinGame takes only {}", path, size,
                                cpp::kCharacterLimit));
    }
    if (!source.objection.empty()) log_warning(source.objection);
    bot.in_users_terms = built.in_users_terms;
    bot.kind = BotProgram::Kind::Source;
    bot.source = source.text;
    bot.origins = source.origins.text();
    bot.is_lone_file = source.files.size() == 1;
    bot.build_folder = built.folder;
    bot.build = built.build;
    bot.arguments.erase(bot.arguments.begin());
    bot.identity = fmt::format("{} {}", fingerprint_of(source.text), fmt::join(bot.arguments, " "));
    bot.arguments.insert(bot.arguments.begin(), built.command.begin(), built.command.end());
}

std::string executable_named(const std::string& word) {
    const bool is_path = word.find('/') != std::string::npos;
    if (is_file(word) && access(word.c_str(), X_OK) == 0) return std::filesystem::absolute(word);
    if (const auto found = is_path ? std::nullopt : find_on_path(word)) return *found;
    if (is_file(word))
        throw Error(fmt::format("bot {} is not executable, nor a {} file", quote(word), known_extensions()));
    if (word.find('=') != std::string::npos)
        throw Error(fmt::format("no bot {}: to set a variable, begin the command with env", quote(word)));
    throw Error(fmt::format("no bot {}: it is not a file, a command, or one of {}", quote(word),
                            fmt::join(kBuiltInNames, ", ")));
}

// In `python3 -u bot.py` the bot is bot.py.
std::optional<std::size_t> script_among(const std::vector<std::string>& words) {
    const auto word = std::find_if(words.begin() + 1, words.end(), [](const auto& w) { return !w.starts_with('-'); });
    if (word == words.end()) return std::nullopt;
    if (std::ranges::count(kScriptExtensions, std::filesystem::path(*word).extension().string()) == 0)
        return std::nullopt;
    if (is_file(*word)) return word - words.begin();
    if (word->find_first_of(" \n") != std::string::npos) return std::nullopt;  // code for `sh -c`, not a name
    throw Error(fmt::format("no bot {}: there is no such file", quote(*word)));
}

void use_command(BotProgram& bot) {
    const bool is_own = is_file(bot.arguments[0]);
    bot.arguments[0] = executable_named(bot.arguments[0]);
    bot.own_file = script_among(bot.arguments);
    if (!bot.own_file && is_own) bot.own_file = 0;
    bot.identity = identity_of_command(bot);
}

std::string short_name(std::span<const std::string> words) {
    std::string name;
    for (const std::string& word : words) name += (name.empty() ? "" : " ") + (is_file(word) ? file_name(word) : word);
    std::ranges::replace(name, '\n', ' ');
    return valid_utf8(shortened(name, kLongestName));
}

}  // namespace

// A script that can run by itself is left to do so, since it may import its neighbours.
bool is_source(const std::string& path) {
    if (language_of(path) == nullptr || !is_file(path)) return false;
    std::string first_line;
    std::getline(std::ifstream(path), first_line);
    return access(path.c_str(), X_OK) != 0 || !first_line.starts_with("#!") || first_line.ends_with('\r');
}

std::vector<std::string> words_of_bot(const std::string& given) {
    return is_file(given) ? std::vector{given} : split_words(given);
}

std::string identity_of_command(const BotProgram& bot) {
    std::string identity;
    for (std::size_t i = 0; i < bot.arguments.size(); ++i) {
        if (i != bot.own_file) identity += (i == 0 ? file_name(bot.arguments[0]) : bot.arguments[i]) + '\n';
    }
    return identity;
}

std::vector<std::string> words_of_built_in(const std::string& given) {
    std::vector<std::string> words = split_words(given);
    if (words.at(0).starts_with(kBuiltInPrefix)) words[0].erase(0, kBuiltInPrefix.size());
    return words;
}

BotProgram find_built_in(const std::string& given) {
    const std::vector<std::string> words = words_of_built_in(given);
    if (std::ranges::count(kBuiltInNames, words[0]) == 0)
        throw Error(fmt::format("no built-in bot {}: there are {}", quote(words[0]), fmt::join(kBuiltInNames, ", ")));
    BotProgram bot{.kind = BotProgram::Kind::BuiltIn, .given = given, .name = short_name(words), .arguments = words};
    bot.identity = fmt::to_string(fmt::join(words, "\n"));
    bot.arguments.insert(bot.arguments.begin(), {built_in_bot(), "--strategy"});
    if (words.size() == 1) return bot;
    // A mistyped option is the user's error, not a lost game.
    const Completed trial = run_to_end(bot.arguments);
    if (!trial.exit.is_success())
        throw Error(fmt::format("bot {}: {}", quote(given), trial.output.substr(0, trial.output.find('\n'))));
    return bot;
}

BotProgram find_bot(const std::string& given) {
    const std::vector<std::string> words = words_of_bot(given);
    if (words.empty()) throw Error("a bot's name is empty");
    const bool has_built_ins_name = std::ranges::count(kBuiltInNames, words[0]) > 0;
    if (has_built_ins_name) refuse_if_also_a_program(words[0]);
    if (has_built_ins_name || words[0].starts_with(kBuiltInPrefix)) return find_built_in(given);
    BotProgram bot{.given = given, .name = short_name(words), .arguments = words};
    if (is_source(words[0])) {
        const OneFile source = one_file_at(*language_of(words[0]), words[0]);
        for (const std::string& file : source.files) refuse_data_beside(file);
        use_source(bot, source);
    } else {
        use_command(bot);
        if (bot.own_file) bot.name = short_name(std::span(words).subspan(*bot.own_file));
    }
    return bot;
}

BotProgram bot_as_kept(const std::vector<std::string>& words, const std::string& origins) {
    BotProgram bot{.arguments = words};
    OneFile source = OneFile::alone(file_name(words[0]), read_text(words[0], 16 * kMegabyte));
    if (!origins.empty()) source.origins = Origins::from_text(origins);
    use_source(bot, source);
    return bot;
}

bool names_a_bot(const std::string& word) {
    const auto on_path = find_on_path(word);
    const bool is_here = is_file(word) && (language_of(word) != nullptr || access(word.c_str(), X_OK) == 0);
    return is_here || std::ranges::count(kBuiltInNames, word) > 0 ||
           (on_path && !belongs_to_system(std::filesystem::absolute(*on_path)));
}

std::string name_apart(const std::string& given, const std::vector<std::string>& others) {
    const std::vector<std::string> words = words_of_bot(given);
    std::vector<bool> is_shown(words.size());
    for (const std::string& other : others) {
        const std::vector<std::string> theirs = words_of_bot(other);
        for (std::size_t i = 0, from_end = words.size(); i < words.size(); ++i, --from_end) {
            const bool is_shared = (i < theirs.size() && theirs[i] == words[i]) ||
                                   (from_end <= theirs.size() && theirs[theirs.size() - from_end] == words[i]);
            if (is_shared) continue;
            is_shown[i] = true;
            if (i > 0 && words[i - 1].starts_with('-')) is_shown[i - 1] = true;  // the flag whose value it is
        }
    }
    std::string name = words.at(0);
    for (std::size_t i = 1; i < words.size(); ++i) {
        if (is_shown[i] || (i == 1 && is_file(words[i]))) {
            name += " " + words[i];
        } else if (!name.ends_with(" ...")) {
            name += " ...";
        }
    }
    return one_line(name);
}

std::string name_among(const BotProgram& bot, std::span<const BotProgram> bots) {
    std::vector<std::string> namesakes;
    for (const BotProgram& other : bots) {
        if (other.name == bot.name && other.given != bot.given) namesakes.push_back(other.given);
    }
    if (namesakes.empty()) return valid_utf8(bot.name);
    return valid_utf8(bot.name.ends_with("...") ? name_apart(bot.given, namesakes) : bot.given);
}

}  // namespace petri
