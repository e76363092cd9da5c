#pragma once

// The actions worth a thought. All are legal; left out are organs that face nothing of use, but for one kind that
// fills cells when A runs low.

#include <algorithm>

#include "bot/model/state.h"

namespace petri {

// An organ and its direction as one number, 4 * type + direction.
inline int option_of(OrganType type, int way = 0) { return 4 * int(type) + way; }
inline OrganType type_of(int option) { return OrganType(option / 4); }

inline int tentacles_from(const Stock& stock) { return std::min(stock[Protein::B], stock[Protein::C]); }
inline int harvesters_from(const Stock& stock) { return std::min(stock[Protein::C], stock[Protein::D]); }

// The two-protein organ that leaves the scarcest of B, C and D alone.
OrganType cheapest_filler(const Player& player);

class MoveGenerator {
public:
    MoveGenerator(const State& state, int player);

    Bitboard growth_targets(int slot) const;
    Bitboard spore_targets(int slot) const;

    bool is_clear(std::size_t cell) const { return clear_[cell] != 0; }

    // A bit for each option on a growth target.
    unsigned options_at(std::size_t target) const {
        unsigned uses = 0;
        unsigned lines = 0;
        for (int way = 3; way >= 0; --way) {
            const std::size_t faced = target + kSteps[way];
            uses = 2 * uses + uses_[faced];
            lines = 2 * lines + (clear_[faced] & clear_[(faced + kSteps[way]) % kSquares]);
        }
        unsigned options = 1U << option_of(OrganType::Basic) | uses << option_of(OrganType::Harvester) |
                           lines << option_of(OrganType::Sporer);
        if ((options & filler_ * 15) == 0) options |= filler_;
        return options & payable_;
    }

private:
    // What a cell is good for when faced. kGuard lies as far above kHarvest as a tentacle's options above a
    // harvester's.
    static constexpr unsigned kHarvest = 1;
    static constexpr unsigned kGuard = 16;

    const State& state_;
    int player_;
    ByteMap uses_;
    ByteMap clear_;
    unsigned payable_ = 0;
    unsigned filler_ = 0;
};

// Chooses parents: a new organ dies with any of its ancestors, so it hangs from the least exposed line of them.
class ParentChooser {
public:
    ParentChooser() = default;
    explicit ParentChooser(const State& state);

    Square parent_for(const State& state, const Action& action) const;

private:
    int risk_of_line(const State& state, Square organ) const;

    Bitboard exposed_now_;
    Bitboard exposed_soon_;
};

}  // namespace petri
