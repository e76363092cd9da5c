#include "referee/runs/league/pair_chooser.h"

#include <algorithm>
#include <utility>

#include "referee/runs/league/verdict.h"

namespace petri {
namespace {

constexpr std::int64_t kPairsToPlace = 60;
// A question leaves only a few pairs to the rest of the table at first, and every other one if it is slow to settle.
constexpr std::int64_t kAskedBetweenOthers = 15;
constexpr std::int64_t kPairsOfAnUrgentQuestion = 150;
constexpr std::int64_t kPairsToRate = 5;

}  // namespace

bool PairChooser::can_play(int version) const {
    return version < std::ssize(versions_) && !versions_[version].retired && !left_out_.contains(version);
}

void PairChooser::set_versions(std::vector<Version> versions) {
    if (!std::ranges::equal(versions, versions_, {}, &Version::retired, &Version::retired)) pairs_until_fit_ = 0;
    versions_ = std::move(versions);
}

void PairChooser::leave_out(int version) {
    left_out_.insert(version);
    pairs_until_fit_ = 0;
}

void PairChooser::begin(std::int64_t pair, Pairing versions) {
    unfinished_[pair] = versions;
    if (pairs_until_fit_ > 0) matchmaker_.expect(versions);
}

void PairChooser::finish(std::int64_t pair, Pairing versions, int half_points) {
    unfinished_.erase(pair);
    results_.add(pair, versions, half_points);
    --pairs_until_fit_;
}

// The levels come in from the anchor's outwards, until the newest version has one above it and one below. Each also
// helps to measure the way down to the anchor.
std::optional<int> PairChooser::level_wanted() {
    constexpr int kPairsToJudge = 3;
    const Version* newest = newest_of(versions_);
    if (yardsticks_.levels == 0 || newest == nullptr || results_.pairs_of(newest->number) < kPairsToJudge)
        return std::nullopt;
    fit_if_stale();
    std::map<int, int> levels{{yardsticks_.level_of_anchor, kAnchor}};  // and their versions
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
    return wanted >= 1 && wanted <= yardsticks_.levels && !levels.contains(wanted) ? std::optional(wanted)
                                                                                   : std::nullopt;
}

std::optional<Pairing> PairChooser::next() {
    fit_if_stale();
    if (question_ && is_questions_turn()) return question_;
    const Version* newest = newest_of(versions_);
    const bool places_newest = newest != nullptr && !question_ && is_table_ready_ && is_turn_to_place(newest->number);
    const auto placing = places_newest ? matchmaker_.best_pairing_for(newest->number) : std::nullopt;
    return placing ? placing : matchmaker_.best_pairing();
}

// It has three pairs in four, until it has met others often enough. The rest join those others to the anchor.
bool PairChooser::is_turn_to_place(int newest) const {
    const std::int64_t own = results_.pairs_of(newest) + std::ranges::count_if(unfinished_, [&](const auto& pair) {
                                 return std::ranges::count(pair.second, newest) > 0;
                             });
    const std::int64_t all = results_.pairs_since_first_of(newest) + std::ssize(unfinished_);
    const std::vector<int> met = results_.earlier_opponents_of(newest);
    const std::int64_t of_question = met.empty() ? 0 : results_.between(newest, met[0]).pairs();
    return own - of_question < kPairsToPlace && 4 * (own - of_question) <= 3 * (all - of_question);
}

// A first version's rival is only the anchor, and its user would rather know its level.
bool PairChooser::is_questions_turn() const {
    const auto [rival, newest] = question_.value();
    const std::int64_t asked =
        results_.between(newest, rival).pairs() +
        std::ranges::count_if(unfinished_, [&](const auto& pair) { return pair.second == question_; });
    const std::int64_t others = results_.pairs_since_first_of(newest) + std::ssize(unfinished_) - asked;
    if (!is_table_ready_ || !versions_[rival].is_users()) return asked <= others;
    return asked < std::min(kAskedBetweenOthers * (others + 1), kPairsOfAnUrgentQuestion + others);
}

// Often while a version is new, since a pair then moves it far.
void PairChooser::fit_if_stale() {
    if (pairs_until_fit_ > 0) return;
    matchmaker_.refit(candidates(), results_.encounters());
    for (const auto& [pair, versions] : unfinished_) matchmaker_.expect(versions);
    find_question();
    pairs_until_fit_ = 64;
    for (const Version& version : versions_) {
        if (can_play(version.number) && version.is_users())
            pairs_until_fit_ = std::min(pairs_until_fit_, 1 + results_.pairs_of(version.number) / 8);
    }
}

// The newest matters most, and then those near the top.
std::vector<Matchmaker::Candidate> PairChooser::candidates() const {
    constexpr double kOfNewest = 4;
    constexpr double kOfLevel = 0.3;  // and of the anchor: every rating's error includes the way to it
    constexpr double kOfAnyone = 0.02;
    const Version* newest = newest_of(versions_);
    std::vector<Matchmaker::Candidate> candidates;
    std::map<int, int> levels{{yardsticks_.level_of_anchor, kAnchor}};  // and their versions
    int last_of_users = kAnchor;
    for (const Version& version : versions_) {
        Matchmaker::Candidate& candidate =
            candidates.emplace_back(Matchmaker::Candidate{can_play(version.number), 0, kOfLevel});
        if (version.is_users()) {
            candidate = {candidate.can_play, 1, &version == newest ? kOfNewest : kOfAnyone,
                         std::exchange(last_of_users, version.number)};
        } else if (!version.is_removed) {
            const auto nearest = *std::ranges::min_element(
                levels, {}, [&](const auto& level) { return std::abs(level.first - version.level); });
            candidate.likeness = nearest.second;
            candidate.lead = yardsticks_.elo_of_a_level * (version.level - nearest.first);
            levels.emplace(version.level, version.number);
        }
        // Further games would only push such a rating further out.
        const bool is_off_the_scale = &version != newest && results_.pairs_of(version.number) >= 2 * kPairsToRate &&
                                      results_.has_lost_or_won_all(version.number);
        if ((!candidate.can_play || is_off_the_scale) && version.number != kAnchor)
            candidate.interest = candidate.least_interest = 0;
    }
    return candidates;
}

// It plays on a little past the verdict, so that the next few games do not take that back.
void PairChooser::find_question() {
    constexpr double kRiskOnceSettled = kUsualRisk / 4;
    const Ladder ladder(static_cast<int>(versions_.size()), results_.encounters());
    const std::optional<LeagueVerdict> verdict = verdict_of(versions_, results_, ladder, kRiskOnceSettled);
    question_.reset();
    if (!verdict || !can_play(verdict->newest)) return;
    for (const std::optional<Comparison>& comparison : {verdict->with_last, std::optional(verdict->with_best)}) {
        if (comparison && can_play(comparison->rival) && comparison->lead.strength() == Strength::CannotTell)
            question_ = {comparison->rival, verdict->newest};
    }
    is_table_ready_ = std::ranges::all_of(versions_, [&](const Version& version) {
        const int number = version.number;
        return !version.is_users() || !can_play(number) || number == verdict->newest ||
               (results_.pairs_of(number) >= kPairsToRate && ladder.lead(number, results_.anchor_among(versions_)));
    });
}

}  // namespace petri
