#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "referee/support/text.h"
#include "referee/view/reports/report.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

constexpr std::size_t kListedInText = 5;

std::string breakdowns_text(const PairingStandings& pairing) {
    std::string text;
    for (const Breakdown& breakdown : pairing.breakdowns) {
        std::string_view name = breakdown.name;
        for (const Breakdown::Row& row : breakdown.telling_rows()) {
            text += fmt::format("  {:<9} {:<12} {:>6} of {}\n", std::exchange(name, ""), row.label, percent(row.tally),
                                row.tally.games());
        }
    }
    return text;
}

std::string examples_text(const std::string& title, const Examples& examples, const Standings& standings) {
    if (examples.count == 0) return "";
    std::string text = fmt::format("\n{}: {}\n", title, examples.count);
    const std::size_t listed = std::min(kListedInText, examples.first.size());
    for (std::size_t i = 0; i < listed; ++i) {
        const GameResult& game = examples.first[i];
        if (has_kept_log(game) || game.is_forfeit()) {
            text += fmt::format("  {}{}{}\n  ", game_in_words(standings, game), game.is_forfeit() ? ": " : "",
                                game.forfeit_in_words());
        }
        text += fmt::format("  {}\n", replay_command(standings, game));
    }
    if (listed < examples.first.size()) text += "  ... --html and --json list more\n";
    return text;
}

std::string pairing_text(const Standings& standings, const PairingStandings& pairing) {
    return fmt::format("{} against {}\n  {} ({}), {}\n  {}\n  {}: {}\n\n", standings.name(pairing.bots[0]),
                       standings.name(pairing.bots[1]), percent(pairing.tally), tally_in_words(pairing.tally),
                       elo_in_words(standings, pairing), conclusion_in_words(standings, pairing),
                       pentanomial_heading(standings), fmt::join(pairing.pentanomial.in_five(), ", "));
}

std::string ranking_text(const Standings& standings) {
    if (standings.pairings().size() == 1) return "";
    std::string text = "Ranking in Elo, about the mean\n";
    int place = 0;
    for (const auto& [bot, rating] : standings.ranking())
        text += fmt::format("  {:>2}. {:<12} {}\n", ++place, rating_in_words(rating), standings.name(bot));
    return text + "\n";
}

std::string times_text(const Standings& standings) {
    if (std::ranges::none_of(standings.times(), &TurnTimes::is_known)) return "";
    std::string text = fmt::format("\nTurn times in ms\n      mean   slowest     first {:>9}\n",
                                   standings.settings().conditions.choice.is_own() ? "over 50" : "too slow");
    for (int bot = 0; bot < std::ssize(standings.times()); ++bot) {
        const TurnTimes& times = standings.times()[bot];
        text += fmt::format("  {:8.2f}  {:8.2f}  {:8.2f}  {:8}  {}\n", times.mean_ms(), times.slowest_ms,
                            times.slowest_first_ms, times.slow_turns, standings.name(bot));
    }
    return text;
}

}  // namespace

std::string report_text(const Standings& standings) {
    std::string text;
    if (standings.games() > 0) {
        text = ranking_text(standings);
        for (const PairingStandings& pairing : standings.pairings()) text += pairing_text(standings, pairing);
    }
    text += settings_in_words(standings) + "\n";
    for (const std::string& caution : cautions_of(standings)) text += caution + "\n";
    if (standings.games() == 0) return text;

    text += examples_text("Forfeits", standings.forfeits(), standings) + times_text(standings);
    for (const PairingStandings& pairing : standings.pairings()) {
        if (pairing.bots[0] != 0) break;  // the first bot is the one under study; the page and the JSON have all
        const std::string& rival = standings.name(pairing.bots[1]);
        if (const std::string rows = breakdowns_text(pairing); !rows.empty())
            text += fmt::format("\nScore of {} against {}, by\n{}", standings.name(0), rival, rows);
        text += examples_text(double_losses_heading(standings) + " to " + rival, pairing.double_losses, standings);
    }
    return printable(text);
}

}  // namespace petri
