set(CMAKE_CXX_STANDARD 17)

# Without fused multiplication, the search plays the same moves on every processor.
add_compile_options(-ffp-contract=off -fno-math-errno)

petri_library(model model petri_game)
petri_library(evaluation evaluation petri_model)
petri_library(search search petri_evaluation)
petri_library(strategy strategy petri_protocol petri_search)
petri_library(workbench workbench petri_strategy)
# It includes the other sources for itself, in a namespace of their own.
set_source_files_properties(workbench/fastest_search.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# At -O0 the search would do too little work in a turn to be worth watching.
if(NOT PETRI_SANITIZE)
    set_source_files_properties(workbench/fastest_search.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
petri_library(runner runner petri_protocol)

add_executable(petri-bot main.cpp)
target_compile_definitions(petri-bot PRIVATE PETRI_VERSION="${PROJECT_VERSION}")
target_link_libraries(petri-bot PRIVATE petri_runner petri_workbench)
if(NOT PETRI_SANITIZE)
    # Loading the C++ library would take longer than a whole game of an instant bot.
    target_link_options(petri-bot PRIVATE -static-libstdc++ -static-libgcc)
endif()

petri_amalgamate(${PROJECT_BINARY_DIR}/submission.cpp)
add_custom_target(submission ALL DEPENDS ${PROJECT_BINARY_DIR}/submission.cpp)
