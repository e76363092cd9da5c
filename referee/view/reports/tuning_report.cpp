#include "referee/view/reports/tuning_report.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/bots/shell_words.h"
#include "referee/support/json_writer.h"
#include "referee/support/text.h"
#include "referee/tuning/parameter_file.h"
#include "referee/view/reports/chart.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/report.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

std::vector<Chart::Point> course_of(const Tuner& tuner, std::size_t parameter, std::int64_t points) {
    std::vector<Chart::Point> course;
    for (std::int64_t point = 0; point < points; ++point) {
        const std::int64_t trial = point * tuner.trials_learnt() / (points - 1);
        course.push_back({static_cast<double>(trial), tuner.spsa().history()[trial][parameter]});
    }
    return course;
}

// From the parameter's lowest allowed value to its highest.
std::string sparkline(const Tuner& tuner, std::size_t index) {
    constexpr std::array kBars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const Parameter& parameter = tuner.parameters()[index];
    std::string line;
    for (const Chart::Point& point : course_of(tuner, index, 30)) {
        line += kBars[static_cast<int>(7.99 * (point.y - parameter.lowest) / (parameter.highest - parameter.lowest))];
    }
    return line;
}

std::string check_in_words(const std::optional<Standings>& check) {
    if (!check) return "The result has not been played against the start.";
    const PairingStandings& pairing = check->pairings()[0];
    if (pairing.is_played_alike())
        return "The result and the start gave the same answers in every game: does the bot read --set?";
    return fmt::format("Against the start, on new maps: {} ({}), {}. {}", percent(pairing.tally),
                       tally_in_words(pairing.tally), elo_in_words(*check, pairing),
                       conclusion_in_words(*check, pairing));
}

std::string tuned_arguments(const Tuner& tuner) {
    return joined_words(set_arguments(tuner.parameters(), tuner.spsa().result()));
}

}  // namespace

std::string tuning_caution(const Tuner& tuner) {
    const Tuner::Forfeits& forfeits = tuner.forfeits();
    if (forfeits.count == 0) return "";
    return fmt::format(
        "{} {} forfeited, which skews the result: are all values in range, and the clock loose enough? In one, "
        "{}",
        count_of(forfeits.count, "game"), forfeits.count == 1 ? "was" : "were", forfeits.first);
}

std::string tuning_text(const Tuner& tuner, const std::optional<Standings>& check) {
    std::string text = fmt::format("After {}\n  {:<20} {:>10} {:>10}  course, from min to max\n",
                                   count_of(tuner.trials_learnt(), "pair"), "", "start", "tuned");
    const Values result = tuner.spsa().result();
    for (std::size_t i = 0; i < result.size(); ++i) {
        const Parameter& parameter = tuner.parameters()[i];
        text += fmt::format("  {:<20} {:>10} {:>10}  {}\n", parameter.name, value_text(parameter, parameter.start),
                            value_text(parameter, result[i]), sparkline(tuner, i));
    }
    return printable(text + "\n" + tuned_arguments(tuner) + "\n\n" + check_in_words(check) + "\n");
}

std::string tuning_json(const Tuner& tuner, const std::optional<Standings>& check) {
    Json json{{"pairs", tuner.trials_learnt()}, {"forfeits", tuner.forfeits().count}};
    const Values result = tuner.spsa().result();
    for (std::size_t i = 0; i < result.size(); ++i) json["parameters"][tuner.parameters()[i].name] = result[i];
    json["check"] = check ? report_data(*check, {}) : Json();
    return to_text(json) + "\n";
}

std::string tuning_page(const Tuner& tuner, const std::optional<Standings>& check) {
    std::string html =
        fmt::format(R"(<section><p class="conclusion">{}</p><p>{}</p><code>{}</code></section><section class="tiles">)",
                    escaped(check_in_words(check)), escaped(tuning_caution(tuner)), escaped(tuned_arguments(tuner)));
    const Values result = tuner.spsa().result();
    for (std::size_t i = 0; i < result.size() && tuner.trials_learnt() > 0; ++i) {
        const Parameter& parameter = tuner.parameters()[i];
        html += html_chart({parameter.name,
                            "pairs played",
                            course_of(tuner, i, 300),
                            {{parameter.start, "start"}, {result[i], "tuned"}}});
    }
    return html_document("Tuning " + tuner.bot().name, html + "</section>");
}

}  // namespace petri
