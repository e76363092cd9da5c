# Only the fuzz preset can link it. Elsewhere it is there for the linter.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp ../../referee/training/played_games.cpp)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(fuzzer PRIVATE petri_scenario petri_runner petri_reports)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
