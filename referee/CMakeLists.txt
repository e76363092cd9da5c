set(CMAKE_CXX_STANDARD 20)

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_library(NETTLE_LIBRARY nettle REQUIRED)

petri_library(support support fmt::fmt spdlog::spdlog nlohmann_json::nlohmann_json Threads::Threads ${NETTLE_LIBRARY})
petri_library(record record petri_support petri_game)
petri_library(cellularena cellularena petri_record petri_protocol)
petri_library(process process petri_record)
petri_library(match match petri_cellularena petri_process)
petri_library(replay replay petri_cellularena petri_process)
add_subdirectory(view)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(petri ${cli_sources})
target_compile_definitions(petri PRIVATE PETRI_VERSION="${PROJECT_VERSION}")
target_link_libraries(petri PRIVATE CLI11::CLI11 petri_match petri_replay)
add_dependencies(petri petri-bot)
target_link_libraries(petri PRIVATE petri_record petri_view)
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(cli/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
