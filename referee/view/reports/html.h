#pragma once

// Pieces of a static page with no script.

#include <string>
#include <string_view>
#include <vector>

namespace petri {

using HtmlRows = std::vector<std::vector<std::string>>;

std::string escaped(std::string_view text);
std::string unbroken(std::string_view text);  // escaped, and kept on one line
std::string url_encoded(std::string_view text);

// The arguments named `html` are markup already; all others are escaped here.
std::string html_document(std::string_view title, std::string_view html);
std::string html_table(const std::vector<std::string>& headings, const HtmlRows& html_rows);
// For a table too wide for a phone. There each row is a block under its first cell, with the headings beside the cells.
std::string html_stacking_table(const std::vector<std::string>& headings, const HtmlRows& html_rows);
std::string note_html(std::string_view text);
std::string section_html(std::string_view title, const std::string& html);
std::string link_html(const std::string& path, std::string_view text, std::string_view fragment = "");

}  // namespace petri
