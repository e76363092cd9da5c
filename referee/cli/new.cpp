#include <fmt/core.h>

#include <memory>

#include "referee/bots/languages/cpp/starter_project.h"
#include "referee/bots/languages/languages.h"
#include "referee/cli/subcommands.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text.h"

namespace petri {
namespace {

struct NewOptions {
    std::string language;
    std::optional<std::string> file;
    std::string project;
};

// A word that begins with a dash would be taken for a flag.
std::string path_as_argument(const std::string& path) { return shell_word(path.starts_with('-') ? "./" + path : path); }

void write_starter(const NewOptions& options) {
    std::string usual_name = options.language;  // "mine.py" names its language too
    if (language_of(usual_name) == nullptr) usual_name.insert(0, usual_name.starts_with('.') ? "bot" : "bot.");
    const Language* language = language_of(usual_name);
    if (language == nullptr)
        throw Error(
            fmt::format("no language {}: give one of the extensions {}", quote(options.language), known_extensions()));
    const std::string file = options.file.value_or(usual_name);
    if (is_replaceable(file) && std::filesystem::exists(file))
        throw Error(file + " is there already: name another file");
    if (is_replaceable(file) && language_of(file) != language) {
        throw Error(fmt::format("{} could not be played, since its name does not end in {}", file,
                                std::filesystem::path(usual_name).extension().string()));
    }
    write_file(file, language->starter);
    if (file != "-")
        log_info(fmt::format("Wrote {}. To play it: petri match {} wait --league 1", file, path_as_argument(file)));
}

void write_project(const NewOptions& options) {
    if (language_of("bot." + options.language) != language_of("bot.cpp"))
        throw Error("--from writes C++: say petri new cpp --from " + options.project + " FOLDER");
    const std::filesystem::path folder = options.file.value_or("");
    if (folder.empty() || folder == "-") throw Error("name a folder for the project, after --from " + options.project);
    cpp::write_starter_project(options.project, folder);
    log_info(fmt::format("Wrote {}. To play it: petri match {} 'search --level 5'", folder.string(),
                         path_as_argument(folder / "main.cpp")));
}

}  // namespace

void add_new(CommandLine& line) {
    const auto options = std::make_shared<NewOptions>();
    Subcommand command = line.add("new", "Write a first bot to grow your own from", "petri new py mine.py");
    command.text("LANGUAGE", options->language, "", "An extension: " + known_extensions());
    command.text("FILE", options->file, "",
                 "Where to write it; by default, bot with that extension. With --from, a folder");
    command.choice("--from", options->project, {cpp::kStarterProjects.begin(), cpp::kStarterProjects.end()},
                   "Write a C++ project: Petri's own bot, or a small search bot on its simulator");
    command.on_run([options] {
        (options->project.empty() ? write_starter : write_project)(*options);
        return kExitDone;
    });
}

}  // namespace petri
