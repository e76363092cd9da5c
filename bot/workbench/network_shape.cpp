#include "bot/workbench/network_shape.h"

#include <algorithm>
#include <random>
#include <sstream>

#include "bot/evaluation/retired_features.h"
#include "bot/evaluation/weights.h"
#include "bot/model/territory.h"

namespace petri {
namespace {

constexpr Coord kMadeUpSize{16, 8};
constexpr int kMadeUpTurns = 40;

template <std::size_t Rows, std::size_t Columns>
Table table_of(std::array<std::array<std::int8_t, Columns>, Rows> Weights::* /*member*/) {
    return {Rows, Columns};
}

// FNV-1a, a number at a time.
struct NumberHash {
    std::uint64_t bits = 0xCBF29CE484222325;

    void add(std::uint64_t number) { bits = (bits ^ number) * 0x100000001B3; }

    template <typename Numbers>
    void add_all(const Numbers& numbers) {
        for (const auto number : numbers) add(number);
    }
};

State made_up_start(std::mt19937& random) {
    Board board(kMadeUpSize.x, kMadeUpSize.y);
    for (const Coord cell : board.cells()) {
        const unsigned kind = random() % 24;
        if (kind < 6) board[cell] = kind < 4 ? Cell::source(kProteins[kind]) : Cell::wall();
    }
    board[{2, 2}] = Cell::holding({1, 0, OrganType::Root, Direction::North, 0, 1});
    board[{10, 5}] = Cell::holding({2, 1, OrganType::Root, Direction::North, 0, 2});
    return {board, {Stock{{9, 14, 12, 9}}, Stock{{14, 9, 9, 12}}}, 0};
}

// Hashes what the policy sees of an organism's actions, and returns one that can be paid for, or WAIT.
Action hash_actions(const State& state, const PolicyView& view, Action wait, std::mt19937& random, NumberHash& hash) {
    std::vector<Action> actions{wait};
    const Bitboard body = state.organism(wait.player, wait.slot);
    const auto offer = [&](Square target, int option) {
        hash.add_all(view.organ_rows(target, option));
        Action action{std::int16_t(target), 0, type_of(option), kDirections[option % 4], wait.player, wait.slot};
        for (const int step : kSteps) {
            if (body.has(target + step)) action.parent = std::int16_t(target + step);
        }
        if (state.players[wait.player].can_pay(action.type)) actions.push_back(action);
    };
    const Bitboard open = state.open_to(wait.player);
    hash.add(view.organism_row(wait.slot));
    (around(body) & open).for_each([&](Square target) {
        hash.add_all(view.target_rows(target));
        for (int option = 0; option < option_of(OrganType::Root); ++option) offer(target, option);
    });
    (spore_lines(state, body) & open).for_each([&](Square target) { offer(target, option_of(OrganType::Root)); });
    return actions[random() % actions.size()];
}

}  // namespace

Shape shape_of_weights() {
    return {{1, sizeof Weights::first_bias},
            {1, sizeof Weights::second_bias},
            table_of(&Weights::of_sums),
            table_of(&Weights::of_differences),
            table_of(&Weights::second),
            {1, sizeof Weights::output},
            table_of(&Weights::rows),
            table_of(&Weights::of_pooled_sums),
            table_of(&Weights::of_pooled_differences),
            table_of(&Weights::patterns)};
}

Shape shape_of_version_2() { return {{1, 192}, {1, 64}, {184, 96}, {184, 96}, {96, 32}, {1, 32}, {841, 32}}; }

std::size_t size_of(const Shape& shape) {
    std::size_t size = 0;
    for (const Table& table : shape) size += table.rows * table.columns;
    return size;
}

std::array<std::uint8_t, kFeatures> features_by_row(const State& state, const Territory& territory, int side) {
    const PlayerFeatures live = value_features(state, territory)[side];
    const RetiredFeatures retired(state, territory, side);
    std::array<std::uint8_t, kFeatures> features{};
    for (int row = 0, next_live = 0; row < kFeatures; ++row)
        features[row] = is_retired(row) ? retired.counts[row - next_live] : live[next_live++];
    return features;
}

std::string network_hash() {
    NumberHash hash;
    for (const Table& table : shape_of_weights()) hash.add_all(std::array{table.rows, table.columns});
    std::mt19937 random;
    State state = made_up_start(random);
    for (int turn = 0; turn < kMadeUpTurns; ++turn) {
        const Territory territory(state);
        for (const int side : {0, 1}) hash.add_all(features_by_row(state, territory, side));
        const Survey survey(state);
        JointAction joint;
        for (const int player : {0, 1}) {
            const PolicyView view(state, survey, player);
            hash.add_all(view.player_rows());
            const Patterns patterns(state, territory, player);
            patterns.for_each_organism([&](int row, const Bitboard& cells) {
                hash.add(row);
                cells.for_each([&](Square cell) {
                    patterns.for_each_row(cell, [&](int first, std::size_t code) { hash.add(first + code); });
                });
            });
            // One organism of each player moves, so that the stock always pays.
            const int slot = int(random() % std::max(state.players[player].organisms(), 1));
            joint.add(hash_actions(state, view, wait_of(player, slot), random, hash));
        }
        state.play(joint);
    }
    std::ostringstream text;
    text << std::hex << hash.bits;
    return text.str();
}

bool can_grow(const Shape& from, const Shape& to) {
    return from.size() <= to.size() &&
           std::equal(from.begin(), from.end(), to.begin(), [](const Table& small, const Table& large) {
               return small.rows <= large.rows && small.columns == large.columns;
           });
}

}  // namespace petri
