# One target a folder. FOLDER is relative to the calling CMakeLists.txt, and gives every .cpp file in it.

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -Wno-psabi)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
    add_compile_options(-Wno-restrict)  # GCC 12 warns falsely of every "literal" + std::string
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 18)
    add_compile_options(-Wno-deprecated-declarations)  # libstdc++ 12's own std::stable_sort sets it off
endif()
if(PETRI_WERROR)
    add_compile_options(-Werror)
endif()
if(PETRI_SANITIZE)
    add_compile_options(-fsanitize=${PETRI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${PETRI_SANITIZE})
endif()
include_directories(${PROJECT_SOURCE_DIR})

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

# petri_library(NAME FOLDER [DEPENDENCY...]) makes petri_NAME.
function(petri_library name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(sources)
        add_library(petri_${name} STATIC ${sources})
        target_link_libraries(petri_${name} PUBLIC ${ARGN})
    else()
        add_library(petri_${name} INTERFACE)
        target_link_libraries(petri_${name} INTERFACE ${ARGN})
    endif()
endfunction()

# petri_tests(NAME FOLDER [DEPENDENCY...]) makes NAME_tests, and registers each of its tests with CTest.
function(petri_tests name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name}_tests ${sources})
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name}_tests PRIVATE GTest::gtest_main ${ARGN})
    target_compile_definitions(${name}_tests PRIVATE PETRI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Optimising the tests themselves would take far longer than running them.
    target_compile_options(${name}_tests PRIVATE -O0)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

# petri_embed(TARGET HEADER NAME=FILE...) lets TARGET include "generated/HEADER", where each FILE is the
# std::string_view petri::embedded::NAME.
function(petri_embed target header)
    set(files ${ARGN})
    list(TRANSFORM files REPLACE "^[^=]*=" "")
    set(root ${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded)
    add_custom_command(
        OUTPUT ${root}/generated/${header}
        COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/scripts/cmake/embed.py ${root}/generated/${header} ${ARGN}
        DEPENDS ${files} ${PROJECT_SOURCE_DIR}/scripts/cmake/embed.py
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        VERBATIM)
    target_sources(${target} PRIVATE ${root}/generated/${header})
    target_include_directories(${target} SYSTEM PRIVATE ${root})
endfunction()

# petri_amalgamate(FILE [ARGUMENT...]) has amalgamate.py write FILE whenever the bot changes.
function(petri_amalgamate file)
    set(patterns bot/*.h bot/*.cpp shared/*.h shared/*.cpp scripts/amalgamate.py scripts/amalgamation/*.py)
    list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_custom_command(OUTPUT ${file} DEPENDS ${sources} petri-bundle VERBATIM
                       COMMAND ${CMAKE_COMMAND} -E env PETRI_BUILD=${PROJECT_BINARY_DIR}
                               "PETRI_EMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
                               ${Python3_EXECUTABLE} -B ${PROJECT_SOURCE_DIR}/scripts/amalgamate.py ${ARGN} -o ${file})
endfunction()
