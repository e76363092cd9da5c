#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "referee/bots/locations.h"
#include "referee/cli/subcommands.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/text.h"

namespace petri {
namespace {

struct ServeOptions {
    std::vector<std::string> paths;
    int port = 7384;
    std::string hand_folder = "petri-games";
};

[[noreturn]] void become_server(const ServeOptions& options) {
    for (const std::string& path : options.paths) {
        std::error_code error;
        const std::filesystem::file_status status = std::filesystem::status(path, error);
        if (error) throw error_at(path, 0, 0, error.message());
        if (!is_directory(status) && !is_regular_file(status)) throw error_at(path, 0, 0, "not a file or a folder");
    }
    if (std::error_code unknown; options.hand_folder.empty() || options.hand_folder == "-" ||
                                 (std::filesystem::exists(options.hand_folder, unknown) &&
                                  !std::filesystem::is_directory(options.hand_folder, unknown)))
        throw Error("--hand-games takes a folder, and " + quote(options.hand_folder) + " is not one");
    std::vector<std::string> words{built_in_bot().replace_filename("petri-serve"), std::to_string(options.port),
                                   is_quiet() ? "quiet" : "normal", options.hand_folder};
    words.insert(words.end(), options.paths.begin(), options.paths.end());
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    execv(arguments[0], arguments.data());
    throw errno_error("cannot run " + words[0]);
}

}  // namespace

void add_serve(CommandLine& line) {
    const auto options = std::make_shared<ServeOptions>();
    Subcommand command = line.add("serve", "Show games, reviews and the league in a browser, and play there by hand",
                                  "petri serve results games --port 0");
    command.optional_texts("FILE_OR_DIR", options->paths,
                           "A log, a replay from CodinGame, a folder or a stored run; by default this folder");
    command.integer("--port", options->port, 0, UINT16_MAX, "The port on 127.0.0.1; 0 is any free one");
    command.text("--hand-games", options->hand_folder, "DIR", "Where the games that you play by hand are kept");
    command.on_run([options]() -> int { become_server(*options); });
}

}  // namespace petri
