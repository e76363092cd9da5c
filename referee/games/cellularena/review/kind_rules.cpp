// The first rule that fits names the mistake. Those that read the two commands come first, since that evidence is
// direct; then those that compare where the two lines lead.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "referee/games/cellularena/analysis/what_if.h"
#include "referee/games/cellularena/replay/reach.h"
#include "referee/games/cellularena/review/diagnosis.h"
#include "referee/support/text.h"
#include "shared/game/facing.h"

namespace petri {
namespace {

using Finding = std::optional<Diagnosis>;

constexpr int kLowStock = 3;
constexpr int kTurnsOfIncome = 5;  // that count as stock
constexpr int kStrikingDistance = 3;

Coord faced_by(const Growth& growth) { return neighbour(growth.target, growth.organ.facing); }

// A wall, beyond the edge.
Cell cell_at(const Board& board, Coord cell) { return board.contains(cell) ? board[cell] : Cell::wall(); }

bool is_harvested(const Board& board, Coord cell, int seat) {
    return cell_at(board, cell).is_source() && is_faced_by(board, cell, seat, OrganType::Harvester);
}

int subtree_size(const Board& board, Coord cell) {
    int size = 1;
    for (const Direction direction : kDirections) {
        const Coord beside = neighbour(cell, direction);
        if (cell_at(board, beside).organ.parent_id == board[cell].organ.id) size += subtree_size(board, beside);
    }
    return size;
}

std::string advice_in_words(const TwoWays& at) {
    const std::optional<Growth>& growth = at.advised.growth;
    if (!growth) return "waiting with the organism that grew on " + cell_name(at.played.growth.value().target);
    if (growth->organ.type == OrganType::Root) return "a spore to " + cell_name(growth->target);
    const std::string facing =
        growth->organ.type == OrganType::Basic ? "" : fmt::format(" facing {}", letter_of(growth->organ.facing));
    return fmt::format("a {} at {}{}", name_of(growth->organ.type), cell_name(growth->target), facing);
}

std::string supply_in_words(const TwoWays& at, Protein protein) {
    const int income = income_of(at.position.board, at.seat)[protein];
    return fmt::format("With {} {} and {}", at.position.stocks[at.seat][protein], letter_of(protein),
                       income == 0 ? "no income of it" : fmt::format("{} a turn", income));
}

// How much more of the board the advice leaves the player than the enemy, at once or at the line's end.
int ground_gained(const TwoWays& at) {
    const auto lead_of = [&](const Board& board) {
        return ground_of(board, at.seat).first + count_organs(board, at.seat) - ground_of(board, 1 - at.seat).first -
               count_organs(board, 1 - at.seat);
    };
    return std::max(lead_of(at.advised.forecast.next.board) - lead_of(at.played.forecast.next.board),
                    lead_of(at.advised.forecast.end.board) - lead_of(at.played.forecast.end.board));
}

// A few organs seldom decide a game by themselves. What does is the ground or the harvest that goes with them.
std::string beyond_the_organs(const TwoWays& at, int organs) {
    constexpr int kFewOrgans = 3;
    if (organs > kFewOrgans) return "";
    if (const int ground = ground_gained(at); ground > organs)
        return fmt::format(" That is worth {} in the race for ground.", count_of(ground, "cell"));
    const auto income_lead = [&](const TwoWays::Way& way) {
        const Board& board = way.forecast.end.board;
        return income_of(board, at.seat).total() - income_of(board, 1 - at.seat).total();
    };
    const int income = income_lead(at.advised) - income_lead(at.played);
    return income > 0 ? fmt::format(" That is worth {} a turn.", count_of(income, "protein")) : "";
}

Finding skipped_command(const TwoWays& at) {
    if (at.skipped.empty() || at.played.growth) return {};
    return Diagnosis{MistakeKind::SkippedCommand,
                     fmt::format("{} was skipped: {}.", at.skipped[0].command.text, at.skipped[0].reason)};
}

// The wrong organ on the right cell would have been a mistake even if it had grown, and another rule may say which.
Finding only_skipped(const TwoWays& at) {
    const auto is_wrong_organ = [&](const SkippedCommand& skipped) {
        const Command& command = skipped.command;
        return at.advised.growth && at.advised.growth->target == command.target && !at.advised.grows(command.type);
    };
    return std::ranges::any_of(at.skipped, is_wrong_organ) ? Finding() : skipped_command(at);
}

Finding missed_kill(const TwoWays& at) {
    if (!at.advised.grows(OrganType::Tentacle)) return {};
    const Coord victim = faced_by(*at.advised.growth);
    if (!cell_at(at.position.board, victim).is_organ_of(1 - at.seat) ||
        !at.played.forecast.next.board[victim].is_organ())
        return {};
    const int killed = subtree_size(at.position.board, victim);
    if (at.played.forecast.at_once.own - at.advised.forecast.at_once.own > killed) return {};
    return Diagnosis{MistakeKind::MissedKill,
                     fmt::format("It could kill {} with {}.{}", count_of(killed, "organ"), advice_in_words(at),
                                 beyond_the_organs(at, killed)),
                     {},
                     victim};
}

Finding organs_saved(const TwoWays& at, double saved) {
    const auto organs = static_cast<int>(std::lround(saved));
    return Diagnosis{MistakeKind::UndefendedSubtree,
                     fmt::format("It stood to lose {}, which {} saves.{}", count_of(organs, "organ"),
                                 advice_in_words(at), beyond_the_organs(at, organs))};
}

Finding loss_at_once(const TwoWays& at) {
    const double saved = at.played.forecast.at_once.own - at.advised.forecast.at_once.own;
    return saved >= 1 ? organs_saved(at, saved) : Finding();
}

Finding source_eaten(const TwoWays& at) {
    if (!at.played.growth) return {};
    const Coord meal = at.played.growth->target;
    const Board& board = at.position.board;
    if (!board[meal].is_source() || !is_harvested(at.advised.forecast.next.board, meal, at.seat)) return {};
    const Protein protein = board[meal].protein;
    return Diagnosis{MistakeKind::SourceEaten,
                     fmt::format("It grew over the {} at {}, which it {}.", letter_of(protein), cell_name(meal),
                                 is_harvested(board, meal, at.seat) ? "was harvesting" : "could have harvested"),
                     protein, meal};
}

Finding missed_harvest(const TwoWays& at) {
    if (!at.advised.grows(OrganType::Harvester)) return {};
    const Coord source = faced_by(*at.advised.growth);
    if (!cell_at(at.position.board, source).is_source() || is_harvested(at.position.board, source, at.seat)) return {};
    const Protein protein = at.position.board[source].protein;
    const auto income_after = [&](const TwoWays::Way& way) {
        return income_of(way.forecast.next.board, at.seat)[protein];
    };
    if (income_after(at.advised) <= income_after(at.played)) return {};
    return Diagnosis{MistakeKind::Starving,
                     fmt::format("{}, it passed over {}.", supply_in_words(at, protein), advice_in_words(at)), protein,
                     source};
}

// The largest subtree that the enemy is about to come beside, by way of the cells round `guard`.
int stake_near(const TwoWays& at, Coord guard) {
    const Board& board = at.position.board;
    const Distances enemy = growth_distances(board, 1 - at.seat);
    int stake = 0;
    for (const Coord cell : board.cells()) {
        if (!board[cell].is_free() || manhattan(cell, guard) > 1 || enemy[cell] > kStrikingDistance) continue;
        for (const Direction direction : kDirections) {
            const Coord beside = neighbour(cell, direction);
            if (cell_at(board, beside).is_organ_of(at.seat)) stake = std::max(stake, subtree_size(board, beside));
        }
    }
    return stake;
}

Finding missed_guard(const TwoWays& at) {
    if (!at.advised.grows(OrganType::Tentacle)) return {};
    const int stake = stake_near(at, at.advised.growth->target);
    if (stake == 0) return {};
    const std::string beyond = beyond_the_organs(at, stake);
    if (stake == 1 && beyond.empty()) return {};
    return Diagnosis{MistakeKind::UndefendedSubtree,
                     fmt::format("The enemy was closing on {}, which {} guards.{}",
                                 stake == 1 ? "its front" : "a subtree of " + count_of(stake, "organ"),
                                 advice_in_words(at), beyond)};
}

Finding source_lost(const TwoWays& at) {
    for (const Coord cell : at.position.board.cells()) {
        if (!is_harvested(at.position.board, cell, at.seat) ||
            !is_harvested(at.advised.forecast.end.board, cell, at.seat) ||
            at.played.forecast.end.board[cell].is_source() || at.played.forecast.end.board[cell].is_organ_of(at.seat)) {
            continue;
        }
        const Protein protein = at.position.board[cell].protein;
        return Diagnosis{MistakeKind::SourceLost,
                         fmt::format("The enemy could take the {} that it harvests at {}, but not after {}.",
                                     letter_of(protein), cell_name(cell), advice_in_words(at)),
                         protein, cell};
    }
    return {};
}

Finding shortage(const TwoWays& at) {
    if (at.advised.works_on_a_spore() && at.played.works_on_a_spore()) return {};
    const auto supply_of = [&](const TwoWays::Way& way, Protein protein) {
        return way.forecast.end.stocks[at.seat][protein] +
               kTurnsOfIncome * income_of(way.forecast.end.board, at.seat)[protein];
    };
    for (const Protein protein : {Protein::C, Protein::D, Protein::B, Protein::A}) {
        const int stock = at.position.stocks[at.seat][protein];
        // A spore leads to some source or other, but that is seldom its point.
        const int low_stock = at.advised.works_on_a_spore() ? 1 : kLowStock;
        if (stock > low_stock || income_of(at.position.board, at.seat)[protein] > 0) continue;
        const bool spends_the_last = protein != Protein::A && at.played.forecast.next.stocks[at.seat][protein] == 0 &&
                                     at.advised.forecast.next.stocks[at.seat][protein] > 0;
        if (supply_of(at.advised, protein) >= supply_of(at.played, protein) + kLowStock) {
            return Diagnosis{
                MistakeKind::Starving,
                fmt::format(
                    "{}, it passed over {}, which leads to {} within {} turns.", supply_in_words(at, protein),
                    advice_in_words(at),
                    income_of(at.advised.forecast.end.board, at.seat)[protein] > 0 ? "a harvest of it" : "more of it",
                    kTurnsOfALine),
                protein};
        }
        if (spends_the_last && stock > 0) {
            return Diagnosis{MistakeKind::Starving,
                             fmt::format("{}, it spent the last, which {} keeps.", supply_in_words(at, protein),
                                         advice_in_words(at)),
                             protein};
        }
    }
    return {};
}

Finding missed_spore(const TwoWays& at) {
    const auto organisms_after = [&](const TwoWays::Way& way) { return count_roots(way.forecast.end.board, at.seat); };
    const int organisms = count_roots(at.position.board, at.seat);
    const bool spores_sooner =
        at.advised.works_on_a_spore() || organisms_after(at.advised) > organisms_after(at.played);
    if (!spores_sooner || organisms_after(at.advised) <= organisms) return {};
    const bool is_on_time =
        at.played.grows(OrganType::Root) || (at.played.grows(OrganType::Sporer) && !at.advised.grows(OrganType::Root));
    if (organisms == 1 && !is_on_time) {
        return Diagnosis{MistakeKind::LateFirstSpore,
                         fmt::format("It still had one organism, and {} leads to a second.", advice_in_words(at))};
    }
    if (!at.advised.works_on_a_spore()) return {};
    return Diagnosis{MistakeKind::MissedSpore, fmt::format("It passed over {}.", advice_in_words(at))};
}

Finding fight_in_line(const TwoWays& at) {
    const double saved = at.played.forecast.in_line.own - at.advised.forecast.in_line.own;
    const double killed = at.advised.forecast.in_line.enemy - at.played.forecast.in_line.enemy;
    if (std::max(saved, killed) < 2) return {};
    if (saved >= killed) return organs_saved(at, saved);
    return Diagnosis{MistakeKind::MissedKill, fmt::format("It passed over {}, which leads to killing {}.",
                                                          advice_in_words(at), count_of(std::lround(killed), "organ"))};
}

Finding cells_unfilled(const TwoWays& at) {
    const ReachableGround ground = ground_of(at.position.board, at.seat);
    if (ground.contested > 0) return {};
    return Diagnosis{MistakeKind::CellsUnfilled, fmt::format("It had {} to itself, and fills more of them after {}.",
                                                             count_of(ground.alone, "cell"), advice_in_words(at))};
}

Finding idle_organism(const TwoWays& at) {
    if (at.played.growth) return {};
    return Diagnosis{MistakeKind::IdleOrganism,
                     fmt::format("An organism waited, in place of {}.", advice_in_words(at))};
}

// A bot that grows nothing, though it could grow anything, has a plainer fault than the organ that it passed over.
Finding standing_still(const TwoWays& at) {
    const Board& board = at.position.board;
    const Stock& stock = at.position.stocks[at.seat];
    const bool grows = count_organs(at.played.forecast.next.board, at.seat) > count_organs(board, at.seat) ||
                       count_organs(at.played.forecast.next.board, 1 - at.seat) < count_organs(board, 1 - at.seat);
    if (grows || std::ranges::count(stock.amounts, 0) > 0 || ground_of(board, at.seat).contested == 0) return {};
    return idle_organism(at);
}

Finding ground_given_up(const TwoWays& at) {
    const int gain = ground_gained(at);
    if (gain < 1) return {};
    return Diagnosis{MistakeKind::GroundGivenUp,
                     fmt::format("It passed over {}, which gains {} in the race for ground.", advice_in_words(at),
                                 count_of(gain, "cell"))};
}

}  // namespace

Diagnosis kind_of(const TwoWays& ways) {
    Finding finding;
    for (const auto rule : {only_skipped, missed_kill, loss_at_once, source_eaten, missed_harvest, missed_guard,
                            skipped_command, source_lost, standing_still, shortage, cells_unfilled, missed_spore,
                            fight_in_line, idle_organism, ground_given_up}) {
        if (!finding) finding = rule(ways);
    }
    if (!finding) finding = {MistakeKind::Other, fmt::format("The analyst prefers {}.", advice_in_words(ways))};
    if (!finding->cell && ways.advised.growth) finding->cell = ways.advised.growth->target;
    return *finding;
}

}  // namespace petri
