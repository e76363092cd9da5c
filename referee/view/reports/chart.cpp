#include "referee/view/reports/chart.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "referee/view/plot.h"
#include "referee/view/reports/html.h"

namespace petri {
namespace {

constexpr double kChartWidth = 550;
constexpr Plot::Box kPlotBox{.left = 56, .right = 500, .top = 10, .bottom = 210};

// The most room that a label takes, which is at the size that report.css gives it on a phone.
constexpr double kLabelHeight = 20;
constexpr double kLetterWidth = 9;
constexpr double kLeaderLength = 14;  // from a level's line to its label

// 1, 2 or 5 times a power of ten, for about four ticks.
double tick_step(double span) {
    const double power = std::pow(10, std::floor(std::log10(span / 4)));
    const double ratio = span / 4 / power;
    return power * (ratio > 5 ? 10 : ratio > 2 ? 5 : ratio > 1 ? 2 : 1);
}

Plot plot_around(const Chart& chart) {
    const double last_x = chart.points.back().x;
    std::vector<double> shown;
    for (const Chart::Point& point : chart.points) {
        // The first points swing widely, and would flatten the rest.
        if (point.x < last_x / 8 && point.label.empty()) continue;
        shown.insert(shown.end(), {point.y - point.error, point.y + point.error});
    }
    for (const Chart::Level& level : chart.levels) shown.push_back(level.y);
    const auto [low, high] = std::ranges::minmax(shown);
    const double margin = high > low ? (high - low) / 12 : 1;
    Plot plot{kPlotBox, last_x, low - margin, high + margin};
    for (const Chart::Level& level : chart.levels) {
        const double room = kLeaderLength + kLetterWidth * static_cast<double>(level.label.size());
        plot.box.right = std::min(plot.box.right, kChartWidth - room);
    }
    return plot;
}

std::string path_svg(std::string_view style, const std::string& data) {
    return fmt::format(R"(<path class="{}" d="{}"/>)", style, data);
}

std::string axes_svg(const Plot& plot) {
    std::string svg;
    const double step = tick_step(plot.high - plot.low);
    for (auto tick = std::llround(std::ceil(plot.low / step)); tick * step <= plot.high; ++tick) {
        svg += path_svg("grid", plot.rule(tick * step)) +
               fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="end">{:g}</text>)", kPlotBox.left - 6,
                           plot.y(tick * step) + 4, tick * step);
    }
    const auto x_step = std::max(1LL, std::llround(tick_step(plot.last_x)));
    for (auto tick = x_step; tick <= plot.last_x; tick += x_step) {
        svg += fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">{}</text>)", plot.x(tick), kPlotBox.bottom + 24,
                           tick);
    }
    return svg;
}

// Labels that would meet are pushed down, and then back up from the axis. A leader joins each to its line.
std::string levels_svg(const Plot& plot, std::vector<Chart::Level> levels) {
    std::ranges::stable_sort(levels, std::greater(), &Chart::Level::y);
    std::vector<double> places(levels.size());
    for (std::size_t i = 0; i < levels.size(); ++i)
        places[i] = std::max(plot.y(levels[i].y), i == 0 ? plot.box.top : places[i - 1] + kLabelHeight);
    std::string svg;
    double lowest = plot.box.bottom - kLabelHeight / 4;
    for (std::size_t i = levels.size(); i-- > 0;) {
        const double place = std::min(places[i], lowest);
        lowest = place - kLabelHeight;
        const double start = plot.box.right + kLeaderLength;
        svg +=
            path_svg("level", plot.rule(levels[i].y)) +
            path_svg("leader", fmt::format("M{},{} {},{:.1f}", plot.box.right, plot.y(levels[i].y), start - 2, place)) +
            fmt::format(R"(<text x="{}" y="{:.1f}">{}</text>)", start, place + 4, escaped(levels[i].label));
    }
    return svg;
}

std::string figure_html(std::string_view title, std::string_view x_unit, const std::string& svg) {
    return fmt::format(
        R"(<figure><figcaption>{0}, against {1}</figcaption><svg viewBox="0 0 {3} 240" role="img" aria-label="{0}">{2}</svg></figure>)",
        escaped(title), escaped(x_unit), svg, kChartWidth);
}

}  // namespace

std::string html_chart(const Chart& chart) {
    if (chart.points.size() < 2) return "";
    const Plot plot = plot_around(chart);
    std::vector<Plot::Point> line;
    std::vector<Plot::Point> band;
    for (const Chart::Point& point : chart.points) {
        line.push_back({point.x, point.y});
        band.insert(band.begin(), {point.x, point.y - point.error});
        band.push_back({point.x, point.y + point.error});
    }
    std::string svg = axes_svg(plot) + path_svg("band", plot.line(band)) + path_svg("line", plot.line(line));
    for (const Chart::Point& point : chart.points) {
        if (point.label.empty()) continue;
        svg += fmt::format(R"(<circle class="point" cx="{:.1f}" cy="{:.1f}" r="4"><title>{}</title></circle>)",
                           plot.x(point.x), plot.y(point.y), escaped(point.label));
    }
    return figure_html(chart.title, chart.x_unit, svg + levels_svg(plot, chart.levels));
}

std::string html_line_chart(std::string_view title, std::string_view x_unit, const std::vector<StyledLine>& lines) {
    double right = 1;
    double high = 1;
    for (const StyledLine& line : lines) {
        right = std::max(right, static_cast<double>(line.values.size()) - 1);
        for (const double value : line.values) high = std::max(high, value);
    }
    const Plot plot{kPlotBox, right, 0, high * 1.05};
    std::string svg = axes_svg(plot);
    for (const StyledLine& line : lines) {
        std::vector<Plot::Point> points;
        for (std::size_t x = 0; x < line.values.size(); ++x) points.push_back({static_cast<double>(x), line.values[x]});
        svg += fmt::format(R"(<path class="line {}" d="{}"><title>{}</title></path>)", line.style, plot.line(points),
                           escaped(line.title));
    }
    return figure_html(title, x_unit, svg);
}

}  // namespace petri
