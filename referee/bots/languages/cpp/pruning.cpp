#include "referee/bots/languages/cpp/pruning.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "referee/bots/languages/cpp/readable_view.h"
#include "referee/bots/languages/source_bot.h"
#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/temporary_folder.h"
#include "referee/support/text_file.h"

namespace petri::cpp {
namespace {

bool is_request_to_prune(std::string_view line) {
    const Directive directive = directive_in(line);
    return directive.name == "define" && directive.macro() == "PETRI_PRUNE";
}

std::string pruners_answer(const std::string& text, const std::string& main) {
    const TemporaryFolder scratch;
    const std::filesystem::path file = absolute(scratch.path()) / "joined";
    write_file(file, text);
    const Completed run =
        run_tool(*language_of("pruner.py"), "python3 -BES -m amalgamation", {file}, main, petri_sources() / "scripts");
    if (!run.exit.is_success()) throw Error(fmt::format("cannot prune {}:\n{}{}", main, run.output, kPruningAdvice));
    return read_bytes(file, kLargestSource);
}

}  // namespace

bool asks_for_pruning(const Expansion& main) {
    return main.has_line([](const ExpandedLine& line) { return is_request_to_prune(line.text); });
}

Code pruned(Code code, const std::string& main) {
    // The result is a bot too, and must not be pruned again.
    std::erase_if(code, [](const CodeLine& line) { return is_request_to_prune(line.code); });
    std::string text;
    Code by_number(1);  // the pruner's own lines have the number 0
    for (const CodeLine& line : code) {
        text += line.text + '\n';
        by_number.insert(by_number.end(), 1 + std::ranges::count(line.text, '\n'), line);
    }
    std::istringstream answer(pruners_answer(text, main));
    Code kept;
    for (std::size_t number = 0; answer >> number;) {
        CodeLine& line = kept.emplace_back(by_number.at(number));
        std::getline(answer.ignore(), line.code, '\0');
        line.text = line.code;
    }
    return kept;
}

}  // namespace petri::cpp
