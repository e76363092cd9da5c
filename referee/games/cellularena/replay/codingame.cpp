#include "referee/games/cellularena/replay/codingame.h"

#include <fmt/core.h>

#include <functional>

#include "referee/games/cellularena/replay/line_words.h"
#include "referee/games/cellularena/rules/map_file.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/games/cellularena/rules/recorded_game.h"
#include "referee/support/error.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"
#include "shared/game/constants.h"

namespace petri {
namespace {

// The lines of a "graphics" text. Anything unexpected throws Error.
class GraphicsReader {
public:
    explicit GraphicsReader(const JsonValue& holder) : text_(holder.at("graphics").string()), lines_(lines_of(text_)) {}
    GraphicsReader(const GraphicsReader&) = delete;

    void next_line() {
        require(next_ < lines_.size());
        words_ = LineWords(lines_[next_++]);
    }

    std::string_view word() { return words_.next(); }

    int integer(int lowest, int highest) {
        const auto value = words_.next_integer(lowest, highest);
        require(value.has_value());
        return value.value_or(0);
    }

    static void require(bool expected) {
        if (!expected) throw Error("not a view of Cellularena");
    }

private:
    std::string text_;
    std::vector<std::string_view> lines_;
    std::size_t next_ = 0;
    LineWords words_{""};
};

// A view is what the site's viewer draws a frame from: the frame's number, a line end and JSON.
JsonValue view_of(const JsonValue& frame) {
    const std::string view = frame.at("view").string();
    return JsonValue::parse(std::string_view(view).substr(view.find('\n') + 1), frame.file());
}

Cell read_view_cell(GraphicsReader& reader) {
    reader.next_line();
    if (reader.integer(0, 1) == 1) return Cell::wall();
    const std::string_view content = reader.word();
    for (const Protein protein : kProteins) {
        if (content == std::string{letter_of(protein)}) return Cell::source(protein);
    }
    GraphicsReader::require(content == "X");
    return {};
}

// Every league starts each player with one ROOT.
void read_view_root(GraphicsReader& reader, int seat, Board& board) {
    reader.next_line();
    reader.integer(1, 1);
    reader.next_line();
    const int id = reader.integer(seat + 1, seat + 1);
    const Coord cell{reader.integer(0, board.width() - 1), reader.integer(0, board.height() - 1)};
    GraphicsReader::require(reader.word() == name_of(OrganType::Root) && !board[cell].is_organ());
    board[cell] = Cell::holding({.id = id, .owner = seat, .root_id = id});
}

Board read_view_board(GraphicsReader reader) {
    reader.next_line();
    const int width = reader.integer(1, kMaxWidth);
    Board board(width, reader.integer(1, kMaxHeight));
    for (const Coord cell : board.cells()) board[cell] = read_view_cell(reader);
    for (const int seat : kSeats) read_view_root(reader, seat, board);
    return board;
}

std::array<Stock, 2> read_view_stocks(GraphicsReader reader) {
    constexpr int kLargestCount = 1'000'000;
    std::array<Stock, 2> stocks;
    for (Stock& stock : stocks) {
        reader.next_line();
        for (int& amount : stock.amounts) amount = reader.integer(0, kLargestCount);
        reader.next_line();
        for (int messages = reader.integer(0, kLargestCount); messages > 0; --messages) reader.next_line();
    }
    return stocks;
}

// From the first frame. None if it is not of Cellularena.
std::optional<Position> start_in_view(const JsonValue& frame) {
    try {
        const JsonValue view = view_of(frame);
        return Position{.board = read_view_board(GraphicsReader(view.at("global"))),
                        .stocks = read_view_stocks(GraphicsReader(view.at("frame"))),
                        .next_id = 3};
    } catch (const Error&) {
        return std::nullopt;
    }
}

// From the second frame of a turn, if it tells them.
std::optional<std::array<Stock, 2>> stocks_in_view(const JsonValue& frame) {
    try {
        return read_view_stocks(GraphicsReader(view_of(frame)));
    } catch (const Error&) {
        return std::nullopt;
    }
}

// From the last frame, if it has the end screen.
std::optional<std::array<int, 2>> scores_in_view(const JsonValue& frame) {
    try {
        const std::vector<JsonValue> screen = view_of(frame).at("endScreen").items();
        if (screen.empty()) return std::nullopt;
        const std::vector<JsonValue> scores = screen[0].items(2);
        return std::array{scores[0].integer(-1), scores[1].integer(-1)};
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string text_at(const JsonValue& object, std::string_view key) {
    const auto value = object.find(key);
    if (!value) return "";
    return value->is_string() ? value->string() : value->dump();
}

std::optional<std::int64_t> seed_of_replay(const JsonValue& json) {
    constexpr std::string_view kPrefix = "seed=";
    const std::string settings = text_at(json, "refereeInput");
    for (const std::string_view line : lines_of(settings)) {
        if (line.starts_with(kPrefix)) return parse_integer(line.substr(kPrefix.size()));
    }
    return std::nullopt;
}

// The league is not recorded, but only one makes this map from this seed.
std::optional<int> league_of(std::int64_t seed, const Position& start) {
    for (int league = kFullLeague; league >= 1; --league) {
        if (map_text(generate_map(seed, league)) == map_text(start)) return league;
    }
    return std::nullopt;
}

MatchSetup setup_of_replay(const JsonValue& json, const Position& start) {
    MatchSetup setup{.seed = seed_of_replay(json), .names = {"player 0", "player 1"}};
    if (setup.seed) setup.league = league_of(*setup.seed, start);
    const auto agents = json.find("agents");
    for (const JsonValue& agent : agents ? agents->items() : std::vector<JsonValue>{}) {
        for (const auto& [holder, key] : {std::pair{"codingamer", "pseudo"}, {"arenaboss", "nickname"}}) {
            const auto player = agent.find(holder);
            const std::string name = player ? text_at(*player, key) : "";
            if (!name.empty()) setup.names[agent.at("index").integer(0, 1)] = name;
        }
    }
    return setup;
}

Answer answer_in(const JsonValue& frame, std::size_t lines_wanted) {
    Answer answer{.stderr_text = text_at(frame, "stderr")};
    const std::string output = text_at(frame, "stdout");
    for (std::string_view rest = output; !rest.empty() && answer.lines.size() < lines_wanted;) {
        rest.remove_prefix(answer.lines.emplace_back(rest.substr(0, rest.find_first_of("\r\n"))).size());
        rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1));
    }
    if (answer.lines.size() == lines_wanted) return answer;

    const auto error = frame.find("error");
    answer.status = error ? Status::Crash : Status::Timeout;
    answer.problem = "did not answer in time";
    if (error) {
        const std::string message = error->is_object() ? text_at(*error, "message") : text_at(frame, "error");
        answer.problem = "crashed: " + quote(message);
        answer.stderr_text += "\n" + message;
    }
    return answer;
}

const JsonValue& frame_of_seat(const std::vector<JsonValue>& frames, std::size_t first, int seat) {
    const JsonValue& frame = frames[first + seat];
    frame.at("agentId").integer(seat, seat);
    return frame;
}

// Some tools keep only the frames. The last has the scores too, unless the game ended before it could be drawn.
std::optional<std::array<int, 2>> scores_of_replay(const JsonValue& json, const JsonValue& last_frame) {
    const auto stated = json.find("scores");
    if (!stated || (stated->is_array() && stated->items().empty())) return scores_in_view(last_frame);
    const std::vector<JsonValue> scores = stated->items(2);
    return std::array{scores[0].integer(-1), scores[1].integer(-1)};
}

// What the site sends in place of a replay, and people save by mistake.
void reject_site_refusal(const JsonValue& json) {
    const std::string code = text_at(json, "code");
    const std::string message = text_at(json, "message");
    if (code.empty() && (message.empty() || !json.find("id"))) return;
    const std::string_view reason =
        code == "UNAUTHORIZED" ? "the game is private; save it from a browser that is logged in as one of its players"
                               : "check the game's id; the site also drops old games";
    json.fail(fmt::format("not a replay but CodinGame's refusal to send one, {}: {}",
                          quote(message.empty() ? code : message), reason));
}

void visit_wrappers(const JsonValue& json, const std::function<void(const JsonValue&)>& visit) {
    visit(json);
    if (json.is_array()) {
        for (const JsonValue& item : json.items()) visit_wrappers(item, visit);
    } else if (json.is_object() && !json.find("frames")) {
        for (const std::string& key : json.keys()) {
            if (const auto inner = json.find(key)) visit_wrappers(*inner, visit);
        }
    }
}

}  // namespace

std::optional<JsonValue> codingame_replay_in(const JsonValue& json) {
    if (json.is_object() && text_at(json, "format").starts_with("petri")) return std::nullopt;
    std::vector<JsonValue> replays;
    visit_wrappers(json, [&](const JsonValue& inner) {
        if (inner.is_object() && inner.find("frames")) replays.push_back(inner);
    });
    if (replays.size() > 1)
        json.fail(fmt::format("this holds {} replays; save each in a file of its own", replays.size()));
    if (!replays.empty()) return replays[0];
    visit_wrappers(json, [](const JsonValue& inner) {
        if (inner.is_object()) reject_site_refusal(inner);
        if (inner.is_object() && inner.find("view") && inner.find("agentId"))
            inner.fail("this is a replay's frame; save the whole response, which holds \"frames\"");
        if (inner.is_string() && inner.dump().find(R"(\"frames\")") != std::string::npos)
            inner.fail("the replay is here as a string; save the response itself");
    });
    return std::nullopt;
}

MatchLog parse_codingame_replay(const JsonValue& json) {
    const std::vector<JsonValue> frames = json.at("frames").items();
    const auto start = frames.empty() ? std::nullopt : start_in_view(frames[0]);
    if (!start) json.fail("this CodinGame replay is not of Cellularena: its first frame shows no such board");
    if (frames.size() > 1 + 2 * kLastTurn) json.at("frames").fail("too many: a game has at most 100 turns");

    RecordedGame game(*start, setup_of_replay(json, *start));
    MatchLog log = game.log();
    bool stocks_agree = true;
    for (std::size_t first = 1; first + 1 < frames.size(); first += 2) {
        game.play({answer_in(frame_of_seat(frames, first, 0), game.lines_wanted(0)),
                   answer_in(frame_of_seat(frames, first, 1), game.lines_wanted(1))});
        TurnRecord& turn = log.turns.emplace_back(game.log().turns.back());
        const auto stocks = stocks_in_view(frames[first + 1]).value_or(game.position().stocks);
        for (const int seat : kSeats) turn.players[seat].stock = stocks[seat];
        stocks_agree = stocks_agree && stocks == game.position().stocks;
    }
    if (!game.is_over() && stocks_agree) {
        json.fail(fmt::format("the replay is cut short: the game is not over after its {}",
                              count_of(std::ssize(log.turns), "turn")));
    }

    log.outcome = game.log().outcome.value_or(Outcome{});
    if (const auto scores = scores_of_replay(json, frames.back())) log.outcome->scores = *scores;
    return log;
}

}  // namespace petri
