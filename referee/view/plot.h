#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace petri {

// Draws values as the data of SVG paths. Every chart is drawn by it: a report's, and those under a replay.
struct Plot {
    struct Point {
        double x = 0;
        double y = 0;
    };
    struct Box {
        double left = 0;
        double right = 0;
        double top = 0;
        double bottom = 0;
    };

    Box box;            // in the picture's units
    double last_x = 1;  // the values that it shows: x from 0, and y cut off at both ends
    double low = 0;
    double high = 0;

    double x(double value) const { return to_tenth(std::lerp(box.left, box.right, value / last_x)); }
    double y(double value) const {
        const double share = high > low ? (std::clamp(value, low, high) - low) / (high - low) : 0;
        return to_tenth(std::lerp(box.bottom, box.top, share));
    }

    std::string line(const std::vector<Point>& points) const {
        std::string path;
        for (const Point& point : points)
            path += fmt::format("{}{},{}", path.empty() ? 'M' : ' ', x(point.x), y(point.y));
        return path;
    }

    std::string rule(double value) const { return line({{0, value}, {last_x, value}}); }

    // Added to the line through `points`, it encloses the area between that and y = 0.
    std::string floor(const std::vector<Point>& points) const {
        return fmt::format("V{}H{}Z", y(0), x(points.at(0).x));
    }

private:
    static double to_tenth(double value) { return std::round(value * 10) / 10; }
};

}  // namespace petri
