#include "referee/view/reports/html.h"

#include <fmt/core.h>

#include <cctype>

#include "generated/report_files.h"
#include "referee/support/text.h"

namespace petri {
namespace {

std::string table_markup(const std::vector<std::string>& headings, const HtmlRows& html_rows, bool stacks) {
    std::string html = fmt::format(R"(<div class="table{}"><table><tr>)", stacks ? " stacking" : "");
    for (const std::string& heading : headings) html += "<th>" + escaped(heading) + "</th>";
    for (const std::vector<std::string>& row : html_rows) {
        html += "</tr>\n<tr>";
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string label = stacks ? fmt::format(R"( data-heading="{}")", escaped(headings.at(i))) : "";
            html += fmt::format("<td{}>{}</td>", label, row[i]);
        }
    }
    return html + "</tr></table></div>\n";
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string html;
    for (const char c : printable(text)) {
        const bool is_markup = std::string_view("&<>\"'").find(c) != std::string::npos;
        html += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
    }
    return html;
}

std::string unbroken(std::string_view text) { return with_replaced(escaped(text), " ", "&nbsp;"); }

std::string section_html(std::string_view title, const std::string& html) {
    return fmt::format("<section><h2>{}</h2>\n{}</section>\n", escaped(title), html);
}

std::string url_encoded(std::string_view text) {
    std::string url;
    for (const unsigned char c : text) {
        url += std::isalnum(c) != 0 || c == '/' || c == '.' || c == '-' ? std::string(1, static_cast<char>(c))
                                                                        : fmt::format("%{:02X}", c);
    }
    return url;
}

std::string link_html(const std::string& path, std::string_view text, std::string_view fragment) {
    std::string url = url_encoded(path);
    if (!fragment.empty()) url += "#" + escaped(fragment);
    return fmt::format(R"(<a href="{}">{}</a>)", url, escaped(text));
}

std::string html_document(std::string_view title, std::string_view html) {
    return fmt::format(fmt::runtime(embedded::report_html), fmt::arg("title", escaped(title)),
                       fmt::arg("style", embedded::report_css), fmt::arg("body", html));
}

std::string html_table(const std::vector<std::string>& headings, const HtmlRows& html_rows) {
    return table_markup(headings, html_rows, false);
}

std::string html_stacking_table(const std::vector<std::string>& headings, const HtmlRows& html_rows) {
    return table_markup(headings, html_rows, true);
}

std::string note_html(std::string_view text) { return fmt::format(R"(<p class="note">{}</p>)", escaped(text)); }

}  // namespace petri
