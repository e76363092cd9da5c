#include "bot/evaluation/patterns.h"

namespace petri {
namespace {

// The same byte of eight planes is a square of 8 x 8 bits. Swapping ever smaller blocks mirrors all those squares at
// once, several times faster than spreading each plane's bits into bytes.
template <int Block = 4>
void transpose(std::array<Bitboard, 8>& planes) {
    constexpr unsigned kLow = ~0U / ((1 << Block) + 1);  // 0x0F0F0F0F, 0x33333333, 0x55555555
    for (int i = 0; i < 8; ++i) {
        if ((i & Block) != 0) continue;
        Bitboard& low = planes[i];
        Bitboard& high = planes[i + Block];
        const Bitboard moved = (shifted<Direction::West, Block>(low) ^ high) & each_row(kLow);
        high = high ^ moved;
        low = low ^ shifted<Direction::East, Block>(moved);
    }
    if constexpr (Block > 1) transpose<Block / 2>(planes);
}

}  // namespace

// Of three sets that lie one inside another, the number that hold a cell has two binary digits: a ^ b ^ c, and b.
[[gnu::flatten]] Patterns::Patterns(const State& state, const Territory& territory, int side)
    : state_(state), side_(side), own_(territory.reach[side]), enemy_(territory.reach[1 - side]) {
    const Player& player = state.players[side];
    const Player& other = state.players[1 - side];
    const Bitboard open = state.open_to(side);
    const auto& [some, much, most] = territory.heavy;
    const auto next_to = [&](const Bitboard& cells) { return around(around(cells) & open); };
    auto& [ground, food, outlook] = maps_;

    // Bits 0 to 4 tell a cell. 0 and 1: an organ's stake, or how near the enemy is. 2: a tentacle, or a cell that
    // is in reach or closed. 3: the enemy's organ, or an open cell. 4: an organ.
    // Bits 5 to 7: what can be struck a turn after growing here. Anything, and the two digits of its stake.
    ground[0] = some ^ much ^ most ^ enemy_.in_one ^ enemy_.in_two ^ enemy_.in_four;
    ground[1] = much | enemy_.in_two;
    ground[2] = state.all(OrganType::Tentacle) | own_.in_one | (state.free - open);
    ground[3] = other.organs | open;
    ground[4] = player.organs | other.organs;
    ground[5] = next_to(other.organs);
    ground[7] = next_to(much & other.organs);
    ground[6] = next_to(some & other.organs) ^ ground[7] ^ next_to(most & other.organs);

    // Bits 0 and 1: a source's protein. 2 and 3: the player's supply of it. 4 and 5: who harvests it, from 1 for
    // nobody. Bits 6 and 7: how near a source is that the player has no income of. In the outlook, bits 0 to 3: the
    // proteins that can be harvested a turn after growing here.
    Bitboard wanted;
    for (int protein = 0; protein < 4; ++protein) {
        const Bitboard& sources = state.sources[protein];
        const int code = protein + 4 * supply_level(player, protein);
        for (int bit = 0; bit < 4; ++bit) food[bit] |= sources & each_row(-(code >> bit & 1));
        if (player.income.amounts[protein] == 0) wanted |= sources;
        outlook[protein] = next_to(sources - player.harvested);
    }
    food[4] = state.all_sources() - player.harvested;
    food[5] = player.harvested | other.harvested;
    wanted = expand(wanted, open);
    food[7] = expand(wanted, open, 2);
    food[6] = wanted ^ food[7] ^ expand(food[7], open, 2);

    // Bits 4 to 7: what points at the cell, and whether it lies on the way to the enemy's land.
    outlook[4] = player.guarded;
    outlook[5] = own_.lines;
    outlook[6] = enemy_.lines;
    outlook[7] = expand(open - own_.first, open, 2) & enemy_.ever;
    for (auto& planes : maps_) transpose(planes);
}

}  // namespace petri
