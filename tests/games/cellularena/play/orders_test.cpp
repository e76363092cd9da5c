#include "referee/games/cellularena/play/orders.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "referee/games/cellularena/rules/map_file.h"
#include "shared/protocol/command_writer.h"

namespace petri {

// Every command on offer, with its problem or else its effect. A site with none is named by its obstacle.
std::map<std::string, std::string> offered_on(const std::string& map, const std::vector<std::string>& given = {}) {
    const Position position = parse_map(map, "map");
    std::map<std::string, std::string> offered;
    for (const Site& site : sites_for(position, 0, judge_orders(position, 0, parse_move(given)))) {
        if (site.options.empty()) offered[site.obstacle];
        for (const auto& [command, problem, effect] : site.options)
            offered[to_text(command)] = problem.empty() ? effect : problem;
    }
    return offered;
}

TEST(Orders, AFreeNeighbourIsOfferedEveryOrganFacingEveryWay) {
    const auto offered = offered_on("#X.A\n##Y#\nstock 0: 0 1 1 1");
    EXPECT_EQ(offered.size(), 1 + 3 * 4 + 2);
    EXPECT_EQ(offered.at("GROW 1 2 0 BASIC N"), "needs 1 A");
    EXPECT_EQ(offered.at("GROW 1 2 0 HARVESTER E"), "harvests A");
    EXPECT_EQ(offered.at("GROW 1 2 0 HARVESTER S"), "");
    EXPECT_EQ(offered.at("GROW 1 2 0 TENTACLE S"), "strikes organ 2");
    EXPECT_TRUE(offered.contains("(0, 0) is a wall"));
}

TEST(Orders, ASporerReachesEachFreeCellOfItsLineThatNoTentacleGuards) {
    const auto offered = offered_on(
        "Xx.A..#.\n####yY##\nstock 0: 1 1 1 1\n"
        "organ 1,0 SPORER E id 7\norgan 4,1 TENTACLE N");
    std::set<std::string> spores;
    for (const auto& [command, remark] : offered) {
        if (command.starts_with("SPORE")) spores.insert(command + remark);
    }
    EXPECT_EQ(spores, (std::set<std::string>{"SPORE 7 2 0", "SPORE 7 3 0", "SPORE 7 5 0"}));
    EXPECT_TRUE(offered.contains("an enemy tentacle faces (4, 0)"));
}

TEST(Orders, AnOrderSpendsForOtherOrganismsButCanBeReplacedForItsOwnOrItsCell) {
    const auto offered = offered_on(".X.X.#Y\nstock 0: 1 0 0 0", {"GROW 1 2 0 BASIC"});
    EXPECT_EQ(offered.at("GROW 3 4 0 BASIC N"), "needs 1 A");
    EXPECT_EQ(offered.at("GROW 1 0 0 BASIC N"), "");
    EXPECT_EQ(offered.at("GROW 3 2 0 BASIC N"), "");
}

TEST(Orders, ADistantTargetIsShownWhereItWillGrowAndASkippedOneWithItsReason) {
    const auto [orders, stock_left] =
        judge_orders(parse_map("X....Y", "map"), 0, parse_move({"WAIT", "GROW 1 4 0 BASIC", "GROW 1 1 0 BASIC"}));
    ASSERT_EQ(orders.size(), 2);
    EXPECT_EQ(orders[0].growth.value().target, (Coord{1, 0}));
    EXPECT_EQ(orders[1].problem, "organism 1 has already acted this turn");
    EXPECT_EQ(stock_left[Protein::A], 9);
}

}  // namespace petri
