set(CMAKE_CXX_STANDARD 20)

add_subdirectory(training)

# Most of the referee waits for bots, and higher levels would double the time of a first build.
# The rules and the puzzles ask for more.
string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)  # its flags must match those that it was built with
find_library(NETTLE_LIBRARY nettle REQUIRED)

petri_library(support support fmt::fmt spdlog::spdlog nlohmann_json::nlohmann_json Threads::Threads ${NETTLE_LIBRARY})
target_link_libraries(petri_support PRIVATE ICU::uc)
petri_library(record record petri_support petri_game)
petri_library(cellularena cellularena petri_record petri_protocol)
petri_library(process process petri_record)
petri_library(bots bots petri_process)
# bots/site/globals.cjs becomes embedded::site_globals_cjs, and so on.
file(GLOB language_files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/bots CONFIGURE_DEPENDS bots/site/*.* bots/starters/bot.*)
foreach(file ${language_files})
    string(MAKE_C_IDENTIFIER ${file} name)
    list(APPEND embedded_language_files ${name}=bots/${file})
endforeach()
petri_embed(petri_bots language_files.h ${embedded_language_files})
add_executable(starter EXCLUDE_FROM_ALL bots/starters/bot.cpp)  # for the linter
set_target_properties(starter PROPERTIES UNITY_BUILD OFF COMPILE_OPTIONS -Wno-unknown-pragmas)
file(GLOB bundler_sources CONFIGURE_DEPENDS bots/cpp/*.cpp bots/projects/*.cpp)
target_sources(petri_bots PRIVATE ${bundler_sources})
target_compile_definitions(petri_bots PRIVATE PETRI_CLONE="${PROJECT_SOURCE_DIR}")
add_executable(petri-bundle bots/cpp/tool/main.cpp)
set_target_properties(petri-bundle PROPERTIES UNITY_BUILD OFF)
target_link_libraries(petri-bundle PRIVATE petri_bots)
petri_library(match match petri_cellularena petri_process)
petri_library(replay replay petri_cellularena petri_process)
petri_library(analysis analysis petri_bots petri_replay)
petri_library(scenario scenario petri_analysis petri_match petri_puzzles)
add_subdirectory(view)
petri_library(statistics statistics)
target_link_libraries(petri_statistics PRIVATE Eigen3::Eigen)
petri_library(runs runs petri_bots petri_match)
petri_library(tournament tournament petri_runs petri_statistics)
petri_library(wood wood petri_replay petri_runs)
add_subdirectory(puzzles)
petri_library(tuning tuning petri_tournament)
petri_library(league league petri_runs petri_statistics SQLiteCpp)
petri_embed(petri_league league_files.h kLeagueSchema=league/schema.sql)
petri_library(review review petri_league petri_scenario petri_tournament)
petri_library(reports view/reports petri_review petri_tuning petri_replay petri_view)
petri_embed(petri_reports report_files.h report_html=view/reports/report.html report_css=view/reports/report.css)
target_link_libraries(petri_reports PUBLIC petri_wood)
petri_library(play play petri_analysis)
petri_library(server server petri_served petri_puzzles)
target_link_libraries(petri_server PRIVATE PkgConfig::HTTPLIB)
add_executable(petri-serve server/program/main.cpp)
set_target_properties(petri-serve PROPERTIES UNITY_BUILD OFF)
target_link_libraries(petri-serve PRIVATE petri_server)

target_compile_options(petri_cellularena PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_options(petri_statistics PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_options(petri_puzzles PRIVATE $<$<CONFIG:Release>:-O3>)

# CLI11 is slow to optimise, and runs once. Link this last: of an inline function, the linker keeps the first copy.
add_library(petri_command_line STATIC cli/command_line.cpp)
target_compile_definitions(petri_command_line PRIVATE PETRI_VERSION="${PROJECT_VERSION}")
target_compile_options(petri_command_line PRIVATE -O0)
target_link_libraries(petri_command_line PUBLIC petri_support PRIVATE CLI11::CLI11)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/command_line.cpp$")
add_executable(petri ${cli_sources})
target_link_libraries(petri PRIVATE petri_analysis petri_scenario petri_reports petri_puzzles petri_cellularena
                      petri_tournament petri_replay petri_view petri_process petri_command_line)
add_dependencies(petri petri-bot petri-serve)

# `petri submission` prints these, so that an installed copy needs no source.
foreach(strategy ${PETRI_STRATEGIES})
    set(file ${CMAKE_CURRENT_BINARY_DIR}/submissions/${strategy}.cpp)
    petri_amalgamate(${file} --strategy ${strategy})
    list(APPEND submissions ${strategy}_submission=${file})
endforeach()
petri_embed(petri submission_texts.h ${submissions})
petri_for_each_strategy(texts "embedded::NAME_submission, ")
petri_configure(submissions.h [[
#include <array>
#include "generated/submission_texts.h"
namespace petri {
constexpr std::array kSubmissions{@texts@};  // in the order of kBuiltInNames
}
]])
set_source_files_properties(cli/submission.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
