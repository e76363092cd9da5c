find_program(NODE_PROGRAM node)

file(GLOB browser_tests CONFIGURE_DEPENDS *.test.js)
foreach(file ${browser_tests})
    get_filename_component(name ${file} NAME_WE)
    if(NODE_PROGRAM)
        add_test(NAME browser.${name} COMMAND ${NODE_PROGRAM} ${file})
    else()
        add_test(NAME browser.${name} COMMAND sh -c "echo 'Skipped: Node.js is not installed'; exit 77")
    endif()
    set_tests_properties(browser.${name} PROPERTIES
                         LABELS unsanitized TIMEOUT 900 COST 20 SKIP_RETURN_CODE 77
                         ENVIRONMENT PETRI_BUILD=${PROJECT_BINARY_DIR})
endforeach()
