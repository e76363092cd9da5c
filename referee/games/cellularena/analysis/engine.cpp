#include "referee/games/cellularena/analysis/engine.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "referee/bots/locations.h"
#include "referee/games/cellularena/rules/position.h"
#include "referee/games/cellularena/rules/turn.h"
#include "referee/support/error.h"
#include "referee/support/json_reader.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr std::size_t kCandidatesMarked = 3;
constexpr int kSearchesForAMove = 8;  // at most, beside those for its line

std::string query_line(std::string_view keyword, const std::vector<Command>& commands) {
    return fmt::format("{} {}\n", keyword, fmt::join(texts_of(move_of(commands)), "; "));
}

std::string query_text(const Position& position, int seat, const Question& question) {
    std::string text = fmt::format("turn {}\nline {}\n{}{}", position.turn, question.effort.line_turns,
                                   size_text(position.board), turn_text(position, seat));
    if (question.effort.evaluations > 0) text += fmt::format("evals {}\n", question.effort.evaluations);
    for (const auto& move : question.moves) text += query_line("move", move);
    if (question.reply) text += query_line("reply", *question.reply);
    return text + "go\n";
}

Move move_in(const JsonValue& json) {
    Move move;
    for (const JsonValue& command : json.items()) move.emplace_back(command.string());
    return move;
}

Command command_in_step(const JsonValue& step, const Board& board) {
    const auto cell_at = [&](std::string_view key) {
        const std::vector<JsonValue> pair = step.at(key).items(2);
        return Coord{pair[0].integer(0, board.width() - 1), pair[1].integer(0, board.height() - 1)};
    };
    constexpr std::array<std::string_view, 4> kFacings{"N", "E", "S", "W"};
    const int id = board[cell_at("from")].organ.id;
    const OrganType type = kOrganTypes[step.at("type").index_in(kOrganNames)];
    if (type == OrganType::Root) return Command::spore(id, cell_at("to"));
    return Command::grow(id, cell_at("to"), type, kDirections[step.at("facing").index_in(kFacings)]);
}

// The engine tells a line by cells. Playing it under the rules gives the new organs their ids.
ExpectedLine line_in(const JsonValue& json, Position position, int seat) {
    ExpectedLine line;
    for (const JsonValue& turn : json.items()) {
        std::array<std::vector<Command>, 2> commands;
        for (const int player : kSeats) {
            for (const JsonValue& step : turn.at(player == seat ? "mine" : "theirs").items()) {
                commands[player].push_back(command_in_step(step, position.board));
            }
            commands[player].resize(count_roots(position.board, player));
        }
        line.push_back({move_of(commands[0]), move_of(commands[1])});
        play_turn(position, commands);
    }
    return line;
}

Opinion::Organism organism_in(const JsonValue& json) {
    Opinion::Organism organism{json.at("root").integer()};
    for (const JsonValue& candidate : json.at("candidates").items()) {
        organism.candidates.push_back({WrittenCommand(candidate.at("command").string()),
                                       candidate.at("visits").integer(), candidate.at("share").number(),
                                       candidate.at("value").number()});
    }
    return organism;
}

// On each cell that one of its first few candidates grows on, the share of the first to do so.
std::vector<Mark> marks_for(const Opinion::Organism& organism, const Board& board, int seat) {
    std::vector<Mark> marks;
    for (std::size_t rank = 0; rank < std::min(kCandidatesMarked, organism.candidates.size()); ++rank) {
        const Command& command = organism.candidates[rank].command;
        const long percent = std::lround(100 * organism.candidates[rank].share);
        if (command.verb == Verb::Wait || !board.contains(command.target) || percent <= 0) continue;
        if (std::ranges::count(marks, command.target, &Mark::cell) > 0) continue;
        marks.push_back({command.target, fmt::format("{}%", percent), seat});
    }
    return marks;
}

Opinion opinion_in(const JsonValue& json, const Position& position, int seat) {
    const auto value_in = [](const JsonValue& value) { return std::clamp(value.number(), -1.0, 1.0); };
    Opinion opinion{.value = value_in(json.at("value")),
                    .best = move_in(json.at("best")),
                    .line = line_in(json.at("line"), position, seat)};
    for (const JsonValue& organism : json.at("organisms").items()) {
        const std::vector<Mark> marks =
            marks_for(opinion.organisms.emplace_back(organism_in(organism)), position.board, seat);
        opinion.marks.insert(opinion.marks.end(), marks.begin(), marks.end());
    }
    for (const JsonValue& reply : json.at("replies").items()) {
        opinion.replies.push_back({move_in(reply.at("commands")), reply.at("share").number()});
    }
    for (const JsonValue& move : json.at("moves").items()) {
        const auto against_reply = move.find("against_reply");
        opinion.moves.push_back({move_in(move.at("commands")), value_in(move.at("value")),
                                 against_reply ? std::optional(value_in(*against_reply)) : std::nullopt,
                                 line_in(move.at("line"), position, seat)});
        for (const JsonValue& outcome : move.at("outcomes").items(opinion.replies.size())) {
            opinion.moves.back().outcomes.push_back(value_in(outcome));
        }
    }
    return opinion;
}

}  // namespace

Opinion Engine::ask(const Position& position, int seat, const Question& question) {
    const std::int64_t moves = question.moves.empty() ? 0 : std::ssize(question.moves) + 1;
    const std::int64_t searches = question.effort.line_turns + moves * (kSearchesForAMove + question.effort.line_turns);
    const int limit_ms = static_cast<int>(std::min<std::int64_t>(searches * limit_ms_, INT32_MAX));
    const Answer answer = program_.ask(query_text(position, seat, question), 1, limit_ms);

    const std::string analyst = fmt::format("on turn {} the analyst", position.turn + 1);
    if (answer.status != Status::Ok) throw Error(analyst + " " + answer.problem);
    const JsonValue json = JsonValue::parse(answer.lines.at(0), analyst + "'s answer");
    if (const auto error = json.find("error")) throw RefusedQuestion(analyst + " says: " + one_line(error->string()));
    json.at("moves").items(moves);  // throws unless it has answered for every move
    return opinion_in(json, position, seat);
}

BuiltInEngine::BuiltInEngine()
    : BuiltInEngine(std::make_unique<BotProcess>(std::vector<std::string>{built_in_bot(), "--analyse"})) {}

BuiltInEngine::BuiltInEngine(std::unique_ptr<BotProcess> process) : Engine(*process, 0), process_(std::move(process)) {
    process_->allow_answers_of(kLargestAnswer);
}

}  // namespace petri
