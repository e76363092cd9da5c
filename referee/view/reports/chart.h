#pragma once

// Charts for a static page, as SVG.

#include <string>
#include <string_view>
#include <vector>

namespace petri {

struct Chart {
    struct Point {
        double x = 0;
        double y = 0;
        double error = 0;   // drawn as a band
        std::string label;  // with one, the point is drawn too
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

struct StyledLine {
    std::string style;  // its classes in report.css
    std::string title;
    std::vector<double> values;  // for x = 0, 1, 2...; none is negative
};

std::string html_line_chart(std::string_view title, std::string_view x_unit, const std::vector<StyledLine>& lines);

}  // namespace petri
