#include "bot/runner/opinion_json.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "shared/protocol/command_writer.h"

namespace petri::engine {
namespace {

std::string json_string(const std::string& ascii) {
    std::ostringstream text;
    text << std::quoted(ascii);
    return text.str();
}

std::string json_number(float value) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(3) << value;
    return text.str() == "-0.000" ? "0.000" : text.str();
}

template <typename Items, typename Writer>
std::string json_array(const Items& items, Writer write) {
    std::string text;
    for (const auto& item : items) text += (text.empty() ? "" : ",") + write(item);
    return '[' + text + ']';
}

std::string json_object(std::initializer_list<std::pair<const char*, std::string>> fields) {
    std::string text;
    for (const auto& [key, value] : fields) text += (text.empty() ? "" : ",") + json_string(key) + ':' + value;
    return '{' + text + '}';
}

std::string cell_json(Coord cell) { return '[' + std::to_string(cell.x) + ',' + std::to_string(cell.y) + ']'; }

// A whole answer, with a command for each of `owner`'s organisms.
std::string move_json(Move move, const Board& board, int owner = kMe) {
    const auto is_root = [&](const Cell& cell) {
        return cell.is_organ_of(owner) && cell.organ.type == OrganType::Root;
    };
    move.resize(std::count_if(board.begin(), board.end(), is_root));
    return json_array(move, [](const Command& command) { return json_string(to_text(command)); });
}

std::string step_json(const Step& step) {
    return json_object({{"from", cell_json(step.from)},
                        {"to", cell_json(step.to)},
                        {"type", json_string(std::string(name_of(step.type)))},
                        {"facing", json_string({letter_of(step.facing)})}});
}

std::string line_json(const Line& line) {
    return json_array(line, [](const auto& turn) {
        return json_object(
            {{"mine", json_array(turn[kMe], step_json)}, {"theirs", json_array(turn[kEnemy], step_json)}});
    });
}

std::string organism_json(const Organism& organism, const Board& board) {
    const auto candidate_json = [&](const Candidate& candidate) {
        const Command command = candidate.step ? command_for(board, *candidate.step) : Command{};
        return json_object({{"command", json_string(to_text(command))},
                            {"visits", std::to_string(candidate.visits)},
                            {"share", json_number(candidate.share)},
                            {"value", json_number(candidate.value)}});
    };
    return json_object({{"root", std::to_string(board[organism.root].organ.id)},
                        {"candidates", json_array(organism.candidates, candidate_json)}});
}

std::string move_value_json(const MoveValue& move, const TurnInput& input) {
    return json_object({{"commands", move_json(move.move, input.board)},
                        {"value", json_number(move.value)},
                        {"outcomes", json_array(move.outcomes, json_number)},
                        {"against_reply", move.against_reply ? json_number(*move.against_reply) : "null"},
                        {"line", line_json(move.line)}});
}

}  // namespace

std::string opinion_json(const Opinion& opinion, const TurnInput& input) {
    const auto organism = [&](const Organism& each) { return organism_json(each, input.board); };
    const auto move = [&](const MoveValue& each) { return move_value_json(each, input); };
    const auto reply = [&](const LikelyReply& each) {
        return json_object(
            {{"commands", move_json(each.move, input.board, kEnemy)}, {"share", json_number(each.share)}});
    };
    return json_object({{"turn", std::to_string(input.turn - 1)},
                        {"value", json_number(opinion.value)},
                        {"evaluations", std::to_string(opinion.evaluations)},
                        {"best", move_json(opinion.best, input.board)},
                        {"line", line_json(opinion.line)},
                        {"organisms", json_array(opinion.organisms, organism)},
                        {"replies", json_array(opinion.replies, reply)},
                        {"moves", json_array(opinion.moves, move)}});
}

std::string error_json(std::string message) {
    const auto is_not_plain = [](unsigned char byte) { return byte < ' ' || byte > '~'; };
    std::replace_if(message.begin(), message.end(), is_not_plain, '?');
    return json_object({{"error", json_string(message)}});
}

}  // namespace petri::engine
