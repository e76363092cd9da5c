#include "bot/model/territory.h"

namespace petri {
namespace {

bool can_spore_next_turn(const Player& player) {
    Stock left = player.stock;
    left += player.income;
    left -= cost_of(OrganType::Sporer);
    return player.can_pay(OrganType::Sporer) && left.covers(cost_of(OrganType::Root));
}

}  // namespace

[[gnu::flatten]] Bitboard lines_from(const std::array<Bitboard, 4>& origins, const Bitboard& free) {
    return ray<Direction::North>(origins[0], free) | ray<Direction::East>(origins[1], free) |
           ray<Direction::South>(origins[2], free) | ray<Direction::West>(origins[3], free);
}

Bitboard spore_lines(const State& state, const Bitboard& organs) {
    const Bitboard sporers = organs & state.all(OrganType::Sporer);
    if (!sporers.any()) return {};
    const auto& facing = state.facing;
    return lines_from({sporers & facing[0], sporers & facing[1], sporers & facing[2], sporers & facing[3]}, state.free);
}

[[gnu::flatten]] Territory::Territory(const State& state) {
    for (int y = 1; y < kRows - 1; ++y) {
        const Bytes stakes = state.stake.row_at(y * kRowLength);
        Bitboard* organs = heavy.data();
        for (const std::uint8_t limit : {1, 4, 11}) organs++->set_row(y, gather_bits(Bytes(stakes > limit)));
    }
    for (const int side : {0, 1}) {
        const Player& player = state.players[side];
        const Bitboard open = state.open_to(side);
        Reach& own = reach[side];
        own.in_one = around(player.organs) & open;
        own.in_two = expand(own.in_one, open);
        own.in_four = expand(own.in_two, open, 2);
        own.lines = spore_lines(state, player.organs);
        if (player.can_pay(OrganType::Root)) own.landings = own.lines & open;
        if (can_spore_next_turn(player)) {
            own.next_landings = lines_from({own.in_one, own.in_one, own.in_one, own.in_one}, state.free) & open;
        }
        own.in_two_by_spore = expand(own.in_one | own.landings, open);
    }
    race_on_foot(state);
    race_by_spore(state);
}

// Both fronts advance a step at a time. A cell that they reach together belongs to neither.
void Territory::race_on_foot(const State& state) {
    const std::array open{state.open_to(0), state.open_to(1)};
    std::array reached{reach[0].in_one, reach[1].in_one};
    for (bool moving = true; moving;) {
        const std::array next{expand(reached[0], open[0]), expand(reached[1], open[1])};
        for (const int side : {0, 1}) {
            reach[side].first |= reached[side] - reached[1 - side];
            reach[side].safely_first |= reached[side] - next[1 - side];
        }
        moving = ((next[0] - reached[0]) | (next[1] - reached[1])).any();
        for (const int side : {0, 1}) reached[side] = next[side];  // as one array, it would be a call on CodinGame
    }
    for (const int side : {0, 1}) reach[side].ever = reached[side];
}

void Territory::race_by_spore(const State& state) {
    std::array front{reach[0].in_one | reach[0].landings, reach[1].in_one | reach[1].landings};
    Bitboard unclaimed = state.free;
    while ((front[0] | front[1]).any()) {
        for (const int side : {0, 1}) reach[side].first_by_spore |= front[side] - front[1 - side];
        unclaimed -= front[0] | front[1];
        for (const int side : {0, 1}) {
            front[side] = (around(front[side]) | reach[side].next_landings) & unclaimed & state.open_to(side);
        }
    }
}

}  // namespace petri
