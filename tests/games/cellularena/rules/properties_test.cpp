#include <random>
#include <set>
#include <sstream>

#include "referee/games/cellularena/rules/map_file.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/games/cellularena/rules/position.h"
#include "referee/games/cellularena/rules/recorded_game.h"
#include "referee/support/error.h"
#include "shared/protocol/command_writer.h"
#include "shared/protocol/turn_input.h"
#include "tests/testing/property.h"

namespace petri {
namespace {

// Commands from its own organs to anywhere, legal or not.
Answer wild_answer(const RecordedGame& game, int seat, std::mt19937& random) {
    const Board& board = game.position().board;
    std::vector<int> ids;
    for (const Cell& cell : board) {
        if (cell.is_organ_of(seat)) ids.push_back(cell.organ.id);
    }
    Answer answer;
    for (int i = 0; i < game.lines_wanted(seat); ++i) {
        const int id = ids[random() % ids.size()];
        const Coord target{static_cast<int>(random() % board.width()), static_cast<int>(random() % board.height())};
        const OrganType type = kOrganTypes[random() % 5];
        answer.lines.push_back(to_text(type == OrganType::Root
                                           ? Command::spore(id, target)
                                           : Command::grow(id, target, type, kDirections[random() % 4])));
    }
    return answer;
}

RecordedGame wild_game(std::int64_t seed, int turns) {
    RecordedGame game(generate_map(seed, kFullLeague), {});
    for (const int seat : kSeats) game.give(seat, {{20, 20, 20, 20}});
    std::mt19937 random(seed);
    while (turns-- > 0 && !game.is_over()) game.play({wild_answer(game, 0, random), wild_answer(game, 1, random)});
    return game;
}

}  // namespace

TEST(MapProperties, BothSidesAreMirrorImages) {
    expect_property([](std::int64_t seed) {
        const Board board = generate_map(seed, kFullLeague).board;
        const bool flipped = find_organ(board, 1)->y != find_organ(board, 2)->y;
        for (const Coord cell : board.cells()) {
            const Cell& twin = board[{board.width() - 1 - cell.x, flipped ? board.height() - 1 - cell.y : cell.y}];
            RC_ASSERT(twin.content == board[cell].content && twin.protein == board[cell].protein);
        }
        RC_ASSERT(board.width() == 2 * board.height());
    });
}

TEST(RuleProperties, OrgansStayTreesWithDistinctIdsAndNoStockGoesNegative) {
    expect_property([](std::int64_t seed) {
        const Position position = wild_game(seed, 25).position();
        std::set<int> ids;
        for (const Coord cell : position.board.cells()) {
            const Organ& organ = position.board[cell].organ;
            if (!position.board[cell].is_organ()) continue;
            RC_ASSERT(ids.insert(organ.id).second && organ.id < position.next_id);
            if (organ.type == OrganType::Root) continue;
            const auto parent = find_organ(position.board, organ.parent_id);
            RC_ASSERT(parent && manhattan(*parent, cell) == 1 &&
                      position.board[*parent].organ.root_id == organ.root_id);
        }
        for (const Stock& stock : position.stocks) RC_ASSERT(stock.covers({}));
    });
}

TEST(ParserProperties, APositionSurvivesAMapFileAndTheProtocol) {
    expect_property([](std::int64_t seed) {
        const RecordedGame game = wild_game(seed, static_cast<int>(seed & 15));
        RC_PRE(!game.is_over());
        const Position& position = game.position();
        const Position read = parse_map(map_text(position), "map");
        RC_ASSERT(turn_text(read, 0) == turn_text(position, 0));
        RC_ASSERT(read.turn == position.turn && read.next_id == position.next_id);

        // Seat 1 is the one whose owners the protocol numbers as the referee does.
        std::istringstream sent(size_text(position.board) + turn_text(position, 1));
        TurnInput input;
        RC_ASSERT(read_turn(sent, input));
        RC_ASSERT(turn_text({input.board, input.stocks}, 1) == turn_text(position, 1));
    });
}

TEST(ParserProperties, ADamagedMapIsReadOrRefusedWithItsName) {
    expect_property([](std::int64_t seed, std::uint16_t place, char replacement) {
        std::string text = map_text(wild_game(seed, 3).position());
        text[place % text.size()] = replacement;
        try {
            RC_ASSERT(count_roots(parse_map(text, "map").board, 1) > 0);
        } catch (const Error& error) {
            RC_ASSERT(std::string(error.what()).starts_with("map: line "));
        }
    });
}

}  // namespace petri
