// The error rates with three and four seats, by simulation.

#include <gtest/gtest.h>

#include <random>

#include "referee/games/referees.h"
#include "referee/runs/tournament/standings.h"
#include "referee/statistics/sure_lead.h"

namespace petri {
namespace {

// A seed favours some seats, as a map does. Finishing orders follow Plackett and Luce otherwise, so that two bots' Elo
// gives how often one is above the other, whoever else plays.
class SimulatedTournament {
public:
    SimulatedTournament(int players, std::vector<double> elos, std::uint64_t seed, double luck_of_seats,
                        std::optional<Sprt> sprt = {})
        : elos_(std::move(elos)),
          luck_of_seats_(luck_of_seats),
          random_(seed),
          standings_(*referee_,
                     {.bots = std::vector<Version>(elos_.size()), .conditions = {.players = players}, .sprt = sprt}) {}

    const Standings& play(int rounds) {
        for (const std::int64_t end = next_ + schedule_.games_in(rounds); next_ < end && !standings_.verdict();) {
            std::array<double, kMostPlayers> luck{};
            for (double& of_seat : luck) of_seat = luck_of_seats_ * std::normal_distribution()(random_);
            std::vector<GameResult> sample(schedule_.games_in_a_sample());
            for (GameResult& game : sample) {
                game.number = next_++;
                for (const int bot : schedule_.seats_of(game.number)) {
                    const double logits = elos_[bot] / kEloPerLogit + luck[game.seats.size()] +
                                          std::extreme_value_distribution()(random_);
                    game.seats.push_back({.version = bot, .score = static_cast<int>(1e6 * logits)});
                }
                game.rank_by_scores();
            }
            standings_.add_sample(sample);
        }
        return standings_;
    }

private:
    std::shared_ptr<const Referee> referee_ = referee_for({.command = "never run"});
    std::vector<double> elos_;
    double luck_of_seats_;
    std::mt19937_64 random_;
    Standings standings_;
    Schedule schedule_{standings_.settings()};
    std::int64_t next_ = 0;
};

}  // namespace

// Over 300 trials, a true rate of 5% falls within 3.3 points of that 99 times in 100.
TEST(MorePlayers, AnSprtIsWrongOneTimeInTwentyAtEitherBound) {
    for (const auto& [players, elo] : {std::pair(3, 0.0), std::pair(4, 80.0)}) {
        int wrong = 0;
        for (int trial = 0; trial < 300; ++trial) {
            SimulatedTournament tournament(players, {elo, 0}, trial, 0, Sprt{0, 80});
            wrong += tournament.play(1000).verdict() != (elo == 0 ? Hypothesis::H0 : Hypothesis::H1) ? 1 : 0;
        }
        EXPECT_LE(wrong / 300.0, 0.083) << players;
        EXPECT_GT(wrong, 0) << players;
    }
}

TEST(MorePlayers, EqualBotsAreToldApartAtMostOneTimeInTwentyThoughSeedsFavourSeats) {
    for (const int players : {3, 4}) {
        int at_the_end = 0;
        int at_any_look = 0;
        for (int trial = 0; trial < 300; ++trial) {
            SimulatedTournament tournament(players, {0, 0}, trial, 1.5);
            bool was_told = false;
            for (int look = 0; look < 3; ++look)
                was_told |= sure_lead(tournament.play(10).pairings()[0].evidence, kUsualRisk).strength() !=
                            Strength::CannotTell;
            at_any_look += was_told ? 1 : 0;
            at_the_end +=
                estimate_elo(tournament.play(0).pairings()[0].evidence).verdict != Strength::CannotTell ? 1 : 0;
        }
        EXPECT_NEAR(at_the_end / 300.0, 0.05, 0.033) << players;
        EXPECT_LE(at_any_look / 300.0, 0.05) << players;
    }
}

TEST(MorePlayers, AtMixedTablesTheErrorsCoverTheTruthAtLeastNineteenTimesInTwenty) {
    for (const std::vector<double>& truth : {std::vector{90.0, 0.0, -90.0}, {90.0, 30.0, -20.0, -100.0}}) {
        int rankings = 0;
        int pairings = 0;
        for (int trial = 0; trial < 300; ++trial) {
            SimulatedTournament tournament(static_cast<int>(3 + trial % (truth.size() - 2)), truth, trial, 0);
            const Standings& standings = tournament.play(40);
            const Standings::Ranked ranked = std::ranges::min(standings.ranking(), {}, &Standings::Ranked::bot);
            rankings += std::abs(ranked.rating.elo - truth[0]) <= ranked.rating.error.value() ? 1 : 0;
            const EloEstimate lead = estimate_elo(standings.pairings()[0].evidence);
            pairings += std::abs(lead.elo.value() - truth[0] + truth[1]) <= lead.error.value() ? 1 : 0;
        }
        EXPECT_GE(rankings / 300.0, 0.917);
        EXPECT_NEAR(pairings / 300.0, 0.95, 0.033);
    }
}

}  // namespace petri
