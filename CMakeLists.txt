cmake_minimum_required(VERSION 3.21)
project(Petri VERSION 0.6.0 LANGUAGES CXX DESCRIPTION "A referee, tools and a bot for CodinGame's Cellularena")

option(PETRI_TESTS "Build the tests" ON)
option(PETRI_BENCHMARKS "Build the benchmarks" OFF)
option(PETRI_WERROR "Treat warnings as errors" OFF)
set(PETRI_SANITIZE "" CACHE STRING "A value for -fsanitize, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Compiling a folder as one unit reads the heavy headers once, which makes a first build several times quicker.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # a library need not wait for those that it will be linked with
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(scripts/cmake/Targets.cmake)
include(scripts/cmake/Strategies.cmake)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
find_package(Threads REQUIRED)

add_subdirectory(shared)
add_subdirectory(referee)
add_subdirectory(bot)
include(scripts/cmake/Packaging.cmake)

if(PETRI_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
