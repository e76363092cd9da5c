#include "referee/league/planner.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "referee/league/admission.h"
#include "referee/league/stored_versions.h"
#include "referee/support/diagnostics.h"

namespace petri {

std::vector<Matchmaker::Candidate> candidates_of(const std::vector<Version>& versions) {
    constexpr double kOfNewest = 4;
    constexpr double kOfLevel = 0.3;  // and of the anchor: every rating's error includes the way to it
    constexpr double kOfAnyone = 0.02;
    constexpr double kEloOfALevel = 270;
    const Version* newest = newest_of(versions);
    std::vector<Matchmaker::Candidate> candidates;
    std::map<int, int> levels{{kLevelOfAnchor, kAnchor}};  // and their versions
    int last_of_users = kAnchor;
    for (const Version& version : versions) {
        Matchmaker::Candidate& candidate =
            candidates.emplace_back(Matchmaker::Candidate{!version.retired, 0, kOfLevel});
        if (version.is_users()) {
            candidate = {candidate.can_play, 1, &version == newest ? kOfNewest : kOfAnyone,
                         std::exchange(last_of_users, version.number)};
        } else {
            const auto nearest = *std::ranges::min_element(
                levels, {}, [&](const auto& level) { return std::abs(level.first - version.level); });
            candidate.likeness = nearest.second;
            candidate.lead = kEloOfALevel * (version.level - nearest.first);
            levels.emplace(version.level, version.number);
        }
        if (version.retired) candidate.interest = candidate.least_interest = 0;
    }
    return candidates;
}

std::int64_t pairs_between_fits(std::int64_t fewest_pairs_of_a_version) {
    return std::clamp<std::int64_t>(fewest_pairs_of_a_version / 8, 1, 64);
}

Planner::Planner(LeagueStore& store, int conditions, int claim)
    : store_(store), conditions_(conditions), claim_(claim), is_batch_(store.is_batch()) {
    catch_up();
}

bool Planner::can_play(int version) const {
    return version < std::ssize(versions_) && !versions_[version].retired && !left_out_.contains(version);
}

void Planner::leave_out(int version) {
    left_out_.insert(version);
    seen_changes_ = -1;
    needs_fit_ = true;
}

void Planner::give_up_orders() {
    store_.execute("UPDATE orders SET claim = ? WHERE claim = ?", kNobody, claim_);
    unfinished_.clear();
}

std::optional<PairOrder> Planner::next() {
    catch_up();
    if (needs_fit_ && !is_batch_) refit();
    std::optional<PairOrder> order;
    if (claim_ != kLent)
        order = adopt_order(store_, conditions_, claim_, [this](int version) { return can_play(version); });
    if (is_batch_) return order;
    if (!order) {
        const auto pairing = matchmaker_.best_pairing();
        if (!pairing) return std::nullopt;
        std::array<std::int64_t, 2> begun{pairs_[(*pairing)[0]], pairs_[(*pairing)[1]]};
        for (const auto& [pair, versions] : unfinished_) {
            for (const int side : {0, 1}) begun[side] += std::ranges::count(versions, (*pairing)[side]);
        }
        order = place_order(store_, conditions_, *pairing, std::ranges::min(begun), claim_);
    }
    unfinished_[order->pair] = order->versions;
    matchmaker_.expect(order->versions);
    return order;
}

void Planner::catch_up() {
    store_.read([&] {
        if (const std::int64_t changes = store_.number("PRAGMA data_version");
            std::exchange(seen_changes_, changes) != changes) {
            const std::vector<Version> before = std::exchange(versions_, read_versions(store_));
            needs_fit_ |= !std::ranges::equal(before, versions_, {}, &Version::retired, &Version::retired);
            pairs_.resize(versions_.size());
        }
        auto row = store_.query(
            "SELECT finished, pair, first, second, half_points1 FROM pairs WHERE finished > ? AND +conditions = ?",
            last_pair_, conditions_);
        while (row.executeStep()) {
            const std::array<int, 2> versions{row.getColumn(2), row.getColumn(3)};
            last_pair_ = row.getColumn(0).getInt64();
            unfinished_.erase(row.getColumn(1).getInt64());
            ++results_[versions].counts.at(row.getColumn(4).getInt());
            for (const int version : versions) ++pairs_.at(version);
            ++pairs_since_fit_;
        }
    });
    std::int64_t fewest = std::numeric_limits<std::int64_t>::max();
    for (const Version& version : versions_) {
        if (can_play(version.number)) fewest = std::min(fewest, pairs_[version.number]);
    }
    needs_fit_ |= pairs_since_fit_ >= pairs_between_fits(fewest);
}

void Planner::refit() {
    while (true) {
        std::vector<Matchmaker::Candidate> candidates = candidates_of(versions_);
        for (const int version : left_out_) {
            candidates[version].can_play = false;
            if (version != kAnchor) candidates[version].interest = candidates[version].least_interest = 0;
        }
        std::vector<Encounter> encounters;
        for (const auto& [versions, results] : results_) encounters.push_back({versions[0], versions[1], results});
        matchmaker_.refit(candidates, encounters);
        const std::optional<int> level = level_wanted();
        if (!level) break;
        log_info("Bringing in level " + std::to_string(*level));
        add_level(store_, *level);
        seen_changes_ = -1;
        catch_up();
    }
    for (const auto& [pair, versions] : unfinished_) matchmaker_.expect(versions);
    pairs_since_fit_ = 0;
    needs_fit_ = false;
}

// The levels come in from the anchor's outwards, until the newest version has one above it and one below. Each also
// helps to measure the way down to the anchor.
std::optional<int> Planner::level_wanted() const {
    constexpr int kPairsToJudge = 3;
    const Version* newest = newest_of(versions_);
    if (newest == nullptr || pairs_[newest->number] < kPairsToJudge) return std::nullopt;
    std::map<int, int> levels{{kLevelOfAnchor, kAnchor}};  // and their versions
    for (const Version& version : versions_) {
        if (version.level > 0) levels.emplace(version.level, version.number);
    }
    std::optional<int> below;
    std::optional<int> above;
    for (const auto& [level, version] : levels) {
        const bool is_weaker = matchmaker_.elo(version) < matchmaker_.elo(newest->number);
        if (is_weaker) below = level;
        if (!is_weaker && !above) above = level;
    }
    const int wanted = below ? *below + 1 : above.value() - 1;
    return wanted >= 1 && wanted <= kLevels && !levels.contains(wanted) ? std::optional(wanted) : std::nullopt;
}

}  // namespace petri
