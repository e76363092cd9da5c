#include "referee/process/launch.h"

#include <fmt/core.h>

#include "referee/support/diagnostics.h"

namespace petri {

bool warn_of_memory(const std::string& name, const ProcessReport& process) {
    constexpr std::int64_t kCodinGameMegabytes = 768;
    if (process.peak_memory <= kCodinGameMegabytes << 20) return false;
    log_warning(fmt::format("{} used {} MB of memory; CodinGame would stop it at {} MB", name,
                            process.peak_memory >> 20, kCodinGameMegabytes));
    return true;
}

}  // namespace petri
