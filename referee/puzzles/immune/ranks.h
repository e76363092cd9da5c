#pragma once

// An army in order of power, kept as bit masks over that order: for each attack type, who is weak to it and whom it
// hurts. Picking a victim is then finding the lowest bit.

#include <algorithm>

#include "referee/puzzles/common/vectors.h"
#include "referee/puzzles/immune/immune.h"

namespace petri::immune {

constexpr std::size_t kTypes = kAttackTypes.size();

// For each attack type a word about weakness, then for each a word about being hurt at all.
using TypeMasks = std::array<Word, 2 * kTypes>;

struct Fighter : Group {
    std::int64_t strength = 0;  // power(), kept up to date
    Word reciprocal = 0;        // of the hit points, scaled by 2^64
    TypeMasks profile{};        // each word all ones or all zeros
    Fighter* victim = nullptr;
};

class Ranks {
public:
    const std::vector<Fighter*>& fighters() const { return fighters_; }

    void enlist(const std::vector<Fighter*>& living, int army) {
        fighters_.clear();
        for (Fighter* fighter : living) {
            if (fighter->army == army) fighters_.push_back(fighter);
        }
        std::ranges::sort(fighters_, stronger);
        files_.assign(divide_up(static_cast<int>(fighters_.size()), kWordBits), {});
        for (std::size_t rank = 0; rank < fighters_.size(); ++rank) toggle(rank, fighters_[rank]->profile);
    }

    // An insertion sort, since a round moves few groups. Returns the number of swaps.
    std::int64_t restore_order() {
        std::int64_t swaps = 0;
        for (std::size_t i = 1; i < fighters_.size(); ++i) {
            if (fighters_[i]->strength < fighters_[i - 1]->strength) continue;  // as nearly always
            for (std::size_t rank = i; rank > 0 && stronger(fighters_[rank], fighters_[rank - 1]); --rank, ++swaps) {
                swap_with_previous(rank);
            }
        }
        return swaps;
    }

    // Each of `attackers` in turn takes the strongest free group that is weak to it, or else that it can hurt.
    void be_picked_by(const Ranks& attackers) {
        if (files_.size() == 1) {
            // The same, with the free groups in a register and no branch on weakness.
            const TypeMasks& masks = files_[0].masks;
            Word free = ~Word{0};
            for (Fighter* attacker : attackers.fighters_) {
                const Word weak = masks[attacker->attack] & free;
                const Word hurt = masks[kTypes + attacker->attack] & free;
                const Word choice = weak | (hurt & -Word{weak == 0});
                attacker->victim = choice != 0 ? fighters_[std::countr_zero(choice)] : nullptr;
                free ^= choice & -choice;
            }
            return;
        }
        for (File& file : files_) file.free = ~Word{0};
        for (Fighter* attacker : attackers.fighters_) {
            attacker->victim = take_first(attacker->attack);
            if (attacker->victim == nullptr) attacker->victim = take_first(kTypes + attacker->attack);
        }
    }

private:
    // 64 consecutive ranks.
    struct File {
        TypeMasks masks{};
        Word free = 0;
    };

    static bool stronger(const Fighter* a, const Fighter* b) {
        return a->strength + (a->initiative > b->initiative) > b->strength;
    }

    void toggle(std::size_t rank, const TypeMasks& profile) {
        TypeMasks& masks = files_[rank / kWordBits].masks;
        for (std::size_t i = 0; i < masks.size(); ++i) masks[i] ^= profile[i] & Word{1} << rank % kWordBits;
    }

    void swap_with_previous(std::size_t rank) {
        Fighter* const rising = fighters_[rank];
        TypeMasks difference = rising->profile;
        for (std::size_t i = 0; i < difference.size(); ++i) difference[i] ^= fighters_[rank - 1]->profile[i];
        fighters_[rank] = fighters_[rank - 1];
        toggle(rank, difference);
        fighters_[rank - 1] = rising;
        toggle(rank - 1, difference);
    }

    Fighter* take_first(std::size_t mask) {
        for (std::size_t file = 0; file < files_.size(); ++file) {
            const Word choice = files_[file].masks[mask] & files_[file].free;
            if (choice == 0) continue;
            files_[file].free ^= choice & -choice;
            return fighters_[file * kWordBits + std::countr_zero(choice)];
        }
        return nullptr;
    }

    std::vector<Fighter*> fighters_;
    std::vector<File> files_;
};

}  // namespace petri::immune
