// The simulator, fed only what a bot is sent, against the referee.

#include <gtest/gtest.h>

#include <random>
#include <set>
#include <sstream>

#include "bot/simulator/value.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/games/cellularena/rules/turn.h"
#include "shared/game/facing.h"
#include "shared/protocol/command_parser.h"
#include "shared/protocol/command_writer.h"
#include "tests/testing/drawn_game.h"

namespace petri {
namespace {

// As seat 1 reads it, so that the seats are the simulator's players.
TurnInput input_of(const Position& position) {
    std::istringstream text(size_text(position.board) + turn_text(position, kMe));
    TurnInput input{position.turn};
    read_turn(text, input);
    return input;
}

sim::State simulated(const std::string& drawing) { return sim::State(input_of(DrawnGame(drawing).position())); }

Command command_of(const Board& board, const sim::Action& action) {
    const int id = board[action.parent].organ.id;
    return action.type == OrganType::Root ? Command::spore(id, action.target)
                                          : Command::grow(id, action.target, action.type, action.facing);
}

// Every growth on a neighbouring cell, and every spore, that the referee accepts.
std::multiset<std::string> accepted_commands(const Position& position, int seat) {
    std::multiset<std::string> accepted;
    const auto ask = [&](const Command& command) {
        if (Judge(position, seat).judge(command).empty()) accepted.insert(to_text(command));
    };
    const std::vector<Coord> cells = position.board.cells();
    for (const Coord parent : cells) {
        if (!position.board[parent].is_organ_of(seat)) continue;
        const Organ& organ = position.board[parent].organ;
        for (const Coord target : cells) {
            if (organ.type == OrganType::Sporer) ask(Command::spore(organ.id, target));
            if (manhattan(parent, target) != 1) continue;
            ask(Command::grow(organ.id, target, OrganType::Basic));
            for (const OrganType type : {OrganType::Harvester, OrganType::Tentacle, OrganType::Sporer}) {
                for (const Direction facing : kDirections) ask(Command::grow(organ.id, target, type, facing));
            }
        }
    }
    return accepted;
}

// Organisms head for the enemy, so that there are fights. Now and then one acts twice, or has a wrong parent or target.
sim::Move careless_move(const sim::State& state, int player, std::mt19937_64& random) {
    const Coord goal = state.organs(1 - player).list()[0];
    const sim::Cells guarded = state.free_cells() - state.open_to(player);
    sim::Move move;
    for (const Coord parent : guarded.neighbours(state.organs(player)).list()) {
        if (random() % 8 == 0) move.push_back({parent, neighbour(parent, kDirections[random() % 4])});
    }
    for (int left = state.organisms(player); left > 0; --left) {
        const int organism = random() % 8 == 0 ? 0 : left - 1;
        const std::vector<sim::Action> actions = state.legal_actions(player, organism);
        if (actions.empty()) continue;
        sim::Action action = actions[random() % actions.size()];
        for (int tries = 0; tries < 4; ++tries) {
            const sim::Action& other = actions[random() % actions.size()];
            if (manhattan(other.target, goal) < manhattan(action.target, goal)) action = other;
        }
        if (random() % 8 == 0) action.target = neighbour(action.parent, kDirections[random() % 4]);
        if (random() % 16 == 0) action.type = kOrganTypes[random() % 5];
        if (random() % 32 == 0) action = {goal, neighbour(goal, kDirections[random() % 4])};
        // The referee would take a step towards a distant target.
        if (action.type != OrganType::Root && manhattan(action.parent, action.target) != 1) continue;
        move.push_back(action);
    }
    return move;
}

void expect_same(const sim::State& state, const Position& position) {
    const Board& board = position.board;
    EXPECT_EQ(state.turns_left(), kLastTurn - position.turn);
    for (const int seat : kSeats) {
        EXPECT_EQ(state.stock(seat), position.stocks[seat]);
        EXPECT_EQ(state.income(seat), income_of(board, seat));
        EXPECT_EQ(state.organisms(seat), count_roots(board, seat));
        EXPECT_EQ(state.organs(seat).count(), count_organs(board, seat));
    }
    for (const Coord cell : board.cells()) {
        const Cell& held = board[cell];
        EXPECT_EQ(state.free_cells().has(cell), held.is_free());
        EXPECT_EQ(state.sources().has(cell), held.is_source());
        EXPECT_EQ(state.sources(held.protein).has(cell), held.is_source());
        EXPECT_EQ(state.facing(held.organ.facing).has(cell), held.is_organ());
        for (const int seat : kSeats) {
            EXPECT_EQ(state.organs(seat, held.organ.type).has(cell), held.is_organ_of(seat));
            EXPECT_EQ(state.open_to(seat).has(cell),
                      held.is_free() && !is_faced_by(board, cell, 1 - seat, OrganType::Tentacle));
            EXPECT_EQ(state.harvested(seat).has(cell),
                      held.is_source() && is_faced_by(board, cell, seat, OrganType::Harvester));
        }
    }
}

// Calls `check` after each turn of some games. The referee gets the enemy's actions as they are, and ours as the text
// that a bot would print.
template <typename Check>
void play_careless_games(int games, Check check) {
    std::mt19937_64 random(1);
    for (int game = 0; game < games && !testing::Test::HasFailure(); ++game) {
        Position position = generate_map(game, kFullLeague);
        for (Stock& stock : position.stocks) stock += Stock{{0, game % 3 * 20, game % 3 * 20, game % 3 * 10}};
        sim::State state(input_of(position));
        while (!outcome_of(position) && !testing::Test::HasFailure()) {
            const std::array moves{careless_move(state, 0, random), careless_move(state, 1, random)};
            std::array<std::vector<Command>, 2> commands;
            for (const sim::Action& action : moves[kEnemy])
                commands[kEnemy].push_back(command_of(position.board, action));
            std::istringstream answer(sim::answer_text(input_of(position), moves[kMe]));
            for (std::string line; std::getline(answer, line);) commands[kMe].push_back(parse_command(line).value());
            ASSERT_EQ(std::ssize(commands[kMe]), count_roots(position.board, kMe));
            const TurnEvents events = play_turn(position, commands);
            state.play(moves[kMe], moves[kEnemy]);
            SCOPED_TRACE(map_text(position));
            check(state, position, events);
        }
    }
}

TEST(Simulator, PlaysAsTheRefereeDoesAndSkipsWhatItSkips) {
    std::string seen;
    play_careless_games(24, [&](const sim::State& state, const Position& position, const TurnEvents& events) {
        expect_same(state, position);
        const std::optional<Outcome> outcome = outcome_of(position);
        ASSERT_EQ(state.is_over(), outcome.has_value());
        if (outcome) {
            for (const int seat : kSeats)
                EXPECT_EQ(state.result(seat), int(outcome->winner() == seat) - int(outcome->winner() == 1 - seat));
        }
        for (const std::string& reason : events.skipped[kMe]) EXPECT_EQ(reason, "");
        for (const std::string& reason : events.skipped[kEnemy]) seen += reason;
        if (!events.collisions.empty()) seen += "collision";
        if (events.deaths.size() > events.attacks.size()) seen += "subtree";
    });
    for (const char* event : {"collision", "subtree", "needs 1", "already acted", "is a wall", "not yours",
                              "not a SPORER", "off the board", "tentacle faces"})
        EXPECT_NE(seen.find(event), std::string::npos) << event;
}

TEST(Simulator, ListsEachLegalActionOnceAndTheUsefulOnesAreAmongThem) {
    int spores = 0;
    play_careless_games(6, [&](const sim::State& state, const Position& position, const TurnEvents&) {
        for (const int seat : kSeats) {
            std::multiset<std::string> legal;
            for (int organism = 0; organism < state.organisms(seat); ++organism) {
                std::set<int> roots;
                for (const sim::Action& action : state.legal_actions(seat, organism)) {
                    legal.insert(to_text(command_of(position.board, action)));
                    roots.insert(position.board[action.parent].organ.root_id);
                    spores += int(action.type == OrganType::Root);
                }
                EXPECT_LE(roots.size(), 1U);
                const std::vector<sim::Action> useful = state.useful_actions(seat, organism);
                if (state.stock(seat)[Protein::A] > 0) {
                    EXPECT_EQ(useful.empty(), roots.empty());
                }
                for (const sim::Action& action : useful)
                    EXPECT_TRUE(legal.contains(to_text(command_of(position.board, action))));
            }
            EXPECT_EQ(legal, accepted_commands(position, seat));
        }
    });
    EXPECT_GT(spores, 100);
}

TEST(Simulator, ATargetOutOfReachIsSkippedAndNeverSentToTheReferee) {
    const TurnInput input = input_of(DrawnGame("Y....X").position());
    for (const Coord target : {Coord{2, 0}, Coord{-1, 0}, Coord{1000, -1000}}) {
        const sim::Move move{{{0, 0}, target}};
        sim::State state(input);
        state.play(move, {});
        EXPECT_EQ(state.organs(kMe).count(), 1);
        EXPECT_EQ(sim::answer_text(input, move), "WAIT\n");
    }
}

TEST(Simulator, AnOrganismThatIsNotThereHasNoActionsToAskFor) {
    EXPECT_THROW(simulated("Y..X").legal_actions(kMe, 1), std::out_of_range);
    EXPECT_THROW(simulated("Y..X").useful_actions(kMe, -1), std::out_of_range);
}

TEST(Simulator, ASubtreeHoldsChildrenButNotOtherNeighbours) {
    const sim::State state = simulated("Yyyy.X\nyy....\norgan 1,1 parent 0,1");
    sim::Cells top;
    top.add({1, 0});
    const sim::Cells lost = state.subtrees(top);
    EXPECT_EQ(lost.count(), 3);
    EXPECT_TRUE(lost.has({1, 0}) && lost.has({2, 0}) && lost.has({3, 0}));
}

TEST(Simulator, ASporeLineCrossesSourcesAndEndsAtAWall) {
    const sim::Cells line = simulated("Yy.A.#.X\norgan 1,0 SPORER E").spore_lines(kMe);
    EXPECT_EQ(line.count(), 3);
    EXPECT_TRUE(line.has({4, 0}));
}

TEST(Simulator, TheValueIsTheNamedPlayers) {
    sim::State state = simulated("Yyyyy.A.\n........\n.......X\nstock 0: 1 0 0 0");
    EXPECT_GT(sim::value(state, kMe), 0.5F);
    EXPECT_EQ(sim::value(state, kEnemy), -sim::value(state, kMe));

    state = simulated("Y.X");
    state.play({{{0, 0}, {1, 0}, OrganType::Tentacle, Direction::East}}, {});
    EXPECT_FLOAT_EQ(sim::value(state, kMe), 1);
}

}  // namespace
}  // namespace petri
