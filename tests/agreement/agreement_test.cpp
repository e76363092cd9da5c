// The bot's fast model and the referee's plain one play the same random games, and must never differ.

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "bot/model/moves.h"
#include "bot/search/commands.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/games/cellularena/rules/turn.h"

namespace petri {
namespace {

std::vector<Action> actions_of(const State& state, int player, int slot) {
    const MoveGenerator moves(state, player);
    std::vector<Action> actions;
    const auto add = [&](Square target, int option) {
        actions.push_back({std::int16_t(target), 0, kOrganTypes[option / 4], kDirections[option % 4],
                           std::uint8_t(player), std::uint8_t(slot)});
    };
    moves.growth_targets(slot).for_each([&](Square target) {
        for (int option = 0; option < option_of(OrganType::Root); ++option) {
            if ((moves.options_at(target) >> option & 1) != 0) add(target, option);
        }
    });
    moves.spore_targets(slot).for_each([&](Square target) { add(target, option_of(OrganType::Root)); });
    return actions;
}

// Half the time an organism heads for the enemy, so that there are fights.
JointAction random_joint_action(const State& state, std::mt19937_64& random) {
    JointAction joint;
    const ParentChooser parents(state);
    for (const int player : kSeats) {
        Stock stock = state.players[player].stock;
        const ByteMap distance = distance_field<5>(state.players[1 - player].organs, state.free);
        for (int slot = 0; slot < kSlots; ++slot) {
            if ((state.players[player].used_slots >> slot & 1) == 0) continue;
            const std::vector<Action> actions = actions_of(state, player, slot);
            if (actions.empty()) continue;
            Action action = actions[random() % actions.size()];
            for (int tries = random() % 2 == 0 ? 6 : 0; tries > 0; --tries) {
                const Action& other = actions[random() % actions.size()];
                if (distance[other.target] < distance[action.target]) action = other;
            }
            if (!stock.covers(cost_of(action.type))) continue;
            stock -= cost_of(action.type);
            action.parent = std::int16_t(parents.parent_for(state, action));
            joint.add(action);
        }
    }
    return joint;
}

// Every cell, parent, organism and stock. The slots may be numbered differently.
std::string description_of(const State& state) {
    std::string text;
    const auto add = [&](const Bitboard& cells) {
        for (int y = 0; y < kRows; ++y) text += std::to_string(cells.row(y)) + ' ';
        text += '\n';
    };
    add(state.free);
    for (const Bitboard& cells : state.sources) add(cells);
    for (const Bitboard& cells : state.of_type) add(cells);
    for (const Bitboard& cells : state.facing) add(cells);
    for (const int seat : kSeats) {
        const Player& player = state.players[seat];
        add(player.organs);
        for (const int amount : player.stock.amounts) text += std::to_string(amount) + ' ';
        text += std::to_string(player.organ_count) + " organs in " + std::to_string(player.organisms()) + '\n';
        player.organs.for_each([&](Square organ) {
            text += std::to_string(state.parent_of(organ)) + '/' + std::to_string(state.stake[organ]) + ' ';
        });
    }
    return text;
}

void note_events(const TurnEvents& events, std::set<std::string>& seen) {
    if (!events.collisions.empty()) seen.insert("collision");
    if (!events.harvests.empty()) seen.insert("harvest");
    if (events.deaths.size() > events.attacks.size()) seen.insert("subtree death");
    for (const auto& birth : events.births) {
        if (birth.growth.organ.type == OrganType::Root) seen.insert("spore");
        if (birth.absorbed) seen.insert("absorption");
    }
    for (const auto& death : events.deaths) {
        if (death.organ.type == OrganType::Root) seen.insert("death of an organism");
    }
    for (const auto& one : events.attacks) {
        for (const auto& other : events.attacks) {
            if (one.victim == other.tentacle && other.victim == one.tentacle) seen.insert("mutual kill");
        }
    }
}

std::string ending_of(const State& state) {
    const auto& [first, second] = state.players;
    if (first.organ_count == 0 || second.organ_count == 0) return "wipe-out";
    if (!state.free.any()) return "full board";
    if (state.turns_played == kLastTurn) return "last turn";
    return first.can_progress() || second.can_progress() ? "one starved" : "both starved";
}

void play_both(Position position, std::mt19937_64& random, std::set<std::string>& seen) {
    State state(position.board, position.stocks, position.turn);
    std::optional<Outcome> outcome;
    while (!outcome) {
        const JointAction joint = random_joint_action(state, random);
        std::array<std::vector<Command>, 2> commands;
        for (const Action& action : joint) commands[action.player].push_back(command_for(position.board, action));
        const TurnEvents events = play_turn(position, commands);
        state.play(joint);
        for (const auto& reasons : events.skipped) {
            for (const std::string& reason : reasons) ASSERT_EQ(reason, "") << map_text(position);
        }
        ASSERT_EQ(description_of(state), description_of({position.board, position.stocks, position.turn}))
            << map_text(position);
        outcome = outcome_of(position);
        ASSERT_EQ(state.is_over(), outcome.has_value()) << map_text(position);
        note_events(events, seen);
    }
    const auto [first, second] = outcome->scores;
    ASSERT_EQ(state.verdict(), int(first > second) - int(first < second));
    seen.insert(ending_of(state));
    if (state.players[0].organ_count == state.players[1].organ_count && first != second) seen.insert("tie-break");
}

// It fills up, or if the players are armed, ends in a fight.
Position small_board(std::mt19937_64& random) {
    const Stock stock = random() % 2 == 0 ? Stock{{9, 1, 1, 1}} : Stock{{0, 12, 12, 0}};
    Position position{Board(4, 3), {stock, stock}, 0, 3};
    position.board[{0, 0}] = Cell::holding({1, 0, OrganType::Root, Direction::North, 0, 1});
    position.board[{3, 2}] = Cell::holding({2, 1, OrganType::Root, Direction::North, 0, 2});
    position.board[{1, int(random() % 3)}] = Cell::source(Protein::C);
    return position;
}

// As large as a drawn board may be, so that its edges touch the bitboard's margin.
Position largest_board() {
    Position position{Board(kMaxWidth, kMaxHeight), {Stock{{12, 60, 60, 60}}, Stock{{12, 60, 60, 60}}}, 70, 3};
    position.board[{0, 0}] = Cell::holding({1, 0, OrganType::Root, Direction::North, 0, 1});
    position.board[{kMaxWidth - 1, kMaxHeight - 1}] = Cell::holding({2, 1, OrganType::Root, Direction::North, 0, 2});
    return position;
}

TEST(Agreement, TheModelPlaysAsTheRefereeDoesThroughEveryKindOfEventAndEnding) {
    std::mt19937_64 random(1);
    std::set<std::string> seen;
    for (int game = 0; game < 30; ++game) {
        Position position = generate_map(game, game % 5 == 0 ? 1 + game / 5 % 4 : kFullLeague);
        for (Stock& stock : position.stocks) stock += Stock{{0, game % 3 * 8, game % 3 * 8, game % 3 * 4}};
        ASSERT_NO_FATAL_FAILURE(play_both(position, random, seen));
    }
    for (int game = 0; game < 120; ++game) ASSERT_NO_FATAL_FAILURE(play_both(small_board(random), random, seen));
    for (int game = 0; game < 2; ++game) ASSERT_NO_FATAL_FAILURE(play_both(largest_board(), random, seen));
    EXPECT_EQ(seen, (std::set<std::string>{"absorption", "both starved", "collision", "death of an organism",
                                           "full board", "harvest", "last turn", "mutual kill", "one starved", "spore",
                                           "subtree death", "tie-break", "wipe-out"}));
}

}  // namespace
}  // namespace petri
