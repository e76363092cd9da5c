#include <gtest/gtest.h>

#include "referee/runs/store/stored_games.h"
#include "referee/runs/store/stored_versions.h"
#include "tests/testing/error_of.h"
#include "tests/testing/scratch_folder.h"

namespace petri {
namespace {

class StoredRun : public testing::Test {
protected:
    StoredRun() {
        for (const int number : {0, 1, 2})
            put_version(store_, {number, std::to_string(number), "", BotProgram::Kind::Source});
    }

    bool add(GameResult game) { return add_game(store_, conditions_, game, KeptLogs::All); }

    std::vector<GameResult> games() const {
        std::vector<GameResult> all;
        for_each_game(store_, [&](GameResult game) { all.push_back(std::move(game)); });
        return all;
    }

    ScratchFolder scratch_;
    Store store_{scratch_.path(), RunKind::League, Store::Access::Make};
    int conditions_ = store_.use_conditions({5});
};

TEST_F(StoredRun, AGameOfThreeSeatsComesBackAsItWasAndCountsOnce) {
    GameResult game{.id = 77, .number = 4, .seed = INT64_MIN, .turns = 9, .ending = "flood"};
    game.seats = {{.version = 2, .score = 5},
                  {.score = -1, .status = Status::Crash, .problem = "fell"},
                  {.version = 1, .score = 5}};
    game.attributes = {{"depth", 2.5}, {"mood", "calm", 2}};
    game.rank_by_scores();
    EXPECT_TRUE(add(game));
    EXPECT_FALSE(add(game));

    ASSERT_EQ(games().size(), 1U);
    const GameResult read = games()[0];
    EXPECT_EQ(std::tie(read.id, read.seed, read.ending), std::tie(game.id, game.seed, game.ending));
    EXPECT_EQ((std::array{read.seats[0].rank, read.seats[1].rank, read.seats[2].rank}), (std::array{0, 2, 0}));
    EXPECT_EQ(read.forfeit_in_words(), "on turn 9 player 1 fell");
    EXPECT_EQ(read.measure("depth"), 2.5);
    EXPECT_EQ(std::get<std::string>(read.attributes.at(1).value), "calm");
}

TEST_F(StoredRun, AVersionsGamesGoWithTheirLogs) {
    for (const int version : {1, 2})
        add({.number = version, .seats = {{}, {version}}, .log = log_from([] { return "log"; })});
    const std::vector<GameResult> before = games();
    delete_games_of(store_, 1);
    ASSERT_EQ(games().size(), 1U);
    EXPECT_EQ(games()[0].number, 2);
    EXPECT_FALSE(exists(before[0].log_file));
    EXPECT_TRUE(exists(before[1].log_file));
}

TEST_F(StoredRun, NothingIsWrittenToAFileThatWasReplaced) {
    std::filesystem::copy_file(scratch_.path("league.db"), scratch_.path("copy"));
    std::filesystem::rename(scratch_.path("copy"), scratch_.path("league.db"));
    EXPECT_NE(error_of([&] { add({.seats = {{}, {1}}}); }).find("was moved, deleted or replaced"), std::string::npos);
}

TEST_F(StoredRun, AnyPathOfABotsFileIsKept) {
    const std::string path = "a\tb\n%41 é\xff%";
    put_file_notes(store_, 1, {{path, {FileNote::Role::Program, "digest"}}});
    EXPECT_EQ(read_versions(store_)[1].files.at(path).digest, "digest");
}

}  // namespace
}  // namespace petri
