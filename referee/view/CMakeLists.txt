petri_library(view . petri_record)

# The page's modules are joined into one script, each after those that it imports.
set(modules
    unpack film dom theme camera shapes sprites layer piece_art tile_art terrain pieces effects overlays board
    inspector table panels chart_data chart playhead address controls key main)
list(TRANSFORM modules REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/page/\\0.js")
set(script ${CMAKE_CURRENT_BINARY_DIR}/page.js)
add_custom_command(OUTPUT ${script} COMMAND ${CMAKE_COMMAND} -E cat ${modules} > ${script} DEPENDS ${modules} VERBATIM)

petri_embed(petri_view page_files.h
            kPageHtml=page/page.html kThemeCss=page/theme.css kPageCss=page/page.css kPageModules=${script})
