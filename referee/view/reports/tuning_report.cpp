#include "referee/view/reports/tuning_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "referee/bots/shell_words.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/runs/tuning/parameter_file.h"
#include "referee/support/json_writer.h"
#include "referee/support/text.h"
#include "referee/view/reports/chart.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/report.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

std::vector<Chart::Point> course_of(const TuningRun& tuning, std::size_t parameter, std::int64_t points) {
    std::vector<Chart::Point> course;
    for (std::int64_t point = 0; point < points; ++point) {
        const std::int64_t trial = point * tuning.trials_learnt() / (points - 1);
        course.push_back({static_cast<double>(trial), tuning.spsa().history()[trial][parameter]});
    }
    return course;
}

// From the parameter's lowest allowed value to its highest.
std::string sparkline(const TuningRun& tuning, std::size_t index) {
    constexpr std::array kBars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const Parameter& parameter = tuning.parameters()[index];
    std::string line;
    for (const Chart::Point& point : course_of(tuning, index, 30)) {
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

std::string tuned_arguments(const TuningRun& tuning) {
    return joined_words(set_arguments(assignments(tuning.parameters(), tuning.spsa().result())));
}

std::string common_values_in_words(const std::vector<TuningRun::Forfeit>& examples) {
    if (examples.size() < 3) return "";
    std::vector<std::string> common = examples[0].values;
    for (const TuningRun::Forfeit& example : examples)
        std::erase_if(common, [&](const std::string& value) { return std::ranges::count(example.values, value) == 0; });
    return common.empty() ? "" : fmt::format(" are these, which all have {}", fmt::join(common, " "));
}

std::vector<std::string> forfeits_in_words(const TuningRun& tuning) {
    std::vector<std::string> words;
    std::ranges::transform(tuning.forfeit_examples(), std::back_inserter(words), &TuningRun::Forfeit::in_words);
    return words;
}

}  // namespace

// The half-width of the 95% interval, for pairs that split about as often as they do between close versions.
std::string tuning_outlook(int pairs, int check_pairs) {
    constexpr double kDeviationOfAPair = 0.37;  // of its mean score
    const auto error_after = [](int count) {
        return kDeviationsFor95 * kDeviationOfAPair * 4 * kEloPerLogit / std::sqrt(count);
    };
    const std::string of_tuning =
        fmt::format("{} can find a gain of about {:.0f} Elo or more", count_of(pairs, "pair"), error_after(pairs));
    if (check_pairs == 0) return of_tuning + ", but no closing match will show the gain.";
    return fmt::format(
        "{}, and the closing match of {} can show one of about {:.0f}. Half that gain "
        "takes four times the pairs.",
        of_tuning, count_of(check_pairs, "pair"), error_after(check_pairs));
}

std::vector<std::string> tuning_cautions(const TuningRun& tuning, const std::optional<Standings>& check) {
    std::vector<std::string> cautions;
    if (tuning.forfeits() > 0) {
        cautions.push_back(fmt::format(
            "{} {} forfeited, which skews the result: are all values in range, and the clock loose enough? "
            "Among them{}:\n  {}",
            count_of(tuning.forfeits(), "game"), tuning.forfeits() == 1 ? "was" : "were",
            common_values_in_words(tuning.forfeit_examples()), fmt::join(forfeits_in_words(tuning), "\n  ")));
    }
    if (tuning.starved_games() > 0)
        cautions.push_back(starvation_in_words("the bot", share_of_games(tuning.starved_games(), tuning.games())));
    if (!check) return cautions;
    for (const std::string& caution : cautions_of(*check)) cautions.push_back("In the closing match: " + caution);
    if (const Examples& forfeits = check->forfeits(); forfeits.count > 0) {
        const std::array<std::int64_t, 2>& counts = check->pairings()[0].forfeits;
        cautions.push_back(fmt::format("In the closing match the result forfeited {}, and the start {}. In one, {}",
                                       count_of(counts[0], "game"), counts[1], forfeits.first[0].forfeit_in_words()));
    }
    return cautions;
}

std::string tuning_text(const TuningRun& tuning, const std::optional<Standings>& check) {
    std::string text = fmt::format("After {}\n  {:<20} {:>10} {:>10}  course, from min to max\n",
                                   count_of(tuning.trials_learnt(), "pair"), "", "start", "tuned");
    const Values result = tuning.spsa().result();
    for (std::size_t i = 0; i < result.size(); ++i) {
        const Parameter& parameter = tuning.parameters()[i];
        text += fmt::format("  {:<20} {:>10} {:>10}  {}\n", parameter.name, value_text(parameter, parameter.start),
                            value_text(parameter, result[i]), sparkline(tuning, i));
    }
    return printable(text + "\n" + tuned_arguments(tuning) + "\n\n" + check_in_words(check) + "\n");
}

std::string tuning_json(const TuningRun& tuning, const std::optional<Standings>& check) {
    Json json{{"pairs", tuning.trials_learnt()},
              {"forfeits", tuning.forfeits()},
              {"forfeited", forfeits_in_words(tuning)},
              {"starved_games", tuning.starved_games()}};
    const Values result = tuning.spsa().result();
    for (std::size_t i = 0; i < result.size(); ++i) json["parameters"][tuning.parameters()[i].name] = result[i];
    json["check"] = check ? report_data(*check) : Json();
    return to_text(json) + "\n";
}

std::string tuning_page(const TuningRun& tuning, const std::optional<Standings>& check) {
    const Values result = tuning.spsa().result();
    HtmlRows rows;
    for (std::size_t i = 0; i < result.size(); ++i) {
        const Parameter& parameter = tuning.parameters()[i];
        rows.push_back({escaped(parameter.name), value_text(parameter, parameter.start),
                        value_text(parameter, result[i]), sparkline(tuning, i)});
    }
    std::string html = fmt::format(R"(<section><p class="conclusion">{}</p>)", escaped(check_in_words(check)));
    for (const std::string& caution : tuning_cautions(tuning, check))
        html += R"(<p class="lines">)" + escaped(caution) + "</p>";
    html += fmt::format(
        R"({}<p><code>{}</code></p></section><section class="tiles">)",
        html_table({"after " + count_of(tuning.trials_learnt(), "pair"), "start", "tuned", "course, from min to max"},
                   rows),
        escaped(tuned_arguments(tuning)));
    for (std::size_t i = 0; i < result.size() && tuning.trials_learnt() > 0; ++i) {
        const Parameter& parameter = tuning.parameters()[i];
        html += html_chart({parameter.name,
                            "pairs played",
                            course_of(tuning, i, 300),
                            {{parameter.start, "start"}, {result[i], "tuned"}}});
    }
    return html_document("Tuning " + tuning.bot_name(), html + "</section>");
}

}  // namespace petri
