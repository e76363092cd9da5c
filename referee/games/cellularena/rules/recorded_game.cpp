#include "referee/games/cellularena/rules/recorded_game.h"

#include <fmt/core.h>

#include <utility>

#include "referee/games/cellularena/rules/map_file.h"
#include "referee/games/cellularena/rules/position.h"
#include "referee/games/cellularena/rules/turn.h"
#include "referee/support/text.h"
#include "shared/protocol/command_parser.h"

namespace petri {
namespace {

// A command for each line. A malformed line forfeits, but the lines around it are still played.
std::vector<Command> commands_of(Answer& answer) {
    if (answer.is_missing()) return {};
    answer.status = Status::Ok;
    answer.problem.clear();
    std::vector<Command> commands;
    for (const std::string& line : answer.lines) {
        const auto command = parse_command(line);
        commands.push_back(command.value_or(Command{}));
        if (command || answer.status == Status::Invalid) continue;
        answer.status = Status::Invalid;
        answer.problem = line.empty() ? "printed an empty line" : "printed " + quote(line) + ", which is not a command";
    }
    return commands;
}

// Stored in logs, so it must never change. It mixes as FNV-1a does, a word at a time.
std::string digest_of(const Board& board) {
    std::uint32_t hash = 2'166'136'261;
    const auto mix = [&hash](auto... values) {
        ((hash = (hash ^ static_cast<std::uint32_t>(values)) * 16'777'619), ...);
    };
    for (const Cell& cell : board) {
        mix(cell.content);
        if (cell.is_source()) mix(cell.protein);
        if (cell.is_organ())
            mix(cell.organ.id, cell.organ.owner, cell.organ.type, cell.organ.facing, cell.organ.parent_id);
    }
    return fmt::format("{:08x}", hash);
}

}  // namespace

RecordedGame::RecordedGame(Position start, MatchSetup setup) : position_(std::move(start)) {
    log_.setup = std::move(setup);
    log_.map = map_text(position_);
}

RecordedGame RecordedGame::start_of(const MatchLog& log, const std::string& file) {
    return {parse_map(log.map, file + ": map"), log.setup};
}

std::string RecordedGame::input_for(int seat) const {
    return log_.turns.empty() ? size_text(position_.board) + turn_text(position_, seat) : turn_text(position_, seat);
}

void RecordedGame::give(int seat, const Stock& gift) {
    position_.stocks[seat] += gift;
    gifts_[seat] += gift;
}

TurnEvents RecordedGame::play(std::array<Answer, 2> answers) {
    TurnEvents events = play_turn(position_, {commands_of(answers[0]), commands_of(answers[1])});
    log_.outcome = outcome_of(position_, {answers[0].status != Status::Ok, answers[1].status != Status::Ok});

    TurnRecord& record = log_.turns.emplace_back();
    record.number = position_.turn;
    record.board = digest_of(position_.board);
    for (const int seat : kSeats) {
        events.skipped[seat].resize(answers[seat].lines.size());
        record.players[seat] = {.gift = std::exchange(gifts_[seat], {}),
                                .answer = std::move(answers[seat]),
                                .skipped = events.skipped[seat],
                                .stock = position_.stocks[seat],
                                .organs = count_organs(position_.board, seat)};
    }
    return events;
}

TurnEvents RecordedGame::replay(const TurnRecord& turn) {
    for (const int seat : kSeats) give(seat, turn.players[seat].gift);
    return play({turn.players[0].answer, turn.players[1].answer});
}

}  // namespace petri
