#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace petri {

// Bad usage, bad input, or a file that cannot be written. `main` prints it and exits with status 2.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// "FILE: line 3, column 7: CAUSE". Lines and columns count from 1; a 0 is left out.
Error error_at(std::string_view file, long line, long column, std::string_view cause);

// "WHAT: " and the words for errno.
Error errno_error(std::string_view what);

}  // namespace petri
