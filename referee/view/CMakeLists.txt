petri_library(view . petri_record)

find_program(ESBUILD_PROGRAM esbuild REQUIRED)
file(GLOB modules CONFIGURE_DEPENDS page/*.js)
set(script ${CMAKE_CURRENT_BINARY_DIR}/page.js)
add_custom_command(OUTPUT ${script} DEPENDS ${modules} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/page VERBATIM
                   COMMAND ${ESBUILD_PROGRAM} main.js --bundle --format=esm --log-level=warning --outfile=${script}
                           --log-override:tsconfig.json=silent)

petri_embed(petri_view page_files.h
            kPageHtml=page/page.html kThemeCss=page/theme.css kPageCss=page/page.css kPageScript=${script})
