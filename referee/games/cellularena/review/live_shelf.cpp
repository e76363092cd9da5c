#include "referee/games/cellularena/review/live_shelf.h"

#include <algorithm>
#include <filesystem>

#include "referee/bots/locations.h"
#include "referee/support/error.h"
#include "referee/support/file_stamp.h"
#include "referee/support/sha1.h"

namespace petri {
namespace {

constexpr std::chrono::milliseconds kPatienceOfAGlance{500};
constexpr int kRestBetweenLooks = 5;  // times as long as a look took: an open page must leave the cores to timed games
constexpr std::size_t kDigitsOfAnId = 16;

}  // namespace

std::string id_of_path(const std::string& path) { return fingerprint_of(path).substr(0, kDigitsOfAnId); }

std::shared_ptr<const GameShelf> LiveShelf::look(Age age) {
    const std::scoped_lock lock(mutex_);
    const auto start = std::chrono::steady_clock::now();
    if (shelf_ && (age == Age::Any || (age == Age::Recent && shelf_->unread == 0 && start < next_look_))) return shelf_;
    shelf_ = std::make_shared<GameShelf>(keeper_.shelve(paths_, kPatienceOfAGlance));
    const auto end = std::chrono::steady_clock::now();
    next_look_ = end + kRestBetweenLooks * (end - start);
    return shelf_;
}

std::shared_ptr<const GameShelf> LiveShelf::glance() { return look(Age::Recent); }

std::shared_ptr<const GameShelf> LiveShelf::whole() {
    for (;;) {
        if (auto shelf = look(Age::Now); shelf->unread == 0) return shelf;
    }
}

void LiveShelf::expire() {
    const std::scoped_lock lock(mutex_);
    next_look_ = {};
}

// What a page links to was on the shelf, unless it is new, or the page is from an earlier run.
template <typename Find>
auto LiveShelf::search(Find find) {
    if (auto found = find(*look(Age::Any))) return found;
    for (;;) {
        const auto shelf = look(Age::Now);
        if (auto found = find(*shelf); found || shelf->unread == 0) return found;
    }
}

void LiveShelf::require_given(const std::string& file) const {
    std::error_code missing;
    const std::filesystem::path real = std::filesystem::canonical(file, missing);
    if (missing) throw error_at(file, 0, 0, missing.message());
    const auto holds_it = [&](const std::string& given) {
        const std::filesystem::path root = std::filesystem::canonical(given, missing);
        return !missing && is_inside(real, root);
    };
    if (!std::ranges::any_of(paths_, holds_it)) throw error_at(file, 0, 0, "a link is not followed");
    if (!is_regular_file(real)) throw error_at(file, 0, 0, "this is not a file");
}

std::optional<ShelvedGame> LiveShelf::game_with(const std::string& id) {
    auto found = search([&](const GameShelf& shelf) -> std::optional<ShelvedGame> {
        for (const auto* games : {&shelf.games, &shelf.uncounted}) {
            for (const ShelvedGame& game : *games) {
                if (id_of_path(game.file) == id) return game;
            }
        }
        return std::nullopt;
    });
    if (found && !found->unpacked) require_given(found->file);
    if (found) found->stamp = stamp_of(found->file);
    return found;
}

std::optional<ShelvedRun> LiveShelf::run_with(const std::string& id) {
    auto found = search([&](const GameShelf& shelf) {
        const auto run =
            std::ranges::find(shelf.runs, id, [](const ShelvedRun& one) { return id_of_path(one.folder); });
        return run == shelf.runs.end() ? std::nullopt : std::optional(*run);
    });
    if (!found) return found;
    for (const std::filesystem::path& file : files_of_run(found->folder, found->kind)) {
        if (exists(symlink_status(file))) require_given(file);
    }
    return found;
}

}  // namespace petri
