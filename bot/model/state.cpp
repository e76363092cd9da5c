#include "bot/model/state.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace petri {
namespace {

int stake_of(OrganType type) { return type == OrganType::Harvester ? 3 : 1; }

}  // namespace

State::State(const Board& board, const std::array<Stock, 2>& stocks, int turns, const std::vector<int>& root_ids)
    : turns_played(turns) {
    std::map<int, std::int16_t> square_of_id;
    std::vector<int> slot_order = root_ids;
    std::map<int, Organ> organs;
    int index = 0;
    for (const auto& [content, protein, organ] : board) {
        const Square square = square_of({index % board.width(), index / board.width()});
        ++index;
        if (content == Content::Empty || content == Content::Source) free.add(square);
        if (content == Content::Source) sources[int(protein)].add(square);
        if (content != Content::Organ) continue;
        square_of_id[organ.id] = square;
        organs[organ.id] = organ;
        slot_order.push_back(organ.root_id);
    }
    std::map<int, std::uint8_t> slot_of_root;
    std::array<int, 2> slots_given{};
    for (const int id : slot_order) {
        if (slot_of_root.count(id) == 0) slot_of_root[id] = std::min(slots_given[organs.at(id).owner]++, kSlots - 1);
    }
    for (const auto& [id, organ] : organs) {
        const std::int16_t parent = organ.parent_id == 0 ? 0 : square_of_id.at(organ.parent_id);
        place({square_of_id[id], parent, organ.type, organ.facing, std::uint8_t(organ.owner),
               slot_of_root[organ.root_id]});
    }
    for (const auto& [id, organ] : organs) add_stake(square_of_id[id], stake_of(organ.type));
    for (const int side : {0, 1}) players[side].stock = stocks[side];
    aim();
}

bool State::is_like(const State& other) const {
    if (turns_played != other.turns_played || parent_step.bytes != other.parent_step.bytes) return false;
    Bitboard differs = free ^ other.free;
    for (const int side : {0, 1}) {
        if (!(players[side].stock == other.players[side].stock)) return false;
        differs |= organs_of(side) ^ other.organs_of(side);
    }
    for (int i = 0; i < 4; ++i) {
        differs |= (sources[i] ^ other.sources[i]) | (of_type[i] ^ other.of_type[i]) |
                   ((facing[i] ^ other.facing[i]) - all(OrganType::Basic) - all(OrganType::Root));
    }
    return !differs.any();
}

void State::play(const JointAction& joint) {
    grow_all(joint);
    aim();
    for (Player& player : players) player.stock += player.income;
    const Bitboard victims = (players[0].guarded & players[1].organs) | (players[1].guarded & players[0].organs);
    if (victims.any()) kill(victims);
    ++turns_played;
}

bool State::is_over() const {
    for (const int side : {0, 1}) {
        const Player& player = players[side];
        const Player& other = players[1 - side];
        if (player.organ_count == 0) return true;
        if (!player.can_progress() && (player.organ_count < other.organ_count || !other.can_progress())) return true;
    }
    return turns_played >= kLastTurn || !free.any();
}

int State::verdict() const {
    int lead = players[0].organ_count - players[1].organ_count;
    if (lead == 0) lead = players[0].stock.total() - players[1].stock.total();
    return std::clamp(lead, -1, 1);
}

void State::place(const Action& action) {
    Player& player = players[action.player];
    player.organs.add(action.target);
    player.used_slots |= 1U << action.slot;
    ++player.organ_count;
    of_type[int(action.type)].add(action.target);
    facing[int(action.facing)].add(action.target);
    in_slot[action.slot].add(action.target);
    const int step = action.parent - action.target;
    const bool is_beside = (std::abs(step) == 1) | (std::abs(step) == kRowLength);
    parent_step[action.target] = step * int(is_beside & (action.type != OrganType::Root));
}

void State::add_stake(Square organ, int amount) {
    for (; organ != 0; organ = parent_of(organ)) stake[organ] += amount;
}

void State::grow_all(const JointAction& joint) {
    Bitboard targets;
    Bitboard collisions;
    for (const Action& action : joint) (targets.has(action.target) ? collisions : targets).add(action.target);
    for (Action action : joint) {
        Player& player = players[action.player];
        player.stock -= cost_of(action.type);
        if (collisions.has(action.target)) continue;
        for (int protein = 0; protein < 4; ++protein) {
            player.stock.amounts[protein] += kAbsorbedProteins * int(sources[protein].has(action.target));
        }
        if (action.type == OrganType::Root) action.slot = std::min(__builtin_ctz(~player.used_slots), kSlots - 1);
        place(action);
        add_stake(action.target, stake_of(action.type));
    }
    free -= targets;
    for (Bitboard& cells : sources) cells -= targets;
}

Bitboard State::faced_by(const Bitboard& organs) const {
    return shifted<Direction::North>(organs & facing[0]) | shifted<Direction::East>(organs & facing[1]) |
           shifted<Direction::South>(organs & facing[2]) | shifted<Direction::West>(organs & facing[3]);
}

// Works out what the tentacles and harvesters face.
void State::aim() {
    for (Player& player : players) {
        player.guarded = faced_by(player.organs & all(OrganType::Tentacle));
        player.harvested = faced_by(player.organs & all(OrganType::Harvester)) & all_sources();
        const auto [a, b, c, d] = count_in_each(player.harvested, sources);
        player.income = {{a, b, c, d}};
    }
}

void State::kill(const Bitboard& victims) {
    Bitboard dead;
    victims.for_each([&](Square organ) {
        if (dead.has(organ)) return;
        add_stake(parent_of(organ), -stake[organ]);
        remove_subtree(organ, dead);
    });
    free |= dead;
    for (Bitboard& organs : of_type) organs -= dead;
    for (Bitboard& organs : facing) organs -= dead;
    for (Player& player : players) {
        player.organs -= dead;
        player.organ_count = player.organs.count();
        for (const int slot : player.slots()) {
            in_slot[slot] -= dead;
            player.used_slots -= unsigned(!(in_slot[slot] & player.organs).any()) << slot;
        }
    }
    aim();
}

void State::remove_subtree(Square organ, Bitboard& dead) {
    dead.add(organ);
    parent_step[organ] = stake[organ] = 0;
    for (const int step : kSteps) {
        if (parent_of(organ + step) == organ) remove_subtree(organ + step, dead);
    }
}

}  // namespace petri
