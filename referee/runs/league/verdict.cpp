// Which earlier version looks best is partly luck, and may change. So there is a test against each, and the risk is
// shared out among them before they begin. Most goes to the games against the first that the newest meets, which the
// league chooses for being the best. A little goes to the ratings, which can also judge a rival that has retired.

#include "referee/runs/league/verdict.h"

#include <algorithm>
#include <functional>

namespace petri {
namespace {

constexpr double kShareOfFirstMet = 0.75;
constexpr double kShareOfOthersMet = 0.15;
constexpr double kShareOfRatings = 0.1;

class Judgement {
public:
    Judgement(const std::vector<Version>& versions, const LeagueResults& results, const Ladder& ladder, int newest)
        : results_(results), ladder_(ladder), newest_(newest), met_(results.earlier_opponents_of(newest)) {
        for (int version = 0; version < newest; ++version) {
            if (versions[version].is_users()) earlier_.push_back(version);
        }
        const int anchor = results.anchor_among(versions);
        if (earlier_.empty()) earlier_ = {anchor};
        std::erase_if(met_, [&](int version) { return !std::ranges::binary_search(earlier_, version); });
        const auto standing = [&](int version) {
            const std::optional<Rating> rating = ladder.lead(version, anchor);
            return std::tuple(rating ? rating->elo : -INFINITY, !versions[version].retired, version);
        };
        rated_best_ = std::ranges::max(earlier_, {}, standing);
    }

    int last() const { return earlier_.back(); }

    // The question passes to another rival only once that is ahead by more than a standard error.
    int best() const {
        const auto is_as_good = [&](int version) {
            const std::optional<Rating> behind = ladder_.lead(rated_best_, version);
            return behind && behind->elo <= behind->error.value() / kDeviationsFor95;
        };
        const auto first = std::ranges::find_if(met_, is_as_good);
        return first != met_.end() ? *first : rated_best_;
    }

    Comparison compared_with(int rival, double risk) const {
        // 1/2 + 1/6 + 1/12 + ... is 1.
        const auto before = static_cast<double>(std::ranges::find(met_, rival) - met_.begin());
        const double share = before == 0 ? kShareOfFirstMet : kShareOfOthersMet / (before * (before + 1));
        Comparison comparison{.rival = rival,
                              .is_rated_best = rival == rated_best_,
                              .head_to_head = results_.between(newest_, rival),
                              .risk = share * risk};
        const std::optional<Rating> rated = ladder_.lead(newest_, rival);
        if (!rated) return comparison;
        const SureLead direct = sure_lead(comparison.head_to_head, comparison.risk);
        const SureLead indirect = sure_lead(*rated, kShareOfRatings * risk / static_cast<double>(earlier_.size()));
        // Where styles clash, the ratings can be at odds with the two's own games, and those decide.
        const bool agree = direct.least <= rated->elo && rated->elo <= direct.most;
        comparison.lead =
            agree ? SureLead{std::max(direct.least, indirect.least), std::min(direct.most, indirect.most)} : direct;
        comparison.elo = std::clamp(rated->elo, direct.least, direct.most);
        return comparison;
    }

private:
    const LeagueResults& results_;
    const Ladder& ladder_;
    int newest_;
    std::vector<int> earlier_;  // the user's, or else the anchor
    std::vector<int> met_;      // those of them that it has met, in that order
    int rated_best_ = kAnchor;
};

}  // namespace

// The lead as it looks now, unless that is so near 0 that no number of games would do.
std::optional<Comparison::Outlook> Comparison::outlook() const {
    constexpr double kLargestToSeek = 100;
    constexpr std::int64_t kFewestPairs = 5;
    if (lead.strength() != Strength::CannotTell) return std::nullopt;
    const double sought = std::max(std::abs(elo.value_or(0)), std::min(kLargestToSeek, (lead.most - lead.least) / 4));
    const std::int64_t pairs = pairs_to_show(sought, head_to_head, risk) - head_to_head.pairs();
    return Outlook{sought, 2 * std::max(pairs, kFewestPairs)};
}

std::optional<LeagueVerdict> verdict_of(const std::vector<Version>& versions, const LeagueResults& results,
                                        const Ladder& ladder, double risk) {
    const Version* newest = newest_of(versions);
    if (newest == nullptr) return std::nullopt;
    if (std::all_of(versions.data(), newest, std::mem_fn(&Version::is_removed))) return std::nullopt;
    const Judgement judgement(versions, results, ladder, newest->number);
    LeagueVerdict verdict{newest->number, judgement.compared_with(judgement.best(), risk)};
    if (judgement.last() != verdict.with_best.rival)
        verdict.with_last = judgement.compared_with(judgement.last(), risk);
    return verdict;
}

}  // namespace petri
