#pragma once

#include <stdexcept>
#include <string>

namespace petri {

// The message with which `action` refuses its input.
template <typename Action>
std::string error_of(const Action& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace petri
