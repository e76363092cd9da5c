#include "referee/runs/league/league_results.h"

#include <algorithm>

namespace petri {

const Version* newest_of(const std::vector<Version>& versions) {
    const auto newest = std::find_if(versions.rbegin(), versions.rend(),
                                     [](const Version& version) { return version.is_users() && !version.retired; });
    return newest != versions.rend() ? &*newest : nullptr;
}

void LeagueResults::add(std::int64_t pair, Pairing versions, int half_points) {
    Meetings& meetings = meetings_.try_emplace(versions, pair, none_).first->second;
    meetings.first_pair = std::min(meetings.first_pair, pair);
    ++meetings.results.counts.at(half_points);
    careers_.resize(std::max<std::size_t>(careers_.size(), versions[1] + 1));
    for (const int version : versions) {
        if (Career& career = careers_.at(version); career.pairs++ == 0) career.pairs_before = pairs_;
    }
    careers_[versions[0]].half_points += half_points;
    careers_[versions[1]].half_points += half_points_in_a_pair() - half_points;
    ++pairs_;
}

bool LeagueResults::has_lost_or_won_all(int version) const {
    return pairs_of(version) > 0 && careers_[version].half_points % (half_points_in_a_pair() * pairs_of(version)) == 0;
}

std::int64_t LeagueResults::pairs_of(int version) const {
    return version < std::ssize(careers_) ? careers_[version].pairs : 0;
}

std::int64_t LeagueResults::pairs_since_first_of(int version) const {
    return pairs_of(version) > 0 ? pairs_ - careers_[version].pairs_before : 0;
}

int LeagueResults::anchor_among(const std::vector<Version>& versions) const {
    const auto is_anchor = [&](const Version& version) {
        return pairs_of(version.number) > 0 || (!version.is_users() && !version.is_removed);
    };
    const auto found = std::ranges::find_if(versions, is_anchor);
    return found != versions.end() ? found->number : kAnchor;
}

Pentanomial LeagueResults::between(int version, int other) const {
    const auto found = meetings_.find({std::min(version, other), std::max(version, other)});
    Pentanomial results = found != meetings_.end() ? found->second.results : none_;
    if (version > other) std::ranges::reverse(results.counts);
    return results;
}

std::vector<Encounter> LeagueResults::encounters() const {
    std::vector<Encounter> all;
    all.reserve(meetings_.size());
    for (const auto& [versions, meetings] : meetings_) all.push_back({versions[0], versions[1], meetings.results});
    return all;
}

std::vector<int> LeagueResults::earlier_opponents_of(int version) const {
    std::vector<int> opponents;
    for (int other = 0; other < version; ++other) {
        if (meetings_.contains({other, version})) opponents.push_back(other);
    }
    std::ranges::sort(opponents, {}, [&](int other) { return meetings_.at({other, version}).first_pair; });
    return opponents;
}

}  // namespace petri
