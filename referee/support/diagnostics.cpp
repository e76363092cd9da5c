#include "referee/support/diagnostics.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include "referee/support/terminal.h"
#include "referee/support/text.h"

namespace petri {
namespace {

spdlog::logger& stderr_logger() {
    static spdlog::logger logger = [] {
        spdlog::logger made("petri", std::make_shared<spdlog::sinks::stderr_sink_mt>());
        // On a terminal, a message takes the place of any progress bar.
        made.set_pattern(is_terminal(STDERR_FILENO) ? "\r\x1b[K%v" : "%v");
        return made;
    }();
    return logger;
}

void log_line(spdlog::level::level_enum level, const char* prefix, std::string_view message) {
    if (stderr_logger().should_log(level))
        stderr_logger().log(level, spdlog::string_view_t(prefix + printable(message)));
}

}  // namespace

void set_verbosity(Verbosity verbosity) {
    switch (verbosity) {
        case Verbosity::Quiet: stderr_logger().set_level(spdlog::level::err); break;
        case Verbosity::Normal: stderr_logger().set_level(spdlog::level::info); break;
        case Verbosity::Verbose: stderr_logger().set_level(spdlog::level::debug); break;
    }
}

bool is_quiet() { return !stderr_logger().should_log(spdlog::level::info); }

void log_detail(std::string_view message) { log_line(spdlog::level::debug, "", message); }
void log_info(std::string_view message) { log_line(spdlog::level::info, "", message); }
void log_warning(std::string_view message) { log_line(spdlog::level::warn, "petri: warning: ", message); }
void log_error(std::string_view message) { log_line(spdlog::level::err, "petri: error: ", message); }

}  // namespace petri
