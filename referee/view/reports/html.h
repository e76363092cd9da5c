#pragma once

// Pieces of a static page with no script.

#include <string>
#include <string_view>
#include <vector>

namespace petri {

std::string escaped(std::string_view text);

// The arguments named `html` are markup already; all others are escaped here.
std::string html_document(std::string_view title, std::string_view html);
std::string html_table(const std::vector<std::string>& headings,
                       const std::vector<std::vector<std::string>>& html_rows);

struct Chart {
    struct Point {
        double x = 0;
        double y = 0;
        double error = 0;  // drawn as a band
    };
    struct Level {
        double y = 0;
        std::string label;
    };

    std::string title;
    std::string x_unit;
    std::vector<Point> points;  // with x rising, to above 0
    std::vector<Level> levels;  // dashed lines, always in view
};

// Empty if there are too few points for a line.
std::string html_chart(const Chart& chart);

}  // namespace petri
