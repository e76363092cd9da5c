#include "referee/view/reports/wording.h"

#include <fmt/format.h>

#include <cmath>

#include "referee/bots/shell_words.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/statistics/sure_lead.h"
#include "referee/support/text.h"

namespace petri {
namespace {

// Beside "main.cpp --fast", a plain "main.cpp" could be read as either.
std::string told_from(const std::string& name, const std::string& other) {
    if (!other.starts_with(name + " ") || other[name.size() + 1] == '#') return name;
    return fmt::format("{} without {}", name, other.substr(name.size() + 1));
}

std::string stronger_in_words(Strength of_first, const std::string& first, const std::string& second) {
    const bool is_first = of_first == Strength::Stronger;
    return fmt::format("{} is stronger than {}", is_first ? first : second, is_first ? second : first);
}

// A test stops at a moment of its own choosing, so the usual error would claim too much.
std::string tested_strength_in_words(const Standings& standings, const std::string& first, const std::string& second) {
    const Sprt& sprt = *standings.settings().sprt;
    const Pentanomial& results = standings.pairings()[0].evidence;
    Strength strength = sure_lead(results, kUsualRisk).strength();
    if (standings.verdict() == Hypothesis::H1 && sprt.elo0 >= 0) strength = Strength::Stronger;
    if (standings.verdict() == Hypothesis::H0 && sprt.elo1 <= 0) strength = Strength::Weaker;
    if (strength != Strength::CannotTell) return stronger_in_words(strength, first, second) + ". ";
    if (!standings.verdict()) return "";
    if (results.score() == 0.5) return "Neither is shown to be stronger. ";
    return fmt::format("{} is ahead, but is not shown to be stronger. ", results.score() > 0.5 ? first : second);
}

std::string test_in_words(const Standings& standings, const std::string& first, const std::string& second) {
    const Sprt& sprt = *standings.settings().sprt;
    const char* unit = sprt.normalised ? "normalised Elo" : "Elo";
    const std::string state = fmt::format("SPRT: LLR {:.2f} (bounds ±{:.2f}) after {}.", standings.llr(), Sprt::kBound,
                                          count_of(standings.pairs_tested(), "pair"));
    if (standings.verdict() == Hypothesis::H1) {
        return fmt::format(
            "{} H1 accepted: the lead of {} over {} is more than {:g} {}. A lead of only {:g} would give this "
            "verdict 1 time in 20.",
            state, first, second, sprt.elo0, unit, sprt.elo0);
    }
    if (standings.verdict() == Hypothesis::H0) {
        return fmt::format(
            "{} H0 accepted: the lead of {} over {}, if it has one, is less than {:g} {}. A lead of {:g} would give "
            "this verdict 1 time in 20.",
            state, first, second, sprt.elo1, unit, sprt.elo1);
    }
    if (standings.is_test_stuck())
        return state + " No verdict can come: every pair was level, as when two bots play alike.";
    if (standings.settings().conditions.players * standings.pairs_tested() < standings.games() ||
        standings.settings().shard.count > 1) {
        return state + " No verdict yet: the test stops at the first missing pair, so report all shards together.";
    }
    return state + " No verdict yet: it needs more games.";
}

}  // namespace

std::string settings_in_words(const Standings& standings) {
    const TournamentSettings& settings = standings.settings();
    const ChosenBoards& boards = settings.boards;
    const std::string where = !boards.maps.empty()
                                  ? "on " + count_of(boards.count(), "chosen map")
                                  : fmt::format("{}, {}", rules_in_words(settings.conditions),
                                                boards.seeds.empty() ? fmt::format("seed {}", settings.seed)
                                                                     : "on " + count_of(boards.count(), "chosen seed"));
    const int limit = settings.conditions.limits.turn;
    std::string words = fmt::format("{} {}, {}", count_of(standings.games(), "game"), where,
                                    limit == TimeLimits::kReferees ? "with the referee's time limits"
                                    : limit == 0                   ? "no time limit"
                                                                   : limit_in_words(limit) + " a turn");
    if (settings.shard.count > 1) words += fmt::format(", shard {}/{}", settings.shard.number, settings.shard.count);
    if (const auto& filters = standings.selection().filters; !filters.empty())
        words += fmt::format(", where {}", fmt::join(filters, " and "));
    return words;
}

std::string game_name(const Conditions& conditions) {
    const GameChoice& choice = conditions.choice;
    const std::filesystem::path path =
        (std::filesystem::path(choice.folder) / choice.path.substr(0, choice.path.find(':'))).lexically_normal();
    std::string name = choice.path.empty() ? quote(choice.command)
                                           : (path.has_filename() ? path : path.parent_path()).filename().string();
    for (const std::string& parameter : choice.parameters) name += " " + shortened(parameter, 40);
    return name;
}

std::string rules_in_words(const Conditions& conditions) {
    std::vector<std::string> parts;
    if (!conditions.choice.is_own()) parts.push_back("of " + game_name(conditions));
    if (conditions.players > 2) parts.push_back(fmt::format("for {} players", conditions.players));
    if (conditions.league > 0) parts.push_back(fmt::format("in league {}", conditions.league));
    return fmt::to_string(fmt::join(parts, " "));
}

std::string limit_in_words(int ms) {
    return ms == TimeLimits::kReferees ? "the referee's limit" : ms == 0 ? "no limit" : fmt::format("{} ms", ms);
}

std::string slow_in_words(const Conditions& conditions) {
    return conditions.choice.is_own() ? "over 50 ms" : "over limit";
}

std::string overrun_in_words(std::int64_t slow_turns) {
    return slow_turns == 0 ? ""
                           : fmt::format("took longer than the referee allows on {}; on CodinGame that is a timeout.",
                                         count_of(slow_turns, "turn"));
}

std::string pentanomial_heading(const Standings& standings) {
    return standings.settings().conditions.players == 2 ? "Pairs with 0, ½, 1, 1½ and 2 points"
                                                        : "Seeds with a score near 0, 25, 50, 75 and 100%";
}

std::string double_losses_heading(const Standings& standings) {
    return standings.settings().conditions.players == 2 ? "Seeds lost from both seats" : "Seeds lost from every seat";
}

std::string elo_in_words(const Standings& standings, const PairingStandings& pairing) {
    const Pentanomial& results = pairing.evidence;
    const EloEstimate estimate = estimate_elo(results, standings.settings().sprt);
    if (results.pairs() == 0) return "no whole pair yet";
    if (!estimate.elo)
        return results.score() > 0.5 ? "won every game, so Elo has no bound" : "lost every game, so Elo has no bound";
    if (results.pairs() == 1) return "one pair is too few to measure Elo";
    if (results.variance() == 0) return fmt::format("{:+.1f} Elo; every pair ended alike", *estimate.elo);
    if (!estimate.error) return fmt::format("{:+.1f} Elo; too few or too one-sided for an error", *estimate.elo);
    return fmt::format("{:+.1f} ± {:.1f} Elo", *estimate.elo, *estimate.error);
}

std::string tally_in_words(const Tally& tally) {
    return fmt::format("+{} ={} -{}", tally.wins(), tally.draws(), tally.losses());
}

std::string share_of_games(std::int64_t some, std::int64_t all) {
    return fmt::format("{} of {}", some, count_of(all, "game"));
}

std::string percent(const Tally& tally) {
    return tally.games() > 0 ? fmt::format("{:.1f}%", 100 * tally.score()) : "-";
}

std::string rating_in_words(const Rating& rating) {
    const double elo = std::abs(rating.elo) <= 0.5 ? 0 : rating.elo;  // never "-0"
    return fmt::format("{:+.0f}", elo) + (rating.error ? fmt::format(" ± {:.0f}", *rating.error) : "");
}

std::string conclusion_in_words(const Standings& standings, const PairingStandings& pairing) {
    const std::string first = told_from(standings.name(pairing.bots[0]), standings.name(pairing.bots[1]));
    const std::string second = told_from(standings.name(pairing.bots[1]), standings.name(pairing.bots[0]));
    std::string sameness = pairing.is_played_alike()
                               ? "The two bots gave the same answers in every game: is one of them the wrong file?"
                               : "";
    if (standings.settings().sprt)
        return (sameness.empty() ? "" : sameness + " ") + tested_strength_in_words(standings, first, second) +
               test_in_words(standings, first, second);
    if (!sameness.empty()) return sameness;
    const Strength verdict = estimate_elo(pairing.evidence).verdict;
    if (verdict != Strength::CannotTell) return stronger_in_words(verdict, first, second) + ", with 95% confidence.";
    if (pairing.evidence.pairs() < kFewestPairsForVerdict) return "These are too few games to tell which is stronger.";
    return "These games cannot tell the two apart.";
}

std::vector<std::string> cautions_of(const Standings& standings) {
    std::vector<std::string> cautions;
    std::vector<std::string> shards;
    for (const Shard& shard : standings.selection().missing_shards)
        shards.push_back(fmt::format("{}/{}", shard.number, shard.count));
    if (shards.size() == 1) {
        cautions.push_back(fmt::format("Shard {} is missing.", shards[0]));
    } else if (!shards.empty()) {
        cautions.push_back(
            fmt::format("Shards {} are missing.", shortened(fmt::format("{}", fmt::join(shards, ", ")), 80)));
    } else if (standings.missing_pairs() > 0) {
        cautions.push_back(fmt::format("The run is not finished: it is missing {} before its last.",
                                       count_of(standings.missing_pairs(), "pair")));
    }
    if (const Examples& faults = standings.faults(); faults.count > 0) {
        cautions.push_back(fmt::format("The referee failed on {}, whose games are not counted. On seed {} it {}.",
                                       count_of(faults.count, "seed"), faults.first[0].seed, faults.first[0].fault));
    }
    const Conditions& conditions = standings.settings().conditions;
    std::int64_t repeats = 0;
    for (const PairingStandings& pairing : standings.pairings())
        repeats += pairing.pentanomial.pairs() - pairing.evidence.pairs();
    if (standings.settings().boards.count() > 0)
        cautions.emplace_back("The boards were chosen, so the result says little about any others.");
    if (repeats > 0)
        cautions.push_back(
            fmt::format("Elo leaves out {} that repeated an earlier one move for move.", count_of(repeats, "pair")));
    for (int bot = 0; bot < std::ssize(standings.times()); ++bot) {
        const TurnTimes& times = standings.times()[bot];
        const std::string lateness =
            conditions.choice.is_own() ? lateness_in_words(times.slow_turns, times.slowest_first_ms, times.may_be_more)
                                       : overrun_in_words(times.slow_turns);
        if (!lateness.empty()) cautions.push_back(standings.name(bot) + " " + lateness);
        if (times.starved_games > 0)
            cautions.push_back(
                starvation_in_words(standings.name(bot), share_of_games(times.starved_games, times.games)));
    }
    return cautions;
}

std::string running_score(const Standings& standings) {
    if (standings.games() == 0) return "";
    if (standings.pairings().size() > 1) {
        const Standings::Ranked leader = standings.ranking().front();
        return fmt::format("{} leads, {} Elo", standings.name(leader.bot), rating_in_words(leader.rating));
    }
    const PairingStandings& pairing = standings.pairings()[0];
    const std::string llr = standings.settings().sprt ? fmt::format("LLR {:.2f}  ", standings.llr()) : "";
    return fmt::format("{}  {}{}", percent(pairing.tally), llr, elo_in_words(standings, pairing));
}

std::string game_in_words(const Standings& standings, const GameResult& game) {
    const auto& maps = standings.settings().boards.maps;
    std::vector<std::string> names;
    names.reserve(game.seats.size());
    for (const GameResult::Seat& seat : game.seats) names.push_back(standings.name(seat.version));
    return fmt::format("{}, {}", fmt::join(names, " against "),
                       maps.empty() ? fmt::format("seed {}", game.seed) : "on " + maps[game.seed].file);
}

std::string replay_command(const Standings& standings, const GameResult& game) {
    if (has_kept_log(game)) return "petri replay " + shell_path(game.log_file.string());
    const TournamentSettings& settings = standings.settings();
    const auto& maps = settings.boards.maps;
    std::vector<std::string> bots;
    bots.reserve(game.seats.size());
    for (const GameResult::Seat& seat : game.seats) bots.push_back(settings.bots[seat.version].given);
    return match_command(bots, maps.empty() ? fmt::format("--seed={}", game.seed) : "--map=" + maps[game.seed].file,
                         settings.conditions);
}

std::string match_command(const std::vector<std::string>& bots, const std::string& board_flag,
                          const Conditions& conditions) {
    const GameChoice& choice = conditions.choice;
    const TimeLimits usual = choice.is_own() ? TimeLimits() : TimeLimits{TimeLimits::kReferees, TimeLimits::kReferees};
    std::string command = fmt::format("petri match {} {}", joined_words(bots), shell_word(board_flag));
    if (!choice.is_own())
        command += " " + shell_word(choice.path.empty() ? "--referee=" + choice.command : "--game=" + choice.path);
    for (const std::string& parameter : choice.parameters) command += " " + shell_word("--parameter=" + parameter);
    if (conditions.league != (choice.is_own() ? kFullLeague : 0))
        command += fmt::format(" --league {}", conditions.league);
    const auto [turn, first_turn] = conditions.limits;
    if (turn != usual.turn) command += fmt::format(" --turn-ms {}", turn);
    if (first_turn != usual.first_turn) command += fmt::format(" --first-turn-ms {}", first_turn);
    return command;
}

}  // namespace petri
