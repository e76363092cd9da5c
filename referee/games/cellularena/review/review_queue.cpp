#include "referee/games/cellularena/review/review_queue.h"

#include <algorithm>

#include "referee/process/cores.h"

namespace petri {

ReviewQueue::Job ReviewQueue::advance(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    if (const auto known = jobs_.find(name); known != jobs_.end()) return known->second;
    for (const auto& [other, job] : jobs_) {
        if (!job.is_finished) return {.waits_for = other};
    }
    std::erase_if(jobs_, [](const auto& entry) { return !entry.second.review; });
    worker_ = std::async(std::launch::async, [this, name] { work_on(name); });
    return jobs_[name];
}

void ReviewQueue::work_on(const std::string& name) {
    const auto note = [&](Job job) {
        const std::scoped_lock lock(mutex_);
        jobs_[name] = std::move(job);
    };
    try {
        Review review = review_games(*shelf_.whole(), {.me = name, .jobs = usable_cores()},
                                     [&](int done, int total) { note({.done = done, .total = total}); });
        note({.is_finished = true, .review = std::make_shared<Review>(std::move(review))});
    } catch (const std::exception& error) {
        note({.is_finished = true, .problem = error.what()});
    }
}

void ReviewQueue::forget_finished(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    if (const auto known = jobs_.find(name); known != jobs_.end() && known->second.is_finished) jobs_.erase(known);
}

std::shared_ptr<const Review> ReviewQueue::review_of(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    const auto known = jobs_.find(name);
    return known == jobs_.end() ? nullptr : known->second.review;
}

std::optional<ReviewedGame> ReviewQueue::reviewed(const ShelvedGame& game, int seat) const {
    const std::scoped_lock lock(mutex_);
    for (const auto& [name, job] : jobs_) {
        if (!job.review) continue;
        const auto found = std::ranges::find_if(job.review->games, [&](const ReviewedGame& one) {
            return one.game.file == game.file && one.game.stamp == game.stamp && one.seat == seat;
        });
        if (found != job.review->games.end()) return *found;
    }
    return std::nullopt;
}

}  // namespace petri
