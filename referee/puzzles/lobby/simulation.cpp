#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "referee/puzzles/common/work.h"
#include "referee/puzzles/lobby/lobby.h"
#include "referee/support/text.h"

namespace petri::lobby {
namespace {

struct TileHash {
    std::size_t operator()(Coord tile) const noexcept {
        return static_cast<std::size_t>(tile.x) * 1'000'003 + static_cast<std::size_t>(tile.y);
    }
};

using Tiles = std::unordered_set<Coord, TileHash>;

Tiles next_day(const Tiles& black) {
    std::unordered_map<Coord, int, TileHash> neighbours(4 * black.size());
    for (const Coord tile : black) {
        for (const Coord step : kSteps) ++neighbours[{tile.x + step.x, tile.y + step.y}];
    }
    Tiles next(2 * black.size());
    for (const auto& [tile, count] : neighbours) {
        if (count == 2 || (count == 1 && black.contains(tile))) next.insert(tile);
    }
    return next;
}

// The hexagon of floor that is drawn. It only grows, so that the picture stays steady.
class View {
public:
    explicit View(Coord centre) : centre_(centre) {}

    void include(Coord tile) {
        if (distance_to(tile) < kLargestRadius) radius_ = std::max(radius_, distance_to(tile) + 1);
    }

    bool shows(Coord tile) const { return distance_to(tile) <= radius_; }

    Grid draw(const Tiles& black) const {
        Grid grid{.shape = Grid::Shape::Hex, .origin = {centre_.x - radius_, centre_.y - radius_}};
        for (int dy = -radius_; dy <= radius_; ++dy) {
            grid.rows.push_back(std::string(std::max(0, -dy), ' ') + std::string(2 * radius_ + 1 - std::abs(dy), '.') +
                                std::string(std::max(0, dy), ' '));
        }
        for (const Coord tile : black) {
            if (shows(tile)) grid.rows[tile.y - grid.origin.y][tile.x - grid.origin.x] = '#';
        }
        return grid;
    }

private:
    static constexpr int kLargestRadius = 120;

    int distance_to(Coord tile) const {
        const Coord way{tile.x - centre_.x, tile.y - centre_.y};
        return std::max({std::abs(way.x), std::abs(way.y), std::abs(way.x + way.y)});
    }

    Coord centre_;
    int radius_ = 2;
};

// The origin, unless every route ends far from it.
Coord centre_for(const Flips& flips) {
    constexpr int kFar = 50;
    const Coord nearest = std::ranges::min(flips, {}, [](Coord tile) { return manhattan(tile, {}); });
    return manhattan(nearest, {}) < kFar ? Coord{} : nearest;
}

constexpr std::array kFloorRules{
    "The floor is of hexagonal tiles, white on one face and black on the other. At first all show white.",
    "Each line of the input is a route from the middle tile, in steps to the six neighbours. The tile on which it ends "
    "is flipped, and is outlined here.",
    "Then the days begin. Each day all tiles change at once: a black tile stays black only if one or two of its "
    "neighbours are black, and a white tile turns black if exactly two are.",
};

class Floor : public Simulation {
public:
    Floor(Flips flips, std::int64_t days) : flips_(std::move(flips)), days_(days), view_(centre_for(flips_)) {
        for (const Coord tile : flips_) view_.include(tile);
    }

    void apply(const PuzzleEvent& event) override { flip(event.cell, "The script"); }

    void advance() override {
        if (flipped_ < std::ssize(flips_)) {
            work_.spend(1);
            flip(flips_[flipped_++], "The route");
            black_after_flips_ = std::ssize(black_);
        } else {
            work_.spend(std::ssize(black_));
            black_ = next_day(black_);
            for (const Coord tile : black_) view_.include(tile);
            ++day_;
        }
        notes_.advance();
    }

    bool finished() const override { return flipped_ == std::ssize(flips_) && day_ == days_; }

    Facts facts() const override { return {{"black", std::ssize(black_)}}; }

    std::optional<std::string> describe(Coord cell) const override { return colour_of(cell); }

    Film blank_film() const override {
        return {
            .step_name = "step",
            .legend = {{'.', "white tile", Tile::Art::Fill, 0xE8E2D4}, {'#', "black tile", Tile::Art::Fill, 0x23272F}},
            .rules = {kFloorRules.begin(), kFloorRules.end()},
            .parts = {{"black tiles after the last route"}, {"black tiles after " + count_of(days_, "day")}}};
    }

    Frame frame() const override {
        Frame frame{.counters = {{"black tiles", static_cast<double>(black_.size())}},
                    .events = notes_.shown(),
                    .picture = view_.draw(black_)};
        if (day_ > 0) {
            frame.stage_step = {"day", static_cast<int>(day_)};
            frame.caption = "The tiles follow their neighbours";
        } else {
            frame.stage_step = {"route", static_cast<int>(flipped_)};
            frame.caption = flipped_ == 0 ? "A white floor" : "Each route flips a tile";
        }
        if (settles_a_part())
            frame.bookmark = fmt::format("Part {}: {}", day_ == 0 ? 1 : 2, count_of(std::ssize(black_), "black tile"));
        const auto hidden = std::ranges::count_if(black_, [&](Coord tile) { return !view_.shows(tile); });
        if (hidden > 0) frame.caption += fmt::format(" ({} out of view)", count_of(hidden, "black tile"));
        return frame;
    }

    bool settles_a_part() const override { return flipped_ == std::ssize(flips_) && (day_ == 0 || day_ == days_); }

    Answers answers() const override { return {black_after_flips_, std::ssize(black_)}; }

    std::string ending() const override {
        return fmt::format("The routes leave {}; after {} there are {}.", count_of(black_after_flips_, "black tile"),
                           count_of(day_, "day"), black_.size());
    }

private:
    std::string colour_of(Coord tile) const { return black_.contains(tile) ? "black" : "white"; }

    void flip(Coord tile, std::string_view who) {
        if (black_.erase(tile) == 0) black_.insert(tile);
        view_.include(tile);
        Event note{.text = fmt::format("{} flips {},{} to {}", who, tile.x, tile.y, colour_of(tile))};
        if (view_.shows(tile)) note.cell = tile;
        notes_.add(std::move(note));
    }

    Flips flips_;
    std::int64_t days_;
    View view_;
    Tiles black_;
    std::int64_t flipped_ = 0;
    std::int64_t day_ = 0;
    std::int64_t black_after_flips_ = 0;
    ScriptNotes notes_;
    Work work_{"the days do not pass, step by step,", 3, "days of a black tile"};
};

}  // namespace

std::unique_ptr<Simulation> simulate(Flips flips, const PuzzleOptions& options) {
    return std::make_unique<Floor>(std::move(flips), options.days);
}

}  // namespace petri::lobby
