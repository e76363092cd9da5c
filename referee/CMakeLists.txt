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
petri_library(process process petri_record)
petri_library(statistics statistics)
target_link_libraries(petri_statistics PRIVATE Eigen3::Eigen)
add_subdirectory(bots)

petri_library(log games/cellularena/log petri_record)
petri_library(cellularena games/cellularena/rules petri_log petri_protocol)
petri_library(runs runs petri_bots)
petri_library(store runs/store petri_runs SQLiteCpp SQLite::SQLite3)
petri_embed(petri_store store_files.h kSchema=runs/store/schema.sql)
petri_library(tournament runs/tournament petri_store petri_statistics)
petri_library(tuning runs/tuning petri_tournament)
petri_library(league runs/league petri_store petri_statistics)
petri_library(match games/cellularena/match petri_runs petri_replay)
petri_library(transcript games/transcript petri_runs)
petri_library(sdk games/sdk petri_transcript)
petri_embed(petri_sdk sdk_files.h kHostJava=games/sdk/java/Host.java kPackJava=games/sdk/java/Pack.java)
petri_library(command games/command petri_transcript)
petri_library(games games petri_match petri_sdk petri_command)
petri_library(replay games/cellularena/replay petri_cellularena petri_process)
petri_library(analysis games/cellularena/analysis petri_bots petri_replay)
petri_library(play games/cellularena/play petri_analysis petri_runs)
petri_library(wood games/cellularena/wood petri_match)
add_subdirectory(puzzles)
petri_library(scenario scenario petri_analysis petri_match petri_puzzles)
petri_library(review games/cellularena/review petri_scenario petri_league petri_transcript)

add_subdirectory(view)
petri_library(reports view/reports petri_games petri_league petri_review petri_tuning petri_replay petri_view)
petri_embed(petri_reports report_files.h report_html=view/reports/report.html report_css=view/reports/report.css)
target_link_libraries(petri_reports PUBLIC petri_wood)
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
