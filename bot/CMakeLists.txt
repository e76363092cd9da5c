set(CMAKE_CXX_STANDARD 17)

# Without fused multiplication, the search plays the same moves on every processor.
add_compile_options(-ffp-contract=off -fno-math-errno)

petri_library(model model petri_game)
petri_library(evaluation evaluation petri_model)
petri_library(search search petri_evaluation)
petri_library(strategy strategy petri_protocol petri_search)
petri_library(simulator simulator petri_protocol petri_evaluation)
petri_library(workbench workbench petri_strategy)
petri_library(runner runner petri_workbench)

# On x86-64 the search is compiled a second time, for AVX2, and petri-bot chooses at run time. All of that copy but the
# namespace petri::avx2 is then made private to its object file: otherwise the linker could hand one of its inline
# functions to the portable code.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    file(GLOB sources CONFIGURE_DEPENDS model/*.cpp evaluation/*.cpp search/*.cpp strategy/search.cpp workbench/*.cpp)
    add_library(petri_avx2 OBJECT ${sources})
    set_target_properties(petri_avx2 PROPERTIES UNITY_BUILD ON INTERPROCEDURAL_OPTIMIZATION OFF EXPORT_COMPILE_COMMANDS OFF)
    target_compile_definitions(petri_avx2 PRIVATE PETRI_AVX2)
    target_compile_options(petri_avx2 PRIVATE -mavx2 -mbmi -mbmi2 -mpopcnt -fno-lto
                           "$<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique;-fno-tree-ter>")
    if(NOT PETRI_SANITIZE)
        # At -O0 the search would do too little work in a turn to be worth watching.
        target_compile_options(petri_avx2 PRIVATE -O3)
    endif()
    add_custom_command(OUTPUT avx2.o DEPENDS petri_avx2 $<TARGET_OBJECTS:petri_avx2> VERBATIM
                       COMMAND objcopy --remove-section=.group --wildcard --keep-global-symbol=_ZN5petri4avx2*
                               $<TARGET_OBJECTS:petri_avx2> avx2.o)
    target_sources(petri_workbench PRIVATE avx2.o)
endif()

petri_for_each_strategy(includes "#include \"bot/strategy/NAME.h\"\n")
petri_for_each_strategy(makers "make_NAME, ")
petri_configure(strategy_makers.h [[
#include <array>
@includes@
namespace petri {
constexpr std::array kStrategyMakers{@makers@};  // in the order of kBuiltInNames
}
]])

add_executable(petri-bot main.cpp)
target_compile_definitions(petri-bot PRIVATE PETRI_VERSION="${PROJECT_VERSION}")
target_link_libraries(petri-bot PRIVATE petri_runner petri_workbench)
if(NOT PETRI_SANITIZE)
    # Loading the C++ library would take longer than a whole game of an instant bot.
    target_link_options(petri-bot PRIVATE -static-libstdc++ -static-libgcc)
endif()

foreach(starter search simulator)  # for the linter
    add_executable(${starter}_starter EXCLUDE_FROM_ALL starters/${starter}/main.cpp)
    set_target_properties(${starter}_starter PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${starter}_starter PRIVATE petri_strategy petri_simulator)
endforeach()

petri_amalgamate(${PROJECT_BINARY_DIR}/submission.cpp)
add_custom_target(submission ALL DEPENDS ${PROJECT_BINARY_DIR}/submission.cpp)
