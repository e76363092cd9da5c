#include "referee/training/odd_boards.h"

#include <random>

namespace petri {
namespace {

class OddBoardMaker {
public:
    explicit OddBoardMaker(std::int64_t seed) : random_(seed) {}

    State make() {
        State state(ground_with_roots(), {}, 0);
        for (const int side : {0, 1}) {
            for (int organs = below(1 << below(5)); organs > 0; --organs) grow_at_random(state, side);
        }
        const Stock first = some_stock();
        state.players[0].stock = first;
        state.players[1].stock = below(3) == 0 ? first : some_stock();
        state.turns_played = 0;
        return state;
    }

private:
    int below(int limit) { return int(random_() % limit); }

    Board ground_with_roots() {
        const int width = 6 + below(13);
        Board board(width, 3 + below(7));
        const int walls = below(40);  // both in percent
        const int sources = below(1 << below(5));
        const std::vector<Coord> cells = board.cells();
        for (const Coord cell : cells) {
            if (below(100) < sources) board[cell] = Cell::source(kProteins[below(4)]);
            if (below(100) < walls) board[cell] = Cell::wall();
        }
        for (const int side : {0, 1}) {
            const int from_edge = below(width / 3);
            const Coord cell{side == 0 ? from_edge : width - 1 - from_edge, below(board.height())};
            board[cell] = Cell::holding({.id = side + 1, .owner = side, .root_id = side + 1});
        }
        return board;
    }

    void grow_at_random(State& state, int side) {
        std::vector<Action> choices;
        for (Square parent = 0; parent < kSquares; ++parent) {
            for (const int step : kSteps) {
                if (state.players[side].organs.has(parent) && state.open_to(side).has(parent + step))
                    choices.push_back({std::int16_t(parent + step), std::int16_t(parent), OrganType::Basic,
                                       Direction::North, std::uint8_t(side)});
            }
        }
        if (choices.empty()) return;
        Action action = choices[below(int(choices.size()))];
        if (below(3) == 0) action.type = kOrganTypes[1 + below(3)];
        action.facing = kDirections[below(4)];
        JointAction joint;
        joint.add(action);
        state.play(joint);
    }

    Stock some_stock() {
        constexpr std::array kAmounts{0, 0, 1, 1, 2, 2, 3, 5, 8, 12, 20};
        Stock stock;
        for (int& amount : stock.amounts) amount = kAmounts[below(kAmounts.size())];
        if (below(2) == 0) stock[Protein::A] += below(16);
        return stock;
    }

    std::mt19937_64 random_;
};

}  // namespace

State odd_board(std::int64_t seed) {
    OddBoardMaker maker(seed);
    while (true) {
        if (const State state = maker.make(); !state.is_over()) return state;
    }
}

}  // namespace petri
