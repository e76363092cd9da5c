#pragma once

// The bot's model of the game: exact for adjacent growth and straight spores, without ids, and quick to copy.

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "bot/model/bitboard.h"
#include "bot/model/byte_map.h"
#include "shared/game/board.h"
#include "shared/game/constants.h"

namespace petri {

// Each organism of a player has a slot, and each slot one action a turn. Organisms beyond these share the last slot.
constexpr int kSlots = 16;

// One organism's move. A ROOT is a spore, and its parent the sporer.
struct Action {
    std::int16_t target = 0;  // 0, in the margin, is WAIT
    std::int16_t parent = 0;
    OrganType type = OrganType::Basic;
    Direction facing = Direction::North;
    std::uint8_t player = 0;
    std::uint8_t slot = 0;

    bool waits() const { return target == 0; }
};

inline Action wait_of(int player, int slot) {
    return {0, 0, OrganType::Basic, Direction::North, std::uint8_t(player), std::uint8_t(slot)};
}

// The most organs that these proteins pay for: a BASIC for each A, and one for any two others that differ.
inline int payable_organs(const Stock& stock) {
    const auto [a, b, c, d] = stock.amounts;
    return a + std::min((b + c + d) / 2, b + c + d - std::max(b, std::max(c, d)));
}

// Values are player 0's. This turns one into `player`'s.
inline float sign_of(int player) { return 1 - 2 * player; }

// The growth of both players in one turn. Every action is legal, and each player can pay for all of its own.
struct JointAction {
    std::array<Action, std::size_t{2} * kSlots> actions;
    int size = 0;

    void add(const Action& action) {
        actions[size] = action;
        size += !action.waits();
    }
    JointAction of(int player) const {
        JointAction own;
        for (const Action& action : *this) {
            if (action.player == player) own.add(action);
        }
        return own;
    }
    const Action* begin() const { return actions.data(); }
    const Action* end() const { return begin() + size; }
};

// The places of a word's set bits, from the lowest, for a range-for.
struct SetBits {
    unsigned bits;

    SetBits begin() const { return *this; }
    int end() const { return 0; }
    bool operator!=(int /*end*/) const { return bits != 0; }
    int operator*() const { return __builtin_ctz(bits); }
    void operator++() { bits &= bits - 1; }
};

struct Player {
    Bitboard organs;
    Bitboard guarded;    // faced by its tentacles
    Bitboard harvested;  // sources faced by its harvesters
    Stock stock;
    Stock income;
    int organ_count = 0;
    unsigned used_slots = 0;  // a bit for each

    bool can_pay(OrganType type) const { return stock.covers(cost_of(type)); }
    bool can_progress() const { return income.total() > 0 || payable_organs(stock) > 0; }
    SetBits slots() const { return {used_slots}; }
    int organisms() const { return __builtin_popcount(used_slots); }
};

struct State {
    Bitboard free;                    // empty cells and sources
    std::array<Bitboard, 4> sources;  // by protein
    std::array<Player, 2> players;

    // These hold the organs of both players.
    std::array<Bitboard, 5> of_type;
    std::array<Bitboard, 4> facing;
    std::array<Bitboard, kSlots> in_slot;
    ByteMap parent_step;  // from an organ to its parent, as a signed byte; 0 for a ROOT or no organ
    ByteMap stake;        // what dies with an organ: 1 an organ, 3 a harvester. Only advice, so it may wrap round

    int turns_played = 0;

    State() = default;
    // Slots go first to the organisms of `root_ids`, then to the others in reading order.
    State(const Board& board, const std::array<Stock, 2>& stocks, int turns, const std::vector<int>& root_ids = {});

    const Bitboard& all(OrganType type) const { return of_type[int(type)]; }
    Bitboard all_sources() const { return sources[0] | sources[1] | sources[2] | sources[3]; }
    Bitboard organism(int player, int slot) const { return in_slot[slot] & organs_of(player); }
    const Bitboard& organs_of(int player) const { return players[player].organs; }
    Bitboard open_to(int player) const { return free - players[1 - player].guarded; }
    Square parent_of(Square organ) const {
        return parent_step[organ] == 0 ? 0 : organ + std::int8_t(parent_step[organ]);
    }
    int turns_left() const { return kLastTurn - turns_played; }

    // How many of the player's organisms have an organ among `cells`.
    int organisms_among(int player, const Bitboard& cells) const {
        int count = 0;
        for (const int slot : players[player].slots()) count += (organism(player, slot) & cells).any();
        return count;
    }

    // Whether this is the same position, whatever its slots are and whichever way its BASICs face.
    bool is_like(const State& other) const;

    void play(const JointAction& joint);

    // Whether the game ends, if a turn has just been played.
    bool is_over() const;
    // 1 if player 0 wins as things stand, -1 if it loses, 0 for a draw.
    int verdict() const;

private:
    void place(const Action& action);
    void add_stake(Square organ, int amount);
    void grow_all(const JointAction& joint);
    void aim();
    void kill(const Bitboard& victims);
    void remove_subtree(Square organ, Bitboard& dead);
    Bitboard faced_by(const Bitboard& organs) const;
};

}  // namespace petri
