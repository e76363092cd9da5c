#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "referee/games/cellularena/review/game_shelf.h"

namespace petri {

// A name for a file or a folder that is safe in an address, and the same from one run to the next.
std::string id_of_path(const std::string& path);

// The shelf of some paths, kept up to date for any thread.
class LiveShelf {
public:
    explicit LiveShelf(std::vector<std::string> paths) : paths_(std::move(paths)) {}

    // It does not wait for many new logs to be read, and counts them as unread.
    std::shared_ptr<const GameShelf> glance();

    std::shared_ptr<const GameShelf> whole();

    // A file has just been written, which the next glance must see.
    void expire();

    // Among the games, counted or not, with the stamp that its file has now.
    // Throws Error if its file has since become a link to elsewhere.
    std::optional<ShelvedGame> game_with(const std::string& id);

    // The same for a run's folder.
    std::optional<ShelvedRun> run_with(const std::string& id);

private:
    enum class Age : std::uint8_t { Any, Recent, Now };

    std::shared_ptr<const GameShelf> look(Age age);
    void require_given(const std::string& file) const;

    template <typename Find>
    auto search(Find find);

    const std::vector<std::string> paths_;
    std::mutex mutex_;
    ShelfKeeper keeper_;
    std::shared_ptr<const GameShelf> shelf_;
    std::chrono::steady_clock::time_point next_look_;
};

}  // namespace petri
