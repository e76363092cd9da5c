#include "referee/bots/languages/native_frames.h"

#include <fmt/core.h>

#include "referee/bots/locations.h"
#include "referee/bots/shell_words.h"
#include "referee/process/child_process.h"
#include "referee/process/crash_cause.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {

std::string NativeFrames::placed(std::string_view stderr_text) {
    const std::size_t heading = stderr_text.rfind(kCrashAddresses);
    if (heading == std::string::npos) return std::string(stderr_text);
    const std::string addresses(trimmed(stderr_text.substr(heading + kCrashAddresses.size())));
    const auto tool = find_on_path("addr2line");
    if (!tool || addresses.empty() || addresses.find_first_not_of("0123456789abcdef ") != std::string::npos)
        return std::string(stderr_text);

    const std::scoped_lock lock(mutex_);
    const auto [frames, is_new] = known_.try_emplace(addresses);
    if (is_new) {
        std::vector<std::string> command = split_words(addresses);
        command.insert(command.begin(), {std::filesystem::absolute(*tool), "--inlines", "--exe", program_});
        const Completed lookup = run_to_end(command);
        int number = 0;
        for (const std::string_view place : lines_of(lookup.output)) {
            if (place.starts_with('/') && !place.ends_with(":?"))
                frames->second += fmt::format("    #{} {}\n", number++, place.substr(0, place.find(" (discriminator")));
        }
    }
    return fmt::format("{}\n{}", trimmed(stderr_text), frames->second);
}

}  // namespace petri
