#include <fmt/core.h>

#include <memory>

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
};

void write_starter(const NewOptions& options) {
    const std::string usual_name = (options.language.starts_with('.') ? "bot" : "bot.") + options.language;
    const Language* language = language_of(usual_name);
    if (language == nullptr)
        throw Error(
            fmt::format("no language {}: give one of the extensions {}", quote(options.language), known_extensions()));
    const std::string file = options.file.value_or(usual_name);
    if (is_replaceable(file) && std::filesystem::exists(file))
        throw Error(file + " is there already: name another file");
    if (is_replaceable(file) && language_of(file) != language) {
        throw Error(
            fmt::format("{} could not be played, since its name does not end in {}", file, usual_name.substr(3)));
    }
    write_file(file, language->starter);
    if (file != "-")
        log_info(fmt::format("Wrote {}. To play it: petri match {} wait --league 1", file, shell_word(file)));
}

}  // namespace

void add_new(CommandLine& line) {
    const auto options = std::make_shared<NewOptions>();
    Subcommand command = line.add("new", "Write a first bot to grow your own from", "petri new py mine.py");
    command.text("LANGUAGE", options->language, "", "An extension: " + known_extensions());
    command.text("FILE", options->file, "", "Where to write it; by default, bot with that extension");
    command.on_run([options] {
        write_starter(*options);
        return kExitDone;
    });
}

}  // namespace petri
