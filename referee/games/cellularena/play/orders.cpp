#include "referee/games/cellularena/play/orders.h"

#include <fmt/core.h>

#include <utility>

namespace petri {
namespace {

std::string effect_of(const Command& command, const Board& board, int seat) {
    const Coord faced = neighbour(command.target, command.facing);
    if (!board.contains(faced)) return "";
    if (command.type == OrganType::Harvester && board[faced].is_source())
        return fmt::format("harvests {}", letter_of(board[faced].protein));
    if (command.type == OrganType::Tentacle && board[faced].is_organ_of(1 - seat))
        return fmt::format("strikes organ {}", board[faced].organ.id);
    return "";
}

std::vector<Command> every_growth(int parent_id, Coord cell) {
    std::vector<Command> commands{Command::grow(parent_id, cell, OrganType::Basic)};
    for (const OrganType type : {OrganType::Harvester, OrganType::Tentacle, OrganType::Sporer}) {
        for (const Direction facing : kDirections) commands.push_back(Command::grow(parent_id, cell, type, facing));
    }
    return commands;
}

// The Judge decides everything here, so that what is offered cannot differ from what is played.
class SiteFinder {
public:
    SiteFinder(const Position& position, int seat, const JudgedOrders& given)
        : position_(position), rich_(position), seat_(seat), given_(given) {
        rich_.stocks[seat] += cost_of(OrganType::Root);
    }

    void add_sites_of(Coord parent, std::vector<Site>& sites) const {
        const Board& board = position_.board;
        const Organ& organ = board[parent].organ;
        for (const Direction direction : kDirections) {
            Coord cell = neighbour(parent, direction);
            if (!board.contains(cell) || board[cell].is_organ()) continue;
            std::vector<Command> commands = every_growth(organ.id, cell);
            const bool shoots = organ.type == OrganType::Sporer && organ.facing == direction;
            for (; board.contains(cell); cell = neighbour(cell, direction)) {
                if (shoots) commands.push_back(Command::spore(organ.id, cell));
                sites.push_back(site_at(cell, parent, std::exchange(commands, {})));
                if (!shoots || !board[cell].is_free()) break;
            }
        }
    }

private:
    Site site_at(Coord cell, Coord parent, const std::vector<Command>& commands) const {
        Site site{cell, parent, Judge(rich_, seat_).judge(commands.front())};
        if (!site.obstacle.empty()) return site;

        const Board& board = position_.board;
        Judge after_the_rest(position_, seat_);
        for (const auto& [command, growth, problem] : given_.orders) {
            if (!growth || growth->target == cell || board[growth->from].organ.root_id == board[parent].organ.root_id)
                continue;
            site.kept.push_back(command);
            after_the_rest.judge(command);
        }
        for (const Command& command : commands)
            site.options.push_back({command, Judge(after_the_rest).judge(command), effect_of(command, board, seat_)});
        return site;
    }

    const Position& position_;
    Position rich_;  // in which only the board can refuse a command
    int seat_;
    const JudgedOrders& given_;
};

}  // namespace

JudgedOrders judge_orders(const Position& position, int seat, const Move& move) {
    JudgedOrders judged;
    Judge judge(position, seat);
    for (const WrittenCommand& command : move) {
        if (command.verb == Verb::Wait) continue;
        JudgedOrder& order = judged.orders.emplace_back(JudgedOrder{command, {}, judge.judge(command)});
        if (order.problem.empty()) order.growth = judge.accepted().back();
    }
    judged.stock_left = judge.stock_left();
    return judged;
}

std::vector<Site> sites_for(const Position& position, int seat, const JudgedOrders& given) {
    const SiteFinder finder(position, seat, given);
    std::vector<Site> sites;
    for (const Coord cell : position.board.cells()) {
        if (position.board[cell].is_organ_of(seat)) finder.add_sites_of(cell, sites);
    }
    return sites;
}

}  // namespace petri
