#include "referee/games/cellularena/match/cellularena_referee.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/match/match.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/support/error.h"
#include "referee/support/sha1.h"
#include "shared/game/constants.h"

namespace petri {
namespace {

// The last two are in percent of the cells.
std::vector<Attribute> measures_of(const Board& board) {
    const double size = board.width() * board.height();
    return {{"width", 1.0 * board.width()},
            {"height", 1.0 * board.height()},
            {"size", size},
            {"walls", 100.0 * std::ranges::count_if(board, &Cell::is_wall) / size},
            {"proteins", 100.0 * std::ranges::count_if(board, &Cell::is_source) / size}};
}

// Thirds, roughly, of what the official generator makes.
Category density(const GameResult& game, std::string_view name, int step) {
    const int band = std::clamp(static_cast<int>(game.measure(name) / step), 0, 2);
    if (band == 0) return {name, band, fmt::format("under {}%", step)};
    if (band == 1) return {name, band, fmt::format("{}% to {}%", step, 2 * step)};
    return {name, band, fmt::format("{}% or more", 2 * step)};
}

class CellularenaReferee : public Referee {
public:
    explicit CellularenaReferee(PrepareBots prepare = {}) : prepare_(std::move(prepare)) {}

    PlayedGame play(const GameOrder& order, std::vector<BotCommand> bots) const override {
        const int league = order.conditions.league;
        const std::vector<GameOrder::Seat>& seats = order.seats;
        MatchSetup setup{.limits = order.conditions.limits,
                         .names = {seats[0].name, seats[1].name},
                         .bots = {seats[0].given, seats[1].given}};
        if (order.map.empty()) {
            setup.seed = order.seed;
            setup.league = league;
        }
        Position start = order.map.empty() ? generate_map(order.seed, league) : parse_map(order.map, "a chosen map");
        if (order.is_brief) start.turn = kLastTurn - 2;

        RecordedGame game(start, setup);
        if (prepare_) prepare_(order, game, bots);
        const auto processes = play_match(game, {std::move(bots[0]), std::move(bots[1])});
        GameResult result = result_with_log(game.log());
        result.number = order.number;
        result.seed = order.seed;
        result.attributes = measures_of(start.board);
        for (const int seat : kSeats) {
            result.seats[seat].version = seats[seat].version;
            result.add_tags(seat, stderr_by_turn(game.log(), seat));
        }
        return {order, std::move(result), {processes.begin(), processes.end()}};
    }

    Conditions usual_conditions() const override { return {kFullLeague}; }

    void require_playable(const Conditions& conditions) const override {
        if (conditions.league > kFullLeague)
            throw Error(fmt::format("--league takes a whole number from 1 to {} for Cellularena", kFullLeague));
        if (conditions.players != 2) throw Error("Cellularena is for two players; name another game with --game");
    }

    int top_league() const override { return kFullLeague; }

    std::vector<Category> categories_of(const GameResult& game) const override {
        const auto width = static_cast<int>(game.measure("width"));
        const auto height = static_cast<int>(game.measure("height"));
        const auto ending = std::ranges::find(kEndingNames, game.ending) - kEndingNames.begin();
        return {{"board", width * 1000 + height, fmt::format("{} x {}", width, height)},
                density(game, "walls", 12),
                density(game, "proteins", 8),
                {"ending", static_cast<int>(ending), game.ending}};
    }

    // Level 4 plays as the anchor does, move for move.
    const Yardsticks& yardsticks() const override {
        static const Yardsticks sticks{"dijkstra", "search --level ", 10, 4, 270};
        return sticks;
    }

    // A few quick games would not show every edit to the search, or to a strategy of the user's own.
    bool is_known_by_its_play(const std::string& strategy) const override {
        return strategy == "dijkstra" || strategy == "random" || strategy == "wait";
    }

    std::string signature_of(const std::string& program, const std::string& strategy) const override {
        constexpr int kGames = 6;
        const BotCommand bot{{program, "--strategy", strategy, "--evals", "10"}};
        std::string answers;
        for (int seed = 1; seed <= kGames; ++seed) {
            RecordedGame game(generate_map(seed, kFullLeague), {.limits = {60'000, 60'000}});
            play_match(game, {bot, bot});
            answers += std::to_string(digest_of_answers(game.log()));
        }
        return fingerprint_of(answers);
    }

private:
    PrepareBots prepare_;
};

}  // namespace

const Referee& cellularena() {
    static const CellularenaReferee referee;
    return referee;
}

std::unique_ptr<const Referee> cellularena_with(PrepareBots prepare) {
    return std::make_unique<CellularenaReferee>(std::move(prepare));
}

GameResult result_of(const MatchLog& log) {
    const Outcome& outcome = log.outcome.value();
    GameResult result{.id = log.setup.id,
                      .seed = log.setup.seed.value_or(0),
                      .turns = last_turn_of(log),
                      .ending = std::string(name_of(outcome.ending)),
                      .answers = digest_of_answers(log)};
    for (const int seat : kSeats) {
        const PlayerSummary player = summary_of(log, seat);
        result.seats.push_back({.score = outcome.scores[seat],
                                .status = player.status,
                                .problem = player.problem,
                                .slow_turns = player.slow_turns});
        result.seats.back().set_times(player.times);
    }
    result.rank_by_scores();
    return result;
}

GameResult result_with_log(const MatchLog& log) {
    GameResult result = result_of(log);
    result.log = std::make_shared<HeldLog<MatchLog>>(log);
    return result;
}

const MatchLog& match_log_of(const GameResult& game) { return dynamic_cast<const HeldLog<MatchLog>&>(*game.log).log; }

}  // namespace petri
