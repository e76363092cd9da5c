#include "referee/games/cellularena/review/kind_ranking.h"

#include <algorithm>
#include <set>

namespace petri {
namespace {

// A forfeit loses a game that was, on the whole, even.
constexpr double kGainOfAGame = 2;

// The analyst would harvest to feed a new organism. A bot that does not gains little but the ground.
double part_of_a_spore_that_pays(const std::vector<ReviewedGame>& games) {
    constexpr double kHarvestsForTwoOrganisms = 2.5;
    constexpr double kPartWithNoHarvest = 1.0 / 3;
    double harvests = 0;
    for (const ReviewedGame& game : games) harvests += game.harvests;
    return std::clamp(harvests / static_cast<double>(games.size()) / kHarvestsForTwoOrganisms, kPartWithNoHarvest, 1.0);
}

KindTotal total_of(MistakeKind kind, const std::vector<ReviewedGame>& games,
                   const std::vector<PlacedMistake>& mistakes) {
    KindTotal total{kind};
    std::array<int, kProteins.size()> chances_by_protein{};
    for (std::size_t game = 0; game < games.size(); ++game) {
        for (const Chance& chance : games[game].review.chances) {
            if (chance.diagnosis.kind != kind) continue;
            total.share += chance.gain;
            ++total.chances;
            if (!total.best_chance || chance.gain > total.best_chance->gain) total.best_chance = {chance, game};
            if (const auto protein = chance.diagnosis.protein) ++chances_by_protein[static_cast<int>(*protein)];
        }
    }
    if (total.chances > 0 && (kind == MistakeKind::LateFirstSpore || kind == MistakeKind::MissedSpore))
        total.share *= part_of_a_spore_that_pays(games);
    const auto* const most = std::ranges::max_element(chances_by_protein);
    if (2 * *most > total.chances) total.protein = kProteins[most - chances_by_protein.begin()];

    std::set<std::size_t> games_with_mistakes;
    for (const PlacedMistake& mistake : mistakes) {
        if (mistake.diagnosis.kind != kind) continue;
        total.cost += mistake.cost;
        ++total.mistakes;
        if (kind == MistakeKind::Forfeit) total.share += kGainOfAGame * (1 + mistake.other_games);
        games_with_mistakes.insert(mistake.game);
    }
    total.games = static_cast<int>(games_with_mistakes.size());
    return total;
}

}  // namespace

std::vector<KindTotal> ranked_kinds(const std::vector<ReviewedGame>& games,
                                    const std::vector<PlacedMistake>& mistakes) {
    std::vector<KindTotal> kinds;
    double all = 0;
    for (std::size_t kind = 0; kind < kKindWords.size(); ++kind) {
        const KindTotal total = total_of(static_cast<MistakeKind>(kind), games, mistakes);
        all += total.share;
        if (total.chances + total.mistakes > 0) kinds.push_back(total);
    }
    for (KindTotal& total : kinds) total.share = all > 0 ? total.share / all : 0;
    std::ranges::stable_sort(kinds, std::greater(),
                             [](const KindTotal& total) { return std::pair(total.share, total.cost); });
    return kinds;
}

}  // namespace petri
