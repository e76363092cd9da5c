#include "referee/support/error.h"

#include <fmt/core.h>

#include <cerrno>
#include <system_error>

namespace petri {

Error error_at(std::string_view file, long line, long column, std::string_view cause) {
    if (line == 0) return Error(fmt::format("{}: {}", file, cause));
    if (column == 0) return Error(fmt::format("{}: line {}: {}", file, line, cause));
    return Error(fmt::format("{}: line {}, column {}: {}", file, line, column, cause));
}

Error errno_error(std::string_view what) {
    const int code = errno;
    return Error(fmt::format("{}: {}", what, std::generic_category().message(code)));
}

}  // namespace petri
