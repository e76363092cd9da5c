#include "referee/cli/output_check.h"

#include <fmt/core.h>

#include <filesystem>

#include "referee/bots/bot_program.h"
#include "referee/runs/store/store.h"
#include "referee/support/error.h"
#include "referee/support/output.h"

namespace petri {
namespace {

// Neither need exist yet. A device such as /dev/null is not replaced, so it can be shared.
bool replaces_the_same_file(const std::string& one, const std::string& other) {
    namespace fs = std::filesystem;
    if (!is_replaceable(one) || other.empty() || other == "-") return false;
    std::error_code unreadable;  // require_writable reports it
    const fs::path file = fs::weakly_canonical(fs::absolute(one), unreadable);
    return !unreadable && file == fs::weakly_canonical(fs::absolute(other), unreadable);
}

void require_apart(const Output& one, const Output& other) {
    if (one.path == "-" && other.path == "-") {
        throw Error(fmt::format("only one of {} and {} can have stdout", one.flag, other.flag));
    }
    if (replaces_the_same_file(one.path, other.path)) {
        throw Error(fmt::format("{} and {} both name {}", one.flag, other.flag, one.path));
    }
}

}  // namespace

void check_outputs(const std::vector<Output>& outputs, std::vector<std::string> inputs,
                   const std::vector<std::string>& bots, const std::string& run_folder) {
    for (const std::string& bot : bots) {
        for (const std::string& word : words_of_bot(bot)) inputs.push_back(word);
    }
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        for (auto earlier = outputs.begin(); earlier != output; ++earlier) require_apart(*earlier, *output);
        for (const std::string& input : inputs) {
            std::error_code missing;
            if (is_replaceable(output->path) && std::filesystem::equivalent(output->path, input, missing)) {
                throw Error("will not write over " + input);
            }
        }
        if (is_replaceable(output->path) && belongs_to_a_run(output->path, run_folder)) {
            throw Error(fmt::format("will not write over {}, which belongs to a run's folder", output->path));
        }
        require_writable(output->path);
    }
}

}  // namespace petri
