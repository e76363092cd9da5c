# Turns bot/strategies.txt into the list PETRI_STRATEGIES, and a header of their names that any target may include.

set(table ${PROJECT_SOURCE_DIR}/bot/strategies.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(STRINGS ${table} PETRI_STRATEGIES REGEX "^[a-z]")
list(TRANSFORM PETRI_STRATEGIES STRIP)
include_directories(${PROJECT_BINARY_DIR}/configured)

# petri_for_each_strategy(VARIABLE TEXT) repeats TEXT for each strategy, with its name in place of NAME.
function(petri_for_each_strategy variable text)
    set(all "")
    foreach(name ${PETRI_STRATEGIES})
        string(REPLACE NAME ${name} one "${text}")
        string(APPEND all "${one}")
    endforeach()
    set(${variable} "${all}" PARENT_SCOPE)
endfunction()

# petri_configure(HEADER TEXT) writes "generated/HEADER", with each @VARIABLE@ of TEXT filled in.
function(petri_configure header text)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/configured/generated/${header} CONTENT "#pragma once\n${text}" @ONLY)
endfunction()

petri_for_each_strategy(names [[std::string_view("NAME"), ]])
list(JOIN PETRI_STRATEGIES ", " listed)
petri_configure(strategy_names.h [[
#include <array>
#include <string_view>
namespace petri {
inline constexpr std::array kBuiltInNames{@names@};
}
#define PETRI_BUILT_IN_NAMES "@listed@"
]])
