set(CMAKE_CXX_STANDARD 20)

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

petri_tests(support support petri_support)
petri_tests(protocol protocol petri_protocol rapidcheck)
petri_tests(record record petri_cellularena)
petri_tests(process process petri_process)
petri_tests(cellularena cellularena petri_cellularena petri_process rapidcheck)
petri_tests(match match petri_match)
petri_tests(statistics statistics petri_statistics)
petri_tests(tournament tournament petri_tournament)
petri_tests(strategy strategy petri_strategy petri_cellularena)
petri_tests(view view petri_view)
petri_tests(replay replay petri_replay)
petri_tests(analysis analysis petri_analysis)
petri_tests(model model petri_model petri_cellularena)
petri_tests(agreement agreement petri_model petri_cellularena)
petri_tests(evaluation evaluation petri_evaluation petri_cellularena)
petri_tests(search search petri_workbench petri_cellularena)
petri_tests(training training petri_training)
petri_tests(puzzles puzzles petri_puzzles)
add_subdirectory(browser)
if(PETRI_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
add_subdirectory(fuzz)

# Their cost starts them before the short tests, so that no core is idle at the end.
file(GLOB end_to_end_tests CONFIGURE_DEPENDS end_to_end/test_*.py)
foreach(file ${end_to_end_tests})
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME end_to_end.${name} COMMAND Python3::Interpreter -B -m unittest -v ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end)
    set_tests_properties(end_to_end.${name} PROPERTIES TIMEOUT 900 COST 10
                         ENVIRONMENT "PETRI_BUILD=${PROJECT_BINARY_DIR};PETRI_SANITIZE=${PETRI_SANITIZE}"
                         SKIP_REGULAR_EXPRESSION "\nOK \\(skipped=")
    # These spend their time in compilers and other tools, or under a cap on memory: no place for sanitizers.
    if(name MATCHES "^test_(amalgamate|cluster|docs|install|limits|search|source_bots)$")
        set_tests_properties(end_to_end.${name} PROPERTIES LABELS unsanitized COST 30)
    endif()
endforeach()
