#include "referee/view/reports/chart.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "referee/view/reports/html.h"

namespace petri {
namespace {

constexpr double kPlotLeft = 56;
constexpr double kPlotRight = 500;
constexpr double kPlotTop = 10;
constexpr double kPlotBottom = 210;

// 1, 2 or 5 times a power of ten, for about four ticks.
double tick_step(double span) {
    const double power = std::pow(10, std::floor(std::log10(span / 4)));
    const double ratio = span / 4 / power;
    return power * (ratio > 5 ? 10 : ratio > 2 ? 5 : ratio > 1 ? 2 : 1);
}

class Plot {
public:
    explicit Plot(const Chart& chart) : right_(chart.points.back().x), low_(chart.points.back().y), high_(low_) {
        // The first points swing widely, and would flatten the rest.
        for (const Chart::Point& point : chart.points) {
            if (point.x < right_ / 8 && point.label.empty()) continue;
            include(point.y - point.error);
            include(point.y + point.error);
        }
        for (const Chart::Level& level : chart.levels) include(level.y);
        const double margin = high_ > low_ ? (high_ - low_) / 12 : 1;
        low_ -= margin;
        high_ += margin;
    }

    Plot(double right, double high) : right_(right), low_(0), high_(high) {}

    double x(double value) const { return kPlotLeft + (kPlotRight - kPlotLeft) * value / right_; }
    double y(double value) const {
        return kPlotBottom - (kPlotBottom - kPlotTop) * (std::clamp(value, low_, high_) - low_) / (high_ - low_);
    }
    std::string at(double x_value, double y_value) const {
        return fmt::format("{:.1f},{:.1f} ", x(x_value), y(y_value));
    }

    std::string rule(const char* kind, double value) const {
        return fmt::format(R"(<path class="{}" d="M{}H{}"/>)", kind, at(0, value), kPlotRight);
    }

    std::string axes() const {
        std::string svg;
        const double step = tick_step(high_ - low_);
        for (auto tick = std::llround(std::ceil(low_ / step)); tick * step <= high_; ++tick) {
            svg += rule("grid", tick * step) + fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="end">{:g}</text>)",
                                                           kPlotLeft - 6, y(tick * step) + 4, tick * step);
        }
        const auto x_step = std::max(1LL, std::llround(tick_step(right_)));
        for (auto tick = x_step; tick <= right_; tick += x_step) {
            svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", x(tick), kPlotBottom + 18,
                               tick);
        }
        return svg;
    }

private:
    void include(double value) {
        low_ = std::min(low_, value);
        high_ = std::max(high_, value);
    }

    double right_;
    double low_;
    double high_;
};

std::string figure_html(std::string_view title, std::string_view x_unit, const std::string& svg) {
    return fmt::format(
        R"(<figure><figcaption>{0}, against {1}</figcaption><svg viewBox="0 0 550 236" role="img" aria-label="{0}">{2}</svg></figure>)",
        escaped(title), escaped(x_unit), svg);
}

}  // namespace

std::string html_chart(const Chart& chart) {
    if (chart.points.size() < 2) return "";
    const Plot plot(chart);
    std::string line;
    std::string band;
    for (const Chart::Point& point : chart.points) {
        line += plot.at(point.x, point.y);
        band.insert(0, plot.at(point.x, point.y - point.error)).append(plot.at(point.x, point.y + point.error));
    }
    std::string svg =
        plot.axes() +
        fmt::format(R"(<polygon class="band" points="{}"/><polyline class="line" points="{}"/>)", band, line);
    for (const Chart::Point& point : chart.points) {
        if (point.label.empty()) continue;
        svg += fmt::format(R"(<circle class="point" cx="{:.1f}" cy="{:.1f}" r="4"><title>{}</title></circle>)",
                           plot.x(point.x), plot.y(point.y), escaped(point.label));
    }
    // From the top down, each label is kept clear of the one before.
    constexpr double kLabelHeight = 13;
    std::vector<Chart::Level> levels = chart.levels;
    std::ranges::stable_sort(levels, std::greater(), &Chart::Level::y);
    double label_y = -kLabelHeight;
    for (const Chart::Level& level : levels) {
        label_y = std::max(plot.y(level.y) + 4, label_y + kLabelHeight);
        svg += plot.rule("level", level.y) +
               fmt::format(R"(<text x="{}" y="{:.1f}">{}</text>)", kPlotRight + 5, label_y, escaped(level.label));
    }
    return figure_html(chart.title, chart.x_unit, svg);
}

std::string html_line_chart(std::string_view title, std::string_view x_unit, const std::vector<StyledLine>& lines) {
    double right = 1;
    double high = 1;
    for (const StyledLine& line : lines) {
        right = std::max(right, static_cast<double>(line.values.size()) - 1);
        for (const double value : line.values) high = std::max(high, value);
    }
    const Plot plot(right, high * 1.05);
    std::string svg = plot.axes();
    for (const StyledLine& line : lines) {
        std::string points;
        for (std::size_t x = 0; x < line.values.size(); ++x) points += plot.at(x, line.values[x]);
        svg += fmt::format(R"(<polyline class="line {}" points="{}"><title>{}</title></polyline>)", line.style, points,
                           escaped(line.title));
    }
    return figure_html(title, x_unit, svg);
}

}  // namespace petri
