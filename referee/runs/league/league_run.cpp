#include "referee/runs/league/league_run.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/record/tagged_values.h"
#include "referee/runs/league/stored_versions.h"
#include "referee/runs/run_games.h"
#include "referee/support/diagnostics.h"
#include "referee/support/text.h"

namespace petri {
namespace {

// Of each name the last value, or the sum.
void add_tags(LeagueGame& game, const MatchLog& log, int seat) {
    constexpr std::size_t kMostTags = 64;
    constexpr std::size_t kLongestTag = 100;
    std::map<std::string, std::string> values;
    for (const TaggedValue& tag : tagged_values(stderr_by_turn(log, seat))) {
        const std::string name = shortened(valid_utf8(tag.name), kLongestTag);
        if (values.size() == kMostTags && !values.contains(name)) continue;
        if (!tag.is_summed) {
            values[name] = shortened(valid_utf8(tag.value), kLongestTag);
        } else if (const auto added = number_in_tag(tag.value)) {
            values[name] = fmt::format("{}", number_in_tag(values[name]).value_or(0) + *added);
        }
    }
    for (const auto& [name, value] : values) game.tags.push_back({name, value});
}

LeagueGame league_game_of(const PlayedGame& played) {
    const Board& board = played.order.start.board;
    const double percent_a_cell = 100.0 / (board.width() * board.height());
    const auto leg = static_cast<int>(played.order.number % 2);
    const auto winner = played.log.outcome.value().winner();
    LeagueGame game{.pair = played.order.number / 2,
                    .leg = leg,
                    .half_points = !winner          ? 1
                                   : *winner == leg ? 2
                                                    : 0,
                    .width = board.width(),
                    .height = board.height(),
                    .walls = percent_a_cell * std::ranges::count_if(board, &Cell::is_wall),
                    .proteins = percent_a_cell * std::ranges::count_if(board, &Cell::is_source)};
    for (const int side : {0, 1}) {
        const PlayerSummary player = summary_of(played.log, side ^ leg);
        game.forfeits[side] = player.status == Status::Ok ? 0 : 1;
        game.slow_turns[side] = player.slow_turns;
        game.was_starved[side] = player.was_starved;
        add_tags(game, played.log, side ^ leg);
    }
    return game;
}

}  // namespace

LeagueRun::LeagueRun(LeagueStore& store, const Conditions& conditions, std::optional<std::int64_t> games)
    : store_(store),
      conditions_(conditions),
      wanted_(games),
      planner_(store, conditions.id, store.take_claim()),
      roster_(store) {}

void LeagueRun::play(int jobs, const std::function<void()>& tick) {
    for (const Version& version : std::vector(planner_.versions())) {
        if (version.kind == BotProgram::Kind::Command && !version.retired) is_ready(version.number);
    }
    while (true) {
        try {
            run_games(*this, roster_.lineup(), jobs, tick);
            break;
        } catch (const BotError& error) {
            set_aside(roster_.version_at(error.bot), error);
            planner_.give_up_orders();
            queued_.clear();
            begun_ = played_;
        }
    }
    if (!unplayed_part_.empty()) throw Error("the batch is not finished. " + unplayed_part_);
    const bool is_cut_short = !store_.is_batch() && (!wanted_ || played_ < *wanted_);
    if (is_cut_short) throw Error("the league has no two versions that can play: add one with `petri league add BOT`");
}

bool LeagueRun::is_ready(int version) {
    try {
        roster_.place_of(planner_.versions()[version]);
        return true;
    } catch (const Error& error) {
        set_aside(version, error);
        return false;
    }
}

void LeagueRun::set_aside(int version, const Error& error) {
    const std::string name = planner_.versions()[version].name;
    const auto* of_bot = dynamic_cast<const BotError*>(&error);
    if (store_.is_batch()) {
        unplayed_part_ = fmt::format("{} cannot play here: {}", name, error.what());
    } else if (of_bot != nullptr && !of_bot->change.empty()) {
        set_retired(store_, version, of_bot->change);
        log_warning(fmt::format("{} is retired, since {}. Its games so far stand; add it again to rate it as it is now",
                                name, of_bot->change));
    } else {
        log_warning(fmt::format("{} is left out of this run: {}", name, error.what()));
    }
    planner_.leave_out(version);
}

std::optional<GameOrder> LeagueRun::next() {
    if (begun_ == wanted_) return std::nullopt;
    while (queued_.empty()) {
        const std::optional<PairOrder> order = planner_.next();
        if (!order) return std::nullopt;
        if (is_ready(order->versions[0]) && is_ready(order->versions[1])) queue(*order);
    }
    ++begun_;
    GameOrder order = std::move(queued_.front());
    queued_.pop_front();
    return order;
}

void LeagueRun::queue(const PairOrder& order) {
    const std::int64_t seed = league_seed(order.map);
    const Position start = generate_map(seed, conditions_.league);
    for (const int leg : {0, 1}) {
        if (order.is_played[leg]) continue;
        GameOrder& game = queued_.emplace_back(
            GameOrder{2 * order.pair + leg, {seed, conditions_.league, conditions_.limits}, start});
        for (const int seat : kSeats) {
            const Version& version = planner_.versions()[order.versions[seat ^ leg]];
            game.setup.names[seat] = version.name;
            game.setup.bots[seat] = version.given;
            game.players[seat].bot = roster_.place_of(version);
        }
    }
}

void LeagueRun::take(const PlayedGame& game) {
    LeagueGame stored = league_game_of(game);
    if (const auto winner = game.log.outcome.value().winner()) {
        const int loser = roster_.version_at(game.order.players[1 - *winner].bot);
        const bool is_forfeit = game.log.outcome->ending == Ending::Forfeit;
        if (is_among_first_games(store_, stored.pair) ||
            (planner_.versions()[loser].is_users() && has_room_for_log(store_, conditions_.id, loser, is_forfeit)))
            stored.log = log_text(game.log);
    }
    store_.write([&] { add_game(store_, stored); });
    ++played_;
}

}  // namespace petri
