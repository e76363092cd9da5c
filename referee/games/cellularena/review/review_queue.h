#pragma once

#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "referee/games/cellularena/review/live_shelf.h"
#include "referee/games/cellularena/review/review.h"

namespace petri {

// Reviews that run while their pages wait, one at a time. Any thread may ask.
class ReviewQueue {
public:
    struct Job {
        bool is_finished = false;
        int done = 0;
        int total = 0;        // 0 while the games are being listed
        std::string problem;  // why it failed
        std::shared_ptr<const Review> review;
        std::string waits_for;  // the bot whose review must finish first
    };

    explicit ReviewQueue(LiveShelf& shelf) : shelf_(shelf) {}

    // Begins the review of a bot if there is none, and no other is running. A page asks until it is finished.
    Job advance(const std::string& name);

    // So that the next one takes in new games.
    void forget_finished(const std::string& name);

    std::shared_ptr<const Review> review_of(const std::string& name) const;  // null if none is finished

    // That seat's game, from any finished review that read the file as it is now.
    std::optional<ReviewedGame> reviewed(const ShelvedGame& game, int seat) const;

private:
    void work_on(const std::string& name);

    LiveShelf& shelf_;
    mutable std::mutex mutex_;
    std::map<std::string, Job> jobs_;
    std::future<void> worker_;  // last, so that it ends before what it uses
};

}  // namespace petri
