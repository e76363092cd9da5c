#include "bot/runner/query_text.h"

#include <cctype>
#include <map>
#include <sstream>
#include <stdexcept>

#include "shared/game/constants.h"
#include "shared/protocol/command_parser.h"
#include "shared/protocol/turn_input.h"

namespace petri::engine {
namespace {

constexpr int kMostEvaluations = 100'000'000;

int number_after(const std::string& keyword, std::istream& rest, int lowest, int highest) {
    int number = 0;
    if (std::string extra; rest >> number && !(rest >> extra) && number >= lowest && number <= highest) return number;
    throw std::runtime_error(keyword + " takes a number from " + std::to_string(lowest) + " to " +
                             std::to_string(highest));
}

Move parse_move(std::istream& rest) {
    Move move;
    for (std::string text; std::getline(rest >> std::ws, text, ';');) {
        std::optional<Command> command = parse_command(text);
        if (!command) throw std::runtime_error("'" + text + "' is not a command");
        command->message.clear();
        if (command->verb != Verb::Wait) move.push_back(*command);
    }
    return move;
}

// The model follows parents without a check, as a referee's input deserves. A query may have been typed.
void check_organisms(const Board& board) {
    std::map<int, Coord> cell_of_id;
    std::array<bool, 2> is_alive{};
    for (const Coord cell : board.cells()) {
        if (!board[cell].is_organ()) continue;
        is_alive[board[cell].organ.owner] = true;
        const int id = board[cell].organ.id;
        if (id == 0 || !cell_of_id.emplace(id, cell).second) {
            throw std::runtime_error("the id " + std::to_string(id) + " is 0, or is used twice");
        }
    }
    if (!is_alive[kMe] || !is_alive[kEnemy]) throw std::runtime_error("a player has no organs");
    for (const auto& [id, cell] : cell_of_id) {
        const Organ& organ = board[cell].organ;
        Coord at = cell;
        for (std::size_t left = cell_of_id.size(); left > 0 && board[at].organ.type != OrganType::Root; --left) {
            const auto parent = cell_of_id.find(board[at].organ.parent_id);
            if (parent == cell_of_id.end() || manhattan(at, parent->second) != 1) break;
            at = parent->second;
        }
        const Organ& root = board[at].organ;
        if (root.type != OrganType::Root || root.parent_id != 0 || root.id != organ.root_id ||
            root.owner != organ.owner) {
            throw std::runtime_error("the parents of organ " + std::to_string(id) + " do not lead to its ROOT");
        }
    }
}

// A game's input may hold many turns, and the last is the one asked about.
void read_last_turn(std::istream& text, TurnInput& input) {
    for (TurnInput next = input; read_turn(text, next);) input = next;
    if (input.board.width() == 0) throw std::runtime_error("the query has no position");
    if (input.turn > kLastTurn) throw std::runtime_error("the game is over after turn " + std::to_string(kLastTurn));
    check_organisms(input.board);
}

}  // namespace

Query parse_query(const std::vector<std::string>& lines) {
    Query query;
    std::stringstream position;
    for (const std::string& line : lines) {
        std::istringstream words(line);
        std::string keyword;
        words >> keyword;
        if (keyword == "turn") {
            query.input.turn = number_after(keyword, words, 0, kLastTurn - 1);
        } else if (keyword == "evals") {
            query.evaluations = number_after(keyword, words, 1, kMostEvaluations);
        } else if (keyword == "line") {
            query.line_turns = number_after(keyword, words, 1, kLastTurn);
        } else if (keyword == "move") {
            query.moves.push_back(parse_move(words));
        } else if (keyword == "reply") {
            query.reply = parse_move(words);
        } else if (std::isalpha(static_cast<unsigned char>(keyword[0])) != 0) {
            throw std::runtime_error("unknown word '" + keyword + "'; expected turn, evals, line, move, reply or go");
        } else {
            position << line << '\n';
        }
    }
    read_last_turn(position, query.input);
    return query;
}

}  // namespace petri::engine
