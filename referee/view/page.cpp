#include "referee/view/page.h"

#include "generated/page_files.h"
#include "referee/support/text.h"
#include "referee/view/film_json.h"

namespace petri {
namespace {

// With no "<" left in it, no text can close the script element or open a comment.
std::string inert_json(std::string_view json) { return with_replaced(json, "<", "\\u003c"); }

void fill_slot(std::string& page, std::string_view slot, std::string_view content) {
    page.replace(page.find(slot), slot.size(), content);
}

std::string filled_page(std::string page, const Film& film, std::string_view more_style, std::string_view script) {
    fill_slot(page, "/*STYLE*/", std::string(embedded::kThemeCss).append(embedded::kPageCss).append(more_style));
    fill_slot(page, "/*SCRIPT*/", script);
    // The film goes in last, so that nothing in it is taken for a slot.
    fill_slot(page, "/*FILM*/", inert_json(film_json(film)));
    return page;
}

}  // namespace

std::string page_of(const Film& film) {
    return filled_page(std::string(embedded::kPageHtml), film, "", embedded::kPageScript);
}

std::string served_page_of(const Film& film, std::string_view more_style, std::string_view script) {
    const std::string page =
        with_replaced(embedded::kPageHtml, "default-src 'none';", "default-src 'none'; connect-src 'self';");
    return filled_page(page, film, more_style, script);
}

}  // namespace petri
