#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "referee/puzzles/octopus/octopus.h"
#include "referee/support/text.h"

namespace petri::octopus {
namespace {

constexpr char kFlashing = '9' + 1;

constexpr std::array kCavernRules{
    "Each cell is an octopus, and its digit is its level of energy. On every step all levels rise by 1.",
    "An octopus that passes 9 flashes, shown as a yellow *. That raises its eight neighbours by 1 more, which may make "
    "them flash in turn. None flashes twice in a step, and all that flashed end it at level 0.",
    "Flashes pull neighbours into step, so that in most grids all come to flash at once.",
};

class School : public Simulation {
public:
    School(Cavern cavern, const PuzzleOptions& options)
        : cavern_(std::move(cavern)), options_(options), seen_{cavern_.levels} {}

    void apply(const PuzzleEvent& event) override {
        const Coord cell = event.cell;
        if (!contains(cell)) throw Refusal(fmt::format("there is no octopus at {},{} to charge", cell.x, cell.y));
        char& level = cavern_.levels[index_of(cell)];
        level = static_cast<char>(std::min<std::int64_t>('9', level + event.amount));
        notes_.add({.text = fmt::format("The script charges {},{} to {}", cell.x, cell.y, level), .cell = cell});
        // The states before a charge no longer foretell anything.
        seen_ = {cavern_.levels};
        repeated_.reset();
    }

    void advance() override {
        work_.spend(std::ssize(cavern_.levels) + 32);
        notes_.advance();
        flash();
        if (++step_ <= options_.steps) counted_flashes_ += flashes_;
        total_flashes_ += flashes_;
        if (!synchronised_ && flashes_ == std::ssize(cavern_.levels)) synchronised_ = step_;
        if (!decided() && !seen_.insert(cavern_.levels).second) repeated_ = step_;
        if (!decided() && step_ >= std::max(options_.steps, options_.step_limit))
            throw undecided(step_, counted_flashes_);
    }

    bool finished() const override { return step_ >= options_.steps && decided(); }

    Facts facts() const override { return {{"flashes", flashes_}, {"total_flashes", total_flashes_}}; }

    std::optional<std::string> describe(Coord cell) const override {
        if (!contains(cell)) return std::nullopt;
        return std::string(1, cavern_.levels[index_of(cell)]);
    }

    Film blank_film() const override {
        Film film{.step_name = "step",
                  .rules = {kCavernRules.begin(), kCavernRules.end()},
                  .parts = {{"flashes in the first " + count_of(options_.steps, "step")},
                            {"the first step on which all flash"}}};
        for (char level = '0'; level <= '9'; ++level) {
            const std::uint32_t colour = 0x0B1730 + (level - '0') * 0x030F10;
            film.legend.push_back({level, fmt::format("level {}", level), Tile::Art::Fill, colour, {level}});
        }
        film.legend.push_back({'*', "flash", Tile::Art::Fill, 0xFFE680, "*"});
        return film;
    }

    Frame frame() const override {
        Grid grid;
        for (int y = 0; y < cavern_.height; ++y) {
            grid.rows.push_back(cavern_.levels.substr(index_of({0, y}), cavern_.width));
            // After a step, only an octopus that flashed is at 0.
            if (step_ > 0) std::ranges::replace(grid.rows.back(), '0', '*');
        }
        return {.caption = caption(),
                .counters = {{"flashes", static_cast<double>(flashes_)},
                             {"total flashes", static_cast<double>(total_flashes_)}},
                .events = notes_.shown(),
                .picture = std::move(grid),
                .bookmark = bookmark()};
    }

    bool settles_a_part() const override { return !bookmark().empty(); }

    Answers answers() const override { return {counted_flashes_, synchronised_}; }

    std::string ending() const override {
        const std::string count = fmt::format("Flashes in {}: {}.", count_of(options_.steps, "step"), counted_flashes_);
        if (synchronised_) return fmt::format("{} All first flash together on step {}.", count, *synchronised_);
        return fmt::format("{} They never all flash: step {} repeats an earlier one.", count,
                           number_or_none(repeated_));
    }

private:
    bool contains(Coord cell) const {
        return cell.x >= 0 && cell.x < cavern_.width && cell.y >= 0 && cell.y < cavern_.height;
    }
    int index_of(Coord cell) const { return cell.y * cavern_.width + cell.x; }
    bool decided() const { return synchronised_ || repeated_; }

    void flash() {
        std::vector<Coord> flashed;
        const auto raise = [&](Coord cell) {
            if (contains(cell) && ++cavern_.levels[index_of(cell)] == kFlashing) flashed.push_back(cell);
        };
        for (int y = 0; y < cavern_.height; ++y) {
            for (int x = 0; x < cavern_.width; ++x) raise({x, y});
        }
        for (std::size_t next = 0; next < flashed.size();) {
            const Coord cell = flashed[next++];
            for (const Coord way : {Coord{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
                raise({cell.x + way.x, cell.y + way.y});
            }
        }
        for (const Coord cell : flashed) cavern_.levels[index_of(cell)] = '0';
        flashes_ = std::ssize(flashed);
    }

    std::string bookmark() const {
        std::vector<std::string> reasons;
        if (step_ == options_.steps) reasons.push_back(fmt::format("Part 1: the flashes come to {}", counted_flashes_));
        if (step_ == synchronised_) reasons.emplace_back("Part 2: all flash");
        if (step_ == repeated_) reasons.emplace_back("Part 2: the grid repeats, so they never all flash");
        return fmt::to_string(fmt::join(reasons, "; "));
    }

    std::string caption() const {
        if (step_ == 0) return "Before the first step";
        if (flashes_ == std::ssize(cavern_.levels)) return "All flash together";
        if (repeated_ == step_) return "The grid repeats an earlier step";
        return fmt::format("{} of {} flash", flashes_, cavern_.levels.size());
    }

    Cavern cavern_;
    PuzzleOptions options_;
    std::unordered_set<std::string> seen_;
    std::int64_t step_ = 0;
    std::int64_t flashes_ = 0;
    std::int64_t total_flashes_ = 0;
    std::int64_t counted_flashes_ = 0;
    std::optional<std::int64_t> synchronised_;
    std::optional<std::int64_t> repeated_;
    ScriptNotes notes_;
    Work work_{kUndecided, 50, "steps of an octopus"};
};

}  // namespace

std::unique_ptr<Simulation> simulate(Cavern cavern, const PuzzleOptions& options) {
    return std::make_unique<School>(std::move(cavern), options);
}

}  // namespace petri::octopus
