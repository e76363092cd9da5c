#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "generated/strategy_names.h"
#include "generated/submissions.h"
#include "referee/bots/languages/cpp/bundle.h"
#include "referee/bots/languages/cpp/layout.h"
#include "referee/bots/languages/cpp/sources.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/bots/languages/trial.h"
#include "referee/cli/output_check.h"
#include "referee/cli/subcommands.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"

namespace petri {
namespace {

struct SubmissionOptions {
    std::string strategy;
    std::vector<std::string> sources;
    std::vector<std::string> include_folders;
    std::string output = "-";
};

// A game's first turn, so that a bot gets as far as what it loads only then.
constexpr std::string_view kFirstTurn =
    "18 9\n4\n1 2 ROOT 1 1 N 0 1\n16 6 ROOT 0 2 N 0 2\n4 2 A -1 0 X 0 0\n13 6 A -1 0 X 0 0\n9 9 9 9\n9 9 9 9\n1\n";

std::string users_submission(const SubmissionOptions& options) {
    const std::string& main = options.sources[0];
    const bool is_c_family = cpp::is_source_name(main);
    const Language* language = language_of(is_c_family && !main.ends_with(".c") ? "main.cpp" : main);
    if (language == nullptr) throw Error(fmt::format("{} is not a {} file", main, known_extensions()));
    if (!is_c_family && (options.sources.size() > 1 || !options.include_folders.empty()))
        throw Error("name only the main file: -I and further sources are for C and C++");
    const OneFile file = is_c_family ? cpp::bundle({{options.sources.begin(), options.sources.end()},
                                                    {options.include_folders.begin(), options.include_folders.end()}})
                                     : one_file_at(*language, main);
    if (!file.objection.empty()) throw Error(file.objection);
    const BuiltSource built = build_source(*language, main, file);
    check_outputs({{"-o", options.output}}, {file.files.begin(), file.files.end()}, {});
    if (const std::size_t size = cpp::characters_in(file.text); size > cpp::kCharacterLimit) {
        throw Error(
            fmt::format("it has {} characters as one file; CodinGame's limit is {}", size, cpp::kCharacterLimit));
    }
    require_works_alone(main, file, built, kFirstTurn);
    return file.text;
}

void write_submission(const SubmissionOptions& options) {
    if (!options.sources.empty() && !options.strategy.empty()) throw Error("give --strategy or a MAIN, not both");
    check_outputs({{"-o", options.output}}, options.sources, {});
    const std::string_view strategy = options.strategy.empty() ? kBuiltInNames[0] : options.strategy;
    const std::string text = options.sources.empty() ? std::string(submission_of(strategy)) : users_submission(options);
    write_file(options.output, text);
    if (options.output != "-")
        log_info(
            fmt::format("{}: {} of {} characters", options.output, cpp::characters_in(text), cpp::kCharacterLimit));
}

}  // namespace

std::string_view submission_of(std::string_view strategy) {
    return kSubmissions.at(std::ranges::find(kBuiltInNames, strategy) - kBuiltInNames.begin());
}

void add_submission(CommandLine& line) {
    const auto options = std::make_shared<SubmissionOptions>();
    Subcommand command = line.add("submission", "Print the one file to paste into CodinGame, of our bot or yours",
                                  "petri submission src/main.cpp -I include -o bot.cpp");
    command.optional_texts("MAIN", options->sources,
                           "Your project's main file; of C or C++, also any source that nothing calls");
    command.texts("-I", options->include_folders, "DIR", "A folder to look for its headers in");
    command.choice("--strategy", options->strategy, {kBuiltInNames.begin(), kBuiltInNames.end()},
                   fmt::format("Which of our bots (default {})", kBuiltInNames[0]));
    command.text("-o,--output", options->output, "FILE", "Where to write it");
    command.on_run([options] {
        write_submission(*options);
        return kExitDone;
    });
}

}  // namespace petri
