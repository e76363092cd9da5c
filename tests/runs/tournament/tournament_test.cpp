#include <gtest/gtest.h>

#include <set>

#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/runs/tournament/stored_tournament.h"
#include "referee/support/text_file.h"
#include "referee/view/reports/report.h"
#include "tests/testing/error_of.h"
#include "tests/testing/scratch_folder.h"

namespace petri {
namespace {

TournamentSettings settings_for(int bots, std::optional<Sprt> sprt = {}) {
    TournamentSettings settings{.conditions = {5}, .sprt = sprt};
    for (const char name : std::string_view("abc").substr(0, bots))
        settings.bots.push_back({name - 'a', {name}, {name}});
    return settings;
}

// One letter a game, for the pairing's first bot: Won, Drawn, Lost, or - for one not played.
Standings standings_with(const TournamentSettings& settings, std::string_view results) {
    const Schedule schedule(settings);
    StoredTournament tournament{settings};
    for (int number = 0; number < std::ssize(results); ++number) {
        if (results[number] == '-') continue;
        GameResult& game = tournament.games[number] = {
            .number = number, .seed = schedule.seed_of(number), .turns = 9, .answers = number};
        game.attributes = {{"width", 16.0}, {"height", 8.0}, {"walls", 15.6}};
        for (const int version : schedule.seats_of(number)) game.seats.push_back({.version = version, .score = 1});
        game.seats[game.seat_of_side(0)].score = static_cast<int>(std::string_view("LDW").find(results[number]));
        game.rank_by_scores();
    }
    return std::move(tournament).standings(cellularena());
}

StoredTournament stored_in(const std::string& folder) {
    std::deque<Store> parts;
    parts.emplace_back(folder);
    return read_tournament(parts);
}

class ReleasedTournament : public testing::Test {
protected:
    ReleasedTournament() { scratch_.write("tournament.json", read_text(fixture_ + "/tournament.json", kMegabyte)); }

    StoredTournament with_games(const std::string& text) const {
        scratch_.write("games.tsv", text);
        return stored_in(scratch_.path());
    }

    ScratchFolder scratch_;
    std::string fixture_ = PETRI_SOURCE_DIR "/tests/fixtures/tournament-v1";
    std::string games_ = read_text(fixture_ + "/games.tsv", kMegabyte);
};

TEST(Schedule, EveryPairingPlaysEachSeedFromBothSeats) {
    const Schedule schedule(settings_for(3));
    std::set<std::pair<std::int64_t, std::vector<int>>> games;
    std::set<std::int64_t> seeds;
    for (int game = 0; game < schedule.games_in(4); ++game) {
        games.emplace(schedule.seed_of(game), schedule.seats_of(game));
        seeds.insert(schedule.seed_of(game));
    }
    EXPECT_EQ(games.size(), 24U);
    EXPECT_EQ(seeds.size(), 4U);
    EXPECT_NE(map_seed(1, 1), map_seed(2, 0));
}

TEST(Schedule, ShardsShareOutEveryGameOnce) {
    std::multiset<std::int64_t> games;
    for (const int number : {1, 2, 3}) {
        TournamentSettings settings = settings_for(3);
        settings.shard = {number, 3};
        const Schedule schedule(settings);
        const std::size_t before = games.size();
        for (auto game = schedule.in_shard_from(0); game < 42; game = schedule.in_shard_from(game + 1))
            games.insert(game);
        EXPECT_EQ(games.size() - before, schedule.games_of_shard_in(7));
    }
    EXPECT_EQ(games.size(), 42U);
    EXPECT_EQ(std::set(games.begin(), games.end()).size(), 42U);
}

TEST(Standings, CountWholePairsOnly) {
    const Standings standings = standings_with(settings_for(2), "WWLDW--WLLWL");
    const PairingStandings& pairing = standings.pairings()[0];
    EXPECT_EQ(standings.games(), 8);
    EXPECT_EQ(pairing.pentanomial.in_five(), (std::array<std::int64_t, 5>{1, 1, 1, 0, 1}));
    EXPECT_EQ(pairing.double_losses.first.at(0).number, 8);
    EXPECT_EQ(pairing.breakdowns[0].rows.at(0).tally.wins(), 2);
    EXPECT_EQ(pairing.breakdowns[2].rows.begin()->second.label, "12% to 24%");
}

TEST(Standings, TheTestStopsAtAGapAndAtItsVerdict) {
    const TournamentSettings settings = settings_for(2, Sprt{0, 100});
    const std::string wins(200, 'W');
    EXPECT_FALSE(standings_with(settings, "WW-W" + wins).verdict());
    const Standings decided = standings_with(settings, wins + std::string(900, 'L'));
    EXPECT_EQ(decided.verdict(), Hypothesis::H1);
    EXPECT_EQ(decided.games(), 24);  // each pair won adds ln(0.64 / 0.5) = 0.247
}

TEST(Standings, KeepABoundedHistoryAndBoundedExamples) {
    const Standings standings = standings_with(settings_for(2), std::string(5000, 'L'));
    EXPECT_LT(standings.pairings()[0].history.size(), 400U);
    EXPECT_EQ(standings.pairings()[0].double_losses.count, 2500);
    EXPECT_EQ(standings.pairings()[0].double_losses.first.size(), Examples::kKept);
}

TEST(Report, SaysInWordsWhatHasNoNumber) {
    for (const auto& [results, words] :
         {std::pair("WWWW", "won every game"), std::pair("DDDD", "every pair ended alike"),
          std::pair("WD", "one pair is too few")}) {
        const std::string text = report_text(standings_with(settings_for(2, Sprt{0, 5}), results));
        EXPECT_NE(text.find(words), std::string::npos) << text;
        EXPECT_EQ(text.find("nan"), std::string::npos) << text;
    }
}

TEST(Report, GivesTheResultFirstAndOnlyBreakdownsWithGamesEnough) {
    const std::string few = report_text(standings_with(settings_for(2), std::string(58, 'W')));
    EXPECT_TRUE(few.starts_with("a against b\n  100.0% (+58 =0 -0)")) << few;
    EXPECT_EQ(few.find("Score of"), std::string::npos) << few;
    const std::string enough = report_text(standings_with(settings_for(2), std::string(60, 'W')));
    EXPECT_NE(enough.find("player 1"), std::string::npos) << enough;
    EXPECT_EQ(enough.find("16 x 8"), std::string::npos) << "one row compares nothing:\n" << enough;
}

TEST_F(ReleasedTournament, CutAtAnyByteItKeepsTheWholeGames) {
    const std::size_t end = games_.size() - 1;
    for (std::size_t kept = games_.rfind('\n', end - 1); kept <= end; ++kept)
        EXPECT_EQ(with_games(games_.substr(0, kept)).games.size(), kept == end ? 12U : 11U);
}

TEST_F(ReleasedTournament, AChangedHeadingIsNamed) {
    games_.insert(games_.find('\n'), "\tnotes");
    EXPECT_NE(error_of([&] { with_games(games_); }).find("line 1: this is not the heading"), std::string::npos);
}

TEST_F(ReleasedTournament, DamageBeforeTheLastLineIsAnError) {
    games_.insert(games_.find('\n'), "\nx");
    EXPECT_EQ(error_of([&] { with_games(games_); }),
              scratch_.path("games.tsv") + ": line 2: the column game cannot be 'x'");
}

TEST_F(ReleasedTournament, Version1OpensWhole) {
    const StoredTournament stored = stored_in(fixture_);
    const Standings standings = StoredTournament(stored).standings(cellularena());
    EXPECT_EQ(standings.games(), 12);
    EXPECT_EQ(standings.name(2), "false");
    EXPECT_EQ(standings.pairings()[1].forfeits[1], 4);
    EXPECT_EQ(stored.settings.seed, -3);
    EXPECT_EQ(stored.games.at(3).forfeit_in_words(), "on turn 1 player 0 exited with code 1");
}

}  // namespace
}  // namespace petri
