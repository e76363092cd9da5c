petri_library(view . petri_record)

# The page's modules become one script. main.js runs the others, so it comes last.
petri_embed(petri_view page_files.h
            kPageHtml=page/page.html kPageCss=page/page.css kMainJs=page/main.js)
