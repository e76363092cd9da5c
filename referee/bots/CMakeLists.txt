petri_library(bots . petri_process)
file(GLOB sources CONFIGURE_DEPENDS versions/*.cpp languages/*.cpp languages/cpp/*.cpp languages/projects/*.cpp)
target_sources(petri_bots PRIVATE ${sources})
target_compile_definitions(petri_bots PRIVATE PETRI_CLONE="${PROJECT_SOURCE_DIR}")

# languages/site/globals.cjs becomes embedded::site_globals_cjs, and so on.
file(GLOB language_files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/languages CONFIGURE_DEPENDS
     languages/site/*.* languages/joiners/*.* languages/starters/bot.*)
foreach(file ${language_files})
    string(MAKE_C_IDENTIFIER ${file} name)
    list(APPEND embedded_language_files ${name}=languages/${file})
endforeach()
petri_embed(petri_bots language_files.h ${embedded_language_files})

add_executable(starter EXCLUDE_FROM_ALL languages/starters/bot.cpp)  # for the linter
set_target_properties(starter PROPERTIES UNITY_BUILD OFF COMPILE_OPTIONS -Wno-unknown-pragmas)

add_executable(petri-bundle languages/cpp/tool/main.cpp)
set_target_properties(petri-bundle PROPERTIES UNITY_BUILD OFF)
target_link_libraries(petri-bundle PRIVATE petri_bots)
