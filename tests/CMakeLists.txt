set(CMAKE_CXX_STANDARD 20)

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

petri_tests(support support petri_support)

file(GLOB end_to_end_tests CONFIGURE_DEPENDS end_to_end/test_*.py)
foreach(file ${end_to_end_tests})
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME end_to_end.${name} COMMAND Python3::Interpreter -B -m unittest -v ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end)
    set_tests_properties(end_to_end.${name} PROPERTIES TIMEOUT 900
                         ENVIRONMENT "PETRI_BUILD=${PROJECT_BINARY_DIR};PETRI_SANITIZE=${PETRI_SANITIZE}"
                         SKIP_REGULAR_EXPRESSION "\nOK \\(skipped=")
endforeach()
