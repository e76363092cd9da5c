// Decides what is charted under a replay, gathers it from the frames, and draws it.

#include <algorithm>
#include <functional>

#include "referee/support/json_writer.h"
#include "referee/view/film_json.h"
#include "referee/view/plot.h"

namespace petri {
namespace {

constexpr std::size_t kMostCounterCharts = 4;
constexpr double kNarrowestPlot = 500;  // a browser blurs a drawing that it stretches far

struct Series {
    int side = kNoSide;
    std::vector<Plot::Point> points;  // x is a frame's index; there is at least one

    bool varies() const { return std::ranges::count(points, points[0].y, &Plot::Point::y) < std::ssize(points); }
};

struct Quantity {
    std::string name;
    std::vector<Series> series;
    Plot plot;
    bool is_balance = false;

    bool varies() const { return std::ranges::any_of(series, &Series::varies); }
};

using FilmChart = std::vector<Quantity>;

Quantity gather(const Film& film, const std::string& name,
                const std::function<std::optional<double>(const Frame&, int side)>& value_of) {
    const double last_frame = std::max(1.0, static_cast<double>(film.frames.size()) - 1);
    Quantity quantity{.name = name,
                      .plot = {{.right = std::max(last_frame, kNarrowestPlot), .top = 2, .bottom = 98}, last_frame}};
    for (int side = kNoSide; side < std::ssize(film.sides); ++side) {
        Series series{side};
        for (std::size_t i = 0; i < film.frames.size(); ++i) {
            const std::optional<double> value = value_of(film.frames[i], side);
            if (!value) continue;
            series.points.push_back({static_cast<double>(i), *value});
            quantity.plot.low = std::min(quantity.plot.low, *value);
            quantity.plot.high = std::max(quantity.plot.high, *value);
        }
        if (!series.points.empty()) quantity.series.push_back(std::move(series));
    }
    return quantity;
}

const std::string& chart_title_of(const Counter& counter) {
    return counter.group.empty() ? counter.name : counter.group;
}

// Of the counters of the chart `title`, the one named `member`, or else the sum of all.
Quantity counter_sum(const Film& film, const std::string& title, const std::string& member) {
    return gather(film, member.empty() ? title : title + " " + member, [&](const Frame& frame, int side) {
        std::optional<double> sum;
        for (const Counter& counter : frame.counters) {
            if (counter.side == side && chart_title_of(counter) == title && (member.empty() || counter.name == member))
                sum = sum.value_or(0) + counter.value;
        }
        return sum;
    });
}

// A chart for each name or group; a group's offers its sum and then each member.
std::vector<FilmChart> counter_charts(const Film& film) {
    std::vector<FilmChart> charts;
    for (const Frame& frame : film.frames) {
        for (const Counter& counter : frame.counters) {
            const std::string& title = chart_title_of(counter);
            auto chart = std::ranges::find_if(charts, [&](const FilmChart& one) { return one[0].name == title; });
            if (chart == charts.end()) chart = charts.insert(chart, FilmChart{counter_sum(film, title, "")});
            if (!counter.group.empty() && std::ranges::count(*chart, title + " " + counter.name, &Quantity::name) == 0)
                chart->push_back(counter_sum(film, title, counter.name));
        }
    }
    const auto is_lively = [](const FilmChart& chart) { return std::ranges::any_of(chart, &Quantity::varies); };
    if (std::ranges::any_of(charts, is_lively)) std::erase_if(charts, std::not_fn(is_lively));
    charts.resize(std::min(charts.size(), kMostCounterCharts));
    return charts;
}

Quantity answer_times(const Film& film) {
    Quantity times = gather(film, "ms a " + film.step_name, [](const Frame& frame, int side) {
        const auto report = std::ranges::find(frame.reports, side, &Report::side);
        return report == frame.reports.end() ? std::nullopt : report->milliseconds;
    });
    // A first answer includes starting the program, and would flatten the rest.
    times.plot.high = 0;
    for (const Series& series : times.series) {
        for (std::size_t i = 1; i < series.points.size(); ++i)
            times.plot.high = std::max(times.plot.high, series.points[i].y);
    }
    return times;
}

Quantity who_is_winning(const Film& film) {
    Quantity balance = gather(film, "who is winning", [](const Frame& frame, int side) {
        return side == kNoSide ? frame.balance : std::nullopt;
    });
    balance.plot.low = -1;
    balance.plot.high = 1;
    balance.is_balance = true;
    return balance;
}

// The balance is drawn as each side's lead, in that side's colour.
std::vector<Series> leads_in(const Series& balance) {
    std::vector<Series> leads{{0}, {1}};
    for (const auto& [x, y] : balance.points) {
        leads[0].points.push_back({x, std::max(y, 0.0)});
        leads[1].points.push_back({x, std::min(y, 0.0)});
    }
    return leads;
}

Json quantity_json(const Quantity& quantity) {
    const Plot& plot = quantity.plot;
    Json json{{"name", quantity.name},
              {"isBalance", quantity.is_balance},
              {"highest", plot.high},
              {"width", plot.box.right},
              {"axis", plot.rule(0)}};
    for (const auto& [side, points] : quantity.is_balance ? leads_in(quantity.series[0]) : quantity.series)
        json["curves"].push_back({{"side", side}, {"line", plot.line(points)}, {"floor", plot.floor(points)}});
    for (const auto& [side, points] : quantity.series) {
        Json values;  // with a null for each frame that has none
        for (const auto& [x, y] : points) values[static_cast<std::size_t>(x)] = number_json(y);
        json["readings"].push_back({{"side", side}, {"values", std::move(values)}});
    }
    return json;
}

}  // namespace

Json charts_json(const Film& film) {
    std::vector<FilmChart> charts = counter_charts(film);
    charts.insert(charts.begin(), FilmChart{who_is_winning(film)});
    charts.push_back({answer_times(film)});
    Json json = Json::array();
    for (const FilmChart& chart : charts) {
        if (std::ranges::none_of(chart[0].series, [](const Series& series) { return series.points.size() > 1; }))
            continue;
        Json& plots = json.emplace_back();
        for (const Quantity& quantity : chart) plots.push_back(quantity_json(quantity));
    }
    return json;
}

}  // namespace petri
