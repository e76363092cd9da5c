#pragma once

// Counts that did not earn their time, and that training no longer uses. Released weights have rows for them, and
// only for such weights are they counted, or put into a submission.

#include "bot/evaluation/value_features.h"
#include "bot/model/moves.h"

namespace petri {

// On foot; 0 if the two never meet.
inline int turns_to_contact(const State& state, const Territory& territory) {
    if (!(territory.reach[0].ever & territory.reach[1].ever).any()) return 0;
    int turns = 1;
    for (std::array reached{territory.reach[0].in_one, territory.reach[1].in_one}; !(reached[0] & reached[1]).any();
         ++turns) {
        for (const int side : {0, 1}) reached[side] = expand(reached[side], state.open_to(side));
    }
    return turns;
}

// One player's counts, in the order of their rows.
class RetiredFeatures {
public:
    std::array<std::uint8_t, kRetiredFeatures> counts{};

    RetiredFeatures(const State& state, const Territory& territory, int side)
        : state_(state),
          own_(state.players[side]),
          enemy_(state.players[1 - side]),
          reach_(territory.reach[side]),
          enemy_reach_(territory.reach[1 - side]),
          open_(state.open_to(side)) {
        proteins();
        threats();
        purchases();
        organisms();
        space(turns_to_contact(state, territory));
        harvests();
        prospects();
    }

private:
    void put(int value) { counts.at(written_++) = value; }
    void count(int amount) { put(kSquashed[std::clamp(amount, 0, kSquares)]); }
    void count(const Bitboard& cells) { count(cells.count()); }
    void flag(bool holds) { put(12 * int(holds)); }

    // Calls `visit` with the organs of each organism.
    template <typename Visitor>
    void for_each_body(Visitor visit) const {
        for (const Bitboard& organs : state_.in_slot) visit(organs & own_.organs);
    }

    // How many organisms can grow on more than `least` of `cells`.
    int growing_on(const Bitboard& cells, int least = 0) const {
        int organisms = 0;
        for_each_body(
            [&](const Bitboard& body) { organisms += int((around(body) & reach_.in_one & cells).count() > least); });
        return organisms;
    }

    void proteins() {
        for (int protein = 0; protein < 4; ++protein) {
            const Bitboard unused = state_.sources[protein] - own_.harvested;
            flag(own_.stock.amounts[protein] >= 2);
            flag(own_.stock.amounts[protein] >= 5);
            count(unused & around(reach_.in_one));
            count(unused & (reach_.safely_first - enemy_reach_.first_by_spore));
            count(unused & around(around(reach_.next_landings) & open_));
        }
    }

    void threats() {
        const Bitboard beside_enemy = around(enemy_.organs);
        for (const Bitboard& cells : {(reach_.in_one & beside_enemy) - contested_, contested_,
                                      (reach_.in_two_by_spore & beside_enemy) - reach_.in_one}) {
            const Bitboard victims = around(cells) & enemy_.organs;
            count(cells);
            count(victims);
            count(victims & state_.all(OrganType::Root));
            count(victims & state_.all(OrganType::Tentacle));
        }
    }

    void purchases() {
        const Stock& stock = own_.stock;
        Stock next = stock;
        next += own_.income;
        Stock outlook = stock;
        int exhausted = 0;
        int kinds = 0;
        for (int protein = 0; protein < 4; ++protein) {
            const Bitboard eatable = state_.sources[protein] & (reach_.in_one - own_.harvested);
            outlook.amounts[protein] += 5 * own_.income.amounts[protein] + kAbsorbedProteins * eatable.count();
            exhausted += int(next.amounts[protein] == 0);
            kinds += int(own_.income.amounts[protein] > 0);
        }
        count(std::min(harvesters_from(stock), 12));
        count(std::min({stock[Protein::A], stock[Protein::B], harvesters_from(stock), 12}));
        flag(own_.can_pay(OrganType::Harvester));
        flag(own_.can_pay(OrganType::Tentacle));
        flag(own_.can_pay(OrganType::Root));
        put(8 * exhausted);
        flag(harvesters_from(outlook) == 0);
        put(8 * kinds);
        count(tentacles_from(own_.income));
        count(payable_organs(own_.income));
    }

    void organisms() {
        int with_sporer = 0;
        int small_near_enemy = 0;
        for_each_body([&](const Bitboard& body) {
            with_sporer += int((body & state_.all(OrganType::Sporer) & around(reach_.landings)).any());
            small_near_enemy += int(body.count() <= 2 && (around(body) & reach_.in_one & enemy_reach_.in_four).any());
        });
        count(own_.organisms());
        count(growing_on(open_));
        count(growing_on(contested_, 1));
        count(growing_on(around(unused_)));
        count(with_sporer);
        count(small_near_enemy);
        count(std::min(growing_on(open_), payable_organs(own_.stock)));
    }

    void space(int turns_apart) {
        const Bitboard guarded = own_.guarded & state_.free;
        count(reach_.in_two);
        count(reach_.in_four);
        count(reach_.ever - reach_.first - enemy_reach_.first);
        count(turns_apart);
        count(own_.organs & around(enemy_reach_.in_four));
        count(reach_.landings);
        count(reach_.landings - reach_.in_four);
        count(reach_.next_landings - reach_.in_four);
        count(contested_);
        count(duels_);
        count(guarded);
        count(guarded & around(enemy_reach_.in_two));
        count(guarded & enemy_.guarded);
        flag(own_.organ_count > enemy_.organ_count);
    }

    void harvests() {
        for (const Bitboard& sources : state_.sources) count(sources & (own_.harvested - around(enemy_reach_.ever)));
        count(own_.organs & state_.all(OrganType::Harvester));
        count(enemy_.harvested & reach_.in_one);
        count(enemy_.harvested & reach_.in_four);
    }

    void prospects() {
        int largest = 0;
        for_each_body([&](const Bitboard& body) { largest = std::max(largest, body.count()); });
        int nearness_of_strike = 0;
        for (int steps = 0; steps < 10; ++steps)
            nearness_of_strike += 3 * int((expand(reach_.in_one, open_, steps) & around(enemy_.organs)).any());
        count(growing_on(expand(unused_ & open_, open_, 2)));
        count(largest);
        count(reach_.lines - reach_.in_four);
        count(reach_.first_by_spore & around(state_.free - reach_.first_by_spore));
        count(heaviest_stakes(state_, enemy_.organs, around(duels_) & enemy_reach_.in_one)[0]);
        put(nearness_of_strike);
    }

    const State& state_;
    const Player& own_;
    const Player& enemy_;
    const Reach& reach_;
    const Reach& enemy_reach_;
    const Bitboard open_;
    const Bitboard unused_ = state_.all_sources() - own_.harvested;
    const Bitboard contested_ = reach_.in_one & enemy_reach_.in_one;
    const Bitboard duels_ = reach_.in_one & around(enemy_reach_.in_one);
    int written_ = 0;
};

}  // namespace petri
