#include "referee/bots/languages/trial.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "referee/bots/languages/data_files.h"
#include "referee/bots/locations.h"
#include "referee/process/bot_process.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/temporary_folder.h"
#include "referee/support/text.h"

namespace petri {
namespace {

// NumPy and its like are on the site, whether or not they are here.
bool misses_something(const std::string& problem) {
    constexpr std::array kSigns{"ModuleNotFoundError",    "ImportError",  "Cannot find module", "ReferenceError",
                                "ClassNotFoundException", "FileNotFound", "NoSuchFile",         "ENOENT"};
    constexpr std::array kOnTheSite{"'numpy'", "'pandas'", "'scipy'"};
    const auto says = [&](const char* words) { return problem.find(words) != std::string::npos; };
    return std::ranges::any_of(kSigns, says) && std::ranges::none_of(kOnTheSite, says);
}

}  // namespace

void require_works_alone(const std::string& path, const OneFile& source, const BuiltSource& built,
                         std::string_view input) {
    namespace fs = std::filesystem;
    constexpr int kPatienceMs = 5000;
    for (const std::string& file : source.files) refuse_data_beside(file);

    // The empty folder lies deep in another, so that a path through ".." is also seen.
    const TemporaryFolder scratch;
    const fs::path around = canonical(scratch.path());
    const fs::path empty = around / "a/b/site";
    create_directories(empty);
    // A bot may read a file only if it is there, so each that it names and has at home gets an empty stand-in.
    const std::array homes{fs::current_path(), fs::absolute(path).parent_path()};
    for (const std::string& name : quoted_texts_in(source.text)) {
        std::error_code unreadable;
        const fs::path stand_in = (empty / name).lexically_normal();
        const auto has_it = [&](const fs::path& home) { return is_regular_file(home / name, unreadable); };
        if (is_inside(stand_in, around) && std::ranges::any_of(homes, has_it)) write_file(stand_in, "");
    }
    std::set<fs::path> written;
    std::set<fs::path> missed;
    const auto on_file = [&](const fs::path& file, FileUse use, pid_t) {
        if (use == FileUse::Write || use == FileUse::ReadOrWrite) written.insert(file);
        if (written.contains(file) || belongs_to_system(file)) return;
        if (file.filename() == "package.json") return;  // Node looks for one by itself
        std::error_code unreadable;
        for (const fs::path& home : homes) {
            const fs::path at_home = is_inside(file, around) ? home / file.lexically_relative(empty) : file;
            const bool is_asked_for =
                is_inside(file, around) || source.text.find(file.parent_path().native() + '/') != std::string::npos;
            if (is_asked_for && is_regular_file(at_home, unreadable)) missed.insert(at_home);
        }
    };
    std::vector<std::string> command = built.command;
    command.insert(command.begin(), {"/usr/bin/env", "-u", "PYTHONPATH", "-u", "NODE_PATH"});
    BotProcess bot(command, {},
                   {.folder = empty,
                    .on_file = can_watch_files() ? on_file : FileListener(),
                    .in_users_terms = built.in_users_terms});
    bot.end_input_after_next();
    const Answer answer = bot.ask(input, 1, kPatienceMs);
    bot.stop();
    if (!missed.empty()) {
        throw Error(fmt::format("{} reads {}, and CodinGame has only the one file: put what it needs in the code", path,
                                quote(as_user_sees(*missed.begin()))));
    }
    if (misses_something(answer.problem))
        throw Error(fmt::format("{} cannot run alone, as on CodinGame: it {}", path, answer.problem));
}

}  // namespace petri
