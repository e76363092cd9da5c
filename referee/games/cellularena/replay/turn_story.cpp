#include "referee/games/cellularena/replay/turn_story.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/games/cellularena/replay/move.h"
#include "referee/support/text.h"
#include "shared/game/constants.h"

namespace petri {
namespace {

constexpr int kHeavyLoss = 5;  // organs in one turn

using Deaths = std::vector<TurnEvents::Death>;

std::string organ_name(const Organ& organ) { return fmt::format("{} {}", name_of(organ.type), organ.id); }

// The organ that stood on `cell` when the tentacles struck.
const Organ& organ_at_strike(Coord cell, const Deaths& deaths, const Board& board) {
    const auto death = std::ranges::find(deaths, cell, &TurnEvents::Death::cell);
    return death != deaths.end() ? death->organ : board[cell].organ;
}

int count_descendants(int id, const Deaths& deaths) {
    int count = 0;
    for (const TurnEvents::Death& death : deaths) {
        if (death.organ.parent_id == id) count += 1 + count_descendants(death.organ.id, deaths);
    }
    return count;
}

void tell_fights(const TurnEvents& events, const Board& board, std::vector<Event>& story) {
    for (const TurnEvents::Attack& attack : events.attacks) {
        const Organ& victim = organ_at_strike(attack.victim, events.deaths, board);
        std::string text = fmt::format("P{}'s {} kills {} at {}", attack.seat,
                                       organ_name(organ_at_strike(attack.tentacle, events.deaths, board)),
                                       organ_name(victim), cell_name(attack.victim));
        if (const int more = count_descendants(victim.id, events.deaths); more > 0) {
            text += fmt::format(", and {} with it", count_of(more, "organ"));
        }
        story.push_back({EventKind::Attack, text, attack.seat, attack.victim, attack.tentacle});
    }
    for (const TurnEvents::Death& death : events.deaths) {
        story.push_back({EventKind::Death, "", death.organ.owner, death.cell});
    }
    for (const Coord cell : events.collisions) {
        story.push_back({EventKind::Collision, "A collision leaves a wall at " + cell_name(cell), kNoSide, cell});
    }
}

Event birth_event(const TurnEvents::Birth& birth) {
    const auto& [from, target, organ] = birth.growth;
    const bool is_spore = organ.type == OrganType::Root;
    std::string text = fmt::format("P{} {} {} at {}", organ.owner, is_spore ? "spores" : "grows", organ_name(organ),
                                   cell_name(target));
    if (!is_spore && organ.type != OrganType::Basic) text += fmt::format(" facing {}", letter_of(organ.facing));
    if (birth.absorbed) text += fmt::format(", absorbing {} {}", kAbsorbedProteins, letter_of(*birth.absorbed));
    return {is_spore ? EventKind::Spore : EventKind::Grow, text, organ.owner, target, from};
}

// "2 A, 1 C"
std::string proteins_in_words(const Stock& stock) {
    std::vector<std::string> parts;
    for (const Protein protein : kProteins) {
        if (stock[protein] > 0) parts.push_back(fmt::format("{} {}", stock[protein], letter_of(protein)));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

void tell_harvest(const TurnEvents& events, int seat, const Board& board, std::vector<Event>& story) {
    Stock yield;
    for (const TurnEvents::Harvest& harvest : events.harvests) {
        if (harvest.seat != seat) continue;
        ++yield[harvest.protein];
        for (const Direction direction : kDirections) {
            const Coord cell = neighbour(harvest.source, opposite(direction));
            if (!board.contains(cell)) continue;
            const Organ& organ = organ_at_strike(cell, events.deaths, board);
            if (organ.type != OrganType::Harvester || organ.owner != seat || organ.facing != direction) continue;
            story.push_back({EventKind::Harvest, "", seat, cell, harvest.source});
        }
    }
    if (yield.total() == 0) return;
    story.push_back({EventKind::Harvest, fmt::format("P{} harvests {}", seat, proteins_in_words(yield)), seat});
}

// A message is said by its command's organ; that of a WAIT, by the ROOT with its line's number.
void tell_messages(const Move& move, int seat, const Board& board, std::vector<Event>& story) {
    std::vector<Coord> roots = board.cells();
    std::erase_if(
        roots, [&](Coord cell) { return !board[cell].is_organ_of(seat) || board[cell].organ.type != OrganType::Root; });
    for (std::size_t i = 0; i < move.size() && !roots.empty(); ++i) {
        if (move[i].message.empty()) continue;
        const Coord speaker = find_organ(board, move[i].organ_id).value_or(roots[i % roots.size()]);
        story.push_back({EventKind::Message, move[i].message, seat, speaker});
    }
}

}  // namespace

std::vector<Event> story_of(const TurnEvents& events, const TurnRecord& turn, const Board& board) {
    std::vector<Event> story;
    for (const int seat : kSeats) {
        const PlayerTurn& player = turn.players[seat];
        if (player.answer.status != Status::Ok) {
            story.push_back({EventKind::Note, fmt::format("P{} {}", seat, player.answer.problem), seat});
        }
        if (player.gift.total() > 0) {
            story.push_back(
                {EventKind::Note, fmt::format("P{} is given {}", seat, proteins_in_words(player.gift)), seat});
        }
    }
    tell_fights(events, board, story);
    for (const int seat : kSeats) {
        for (const TurnEvents::Birth& birth : events.births) {
            if (birth.growth.organ.owner == seat) story.push_back(birth_event(birth));
        }
        tell_harvest(events, seat, board, story);
        tell_messages(parse_move(turn.players[seat].answer.lines), seat, board, story);
    }
    return story;
}

std::string highlight_of(const TurnEvents& events, const TurnRecord& turn) {
    std::vector<std::string> reasons;
    for (const int seat : kSeats) {
        const auto lost = std::ranges::count(events.deaths, seat, [](const auto& death) { return death.organ.owner; });
        if (turn.players[seat].answer.status != Status::Ok) reasons.push_back(fmt::format("P{} is out", seat));
        if (lost >= kHeavyLoss) reasons.push_back(fmt::format("P{} loses {} organs", seat, lost));
    }
    return fmt::format("{}", fmt::join(reasons, "; "));
}

}  // namespace petri
