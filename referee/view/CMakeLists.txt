petri_library(view . petri_record)

find_program(ESBUILD_PROGRAM esbuild REQUIRED)
# petri_script(VARIABLE ENTRY) bundles a module with all that it imports, and sets VARIABLE to the file.
function(petri_script variable entry)
    file(GLOB modules CONFIGURE_DEPENDS page/*.js served/*.js)
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR}/${entry} DIRECTORY)
    get_filename_component(name ${entry} NAME)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_custom_command(OUTPUT ${file} DEPENDS ${modules} WORKING_DIRECTORY ${folder} VERBATIM
                       COMMAND ${ESBUILD_PROGRAM} ${name} --bundle --format=esm --log-level=warning --outfile=${file}
                               --log-override:tsconfig.json=silent)
    set(${variable} ${file} PARENT_SCOPE)
endfunction()

petri_script(script page/main.js)
petri_embed(petri_view page_files.h
            kPageHtml=page/page.html kThemeCss=page/theme.css kPageCss=page/page.css kPageScript=${script})

petri_library(served served petri_play petri_reports)
petri_script(game_script served/game.js)
petri_script(site_script served/site.js)
petri_embed(petri_served served_files.h kGameCss=served/game.css kGameScript=${game_script}
            kSiteCss=served/site.css kSiteScript=${site_script} kViewerHtml=served/viewer.html kViewerScript=served/viewer.js)
