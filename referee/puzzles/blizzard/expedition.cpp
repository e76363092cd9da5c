#include "referee/puzzles/blizzard/expedition.h"

#include <fmt/format.h>

#include "referee/support/text.h"

namespace petri::blizzard {
namespace {

constexpr std::array kValleyRules{
    "The traveller, the blue dot, must cross a valley from the gap in its top wall to the gap in its bottom wall, in "
    "as "
    "few minutes as it can. Further trips go back and forth.",
    "Each arrow is a blizzard, which moves one cell a minute and comes back in at the far wall. Blizzards pass through "
    "each other, and a digit counts those that share a cell.",
    "In the same minute the traveller steps north, east, south or west, or waits. It must never end a minute on a cell "
    "with a blizzard. The tinted cells are its route on this trip.",
};

}  // namespace

Expedition::Expedition(Valley valley, std::int64_t trips, Guide guide)
    : valley_(std::move(valley)), weather_(valley_, 0), trips_(trips) {
    if (guide == Guide::Itself) plan();
}

void Expedition::apply(const PuzzleEvent& event) {
    if (scripted_) throw Refusal(fmt::format("the moves of step {} begin before earlier ones are done", event.step));
    moves_.assign(event.moves.begin(), event.moves.end());
    scripted_ = true;
    notes_.add({.text = "The script moves " + event.moves, .side = 0});
}

void Expedition::advance() {
    if (scripted_) work_.spend(std::ssize(valley_.interior));
    const char move = moves_.front();
    moves_.pop_front();
    if (valley_.is_wall(moved(position_, move))) {
        throw Refusal(fmt::format("the script's move {} in minute {} leads into the wall", move, minute_ + 1));
    }
    steer(move);
    if (moves_.empty() && !finished()) plan();
}

void Expedition::plan() {
    const auto route = quickest_route(valley_, position_, minute_, goal(), work_);
    if (route) moves_.assign(route->begin(), route->end());
    stuck_ = !route;
    scripted_ = false;
}

void Expedition::steer(char move) {
    if (just_arrived()) trail_.clear();
    trail_.emplace(position_.y, position_.x);
    position_ = moved(position_, move);
    if (move != kStay) facing_ = kDirections[kDirectionLetters.find(move)];
    weather_ = Weather(valley_, ++minute_);
    caught_ = !weather_.is_clear(position_);
    if (caught_) notes_.add({EventKind::Death, "Caught by a blizzard", 0, position_});
    if (position_ == goal()) {
        notes_.add({EventKind::Note, fmt::format("Reaches {} in minute {}", goal_name(), minute_), 0, position_});
        arrivals_.push_back(minute_);
    }
    notes_.advance();
}

Facts Expedition::facts() const {
    const std::string_view state = caught_ ? "caught" : stuck_ ? "stuck" : arrived() ? "arrived" : "travelling";
    return {{"x", position_.x}, {"y", position_.y}, {"trips", std::ssize(arrivals_)}, {"state", std::string(state)}};
}

std::optional<std::string> Expedition::describe(Coord cell) const {
    if (!weather_.contains(cell)) return std::nullopt;
    return std::string(1, weather_.rows()[cell.y][cell.x]);
}

Film Expedition::blank_film() const {
    constexpr std::uint32_t kIce = 0x7FA6C9;
    return {.step_name = "minute",
            .sides = {"traveller"},
            .legend = {{'.', "clear", Tile::Art::Floor},
                       {'#', "wall", Tile::Art::Wall},
                       {'^', "blizzard heading north", Tile::Art::Arrow, kIce, "", Direction::North},
                       {'>', "blizzard heading east", Tile::Art::Arrow, kIce, "", Direction::East},
                       {'v', "blizzard heading south", Tile::Art::Arrow, kIce, "", Direction::South},
                       {'<', "blizzard heading west", Tile::Art::Arrow, kIce, "", Direction::West},
                       {'2', "two blizzards", Tile::Art::Fill, 0xC9DAE8, "2"},
                       {'3', "three blizzards", Tile::Art::Fill, 0xAFC7DC, "3"},
                       {'4', "four blizzards", Tile::Art::Fill, 0x95B5D0, "4"}},
            .rules = {kValleyRules.begin(), kValleyRules.end()},
            .parts = {{"minutes for the first trip"}, {"minutes for " + count_of(trips_, "trip")}}};
}

Frame Expedition::frame() const {
    Grid grid{
        .rows = weather_.rows(),
        .pieces = {{.cell = position_, .kind = "traveller", .side = 0, .facing = facing_, .id = 1}},
        .overlays = {{.name = "route", .starts_on = true, .meaning = "where the traveller has been on this trip"}}};
    for (const auto& [y, x] : trail_) grid.overlays[0].marks.push_back({.cell = {x, y}, .side = 0});
    const std::string trip = fmt::format("Trip {} of {}, to {}", arrivals_.size() + 1, trips_, goal_name());
    return {.caption = arrived() ? "Arrived" : trip + (stuck_ ? ": there is no way" : ""),
            .counters = {{"cells to go", arrived() ? 0.0 : manhattan(position_, goal())},
                         {"trips done", static_cast<double>(arrivals_.size())}},
            .events = notes_.shown(),
            .picture = std::move(grid),
            .bookmark = bookmark()};
}

std::string Expedition::bookmark() const {
    if (caught_) return "The traveller is caught";
    if (!just_arrived()) return "";
    if (arrivals_.size() == 1) return arrived() ? "Parts 1 and 2: the trip ends" : "Part 1: the first trip ends";
    return arrived() ? "Part 2: the last trip ends" : fmt::format("Trip {} ends", arrivals_.size());
}

Answers Expedition::answers() const {
    Answers answers;
    if (!arrivals_.empty()) answers.part1 = arrivals_.front();
    if (arrived()) answers.part2 = arrivals_.back();
    return answers;
}

std::string Expedition::ending() const {
    std::vector<std::string> sentences;
    if (!arrivals_.empty())
        sentences.push_back(fmt::format("The traveller arrives in minute {}.", fmt::join(arrivals_, ", then ")));
    if (caught_) sentences.push_back(fmt::format("A blizzard catches the traveller in minute {}.", minute_));
    if (stuck_) sentences.push_back(fmt::format("There is no way to {}.", goal_name()));
    return fmt::to_string(fmt::join(sentences, " "));
}

std::unique_ptr<Simulation> simulate(Valley valley, const PuzzleOptions& options) {
    return std::make_unique<Expedition>(std::move(valley), options.trips, Expedition::Guide::Itself);
}

GuidedExpedition::GuidedExpedition(const Valley& valley, const PuzzleOptions& options, AskEntrant ask)
    : Expedition(valley, options.trips, Guide::Entrant),
      ask_(std::move(ask)),
      options_(options),
      verdict_{.correct = solve(valley, options)} {}

std::string GuidedExpedition::briefing() const {
    const std::vector<std::string>& rows = weather().rows();
    return fmt::format("{} {} {}\n{}\n", rows[0].size(), rows.size(), options_.trips, fmt::join(rows, "\n"));
}

void GuidedExpedition::advance() {
    const std::string prompt =
        fmt::format("{} {} {} {} {}\n", minute(), position().x, position().y, goal().x, goal().y);
    const Answer answer = ask_(minute() == 0 ? briefing() + prompt : prompt, 1);
    if (answer.status == Status::Ok) {
        obey(line_of(answer, 0));
    } else {
        conclude(answer.status, fmt::format("{}, in minute {}", answer.problem, minute() + 1));
    }
}

void GuidedExpedition::obey(std::string_view order) {
    const char move = order == "WAIT" ? kStay : order.size() == 1 ? order[0] : '?';
    if (order == "none") {
        verdict_.passed = !verdict_.correct.part2;
        verdict_.score = verdict_.passed ? 1 : 0;
        conclude(Status::Ok, verdict_.passed ? "saw that there is no way"
                                             : fmt::format("gave up; there is a way in {} minutes",
                                                           number_or_none(verdict_.correct.part2)));
    } else if (order != "WAIT" && kDirectionLetters.find(move) == std::string_view::npos) {
        conclude(Status::Invalid, fmt::format("printed {} in minute {}; a move is N, E, S, W, WAIT or none",
                                              quote(order), minute() + 1));
    } else if (valley().is_wall(moved(position(), move))) {
        conclude(Status::Invalid, fmt::format("moved {} into the wall in minute {}", move, minute() + 1));
    } else {
        steer(move);
        judge_position();
    }
}

void GuidedExpedition::judge_position() {
    const std::int64_t optimum = verdict_.correct.part2.value_or(0);
    const bool late = minute() >= optimum + options_.spare_minutes;
    if (caught()) {
        conclude(Status::Ok, fmt::format("met a blizzard on {},{} in minute {}", position().x, position().y, minute()));
    } else if (arrived()) {
        verdict_.passed = true;
        verdict_.score = static_cast<double>(optimum) / minute();
        conclude(Status::Ok, fmt::format("took {} minutes against an optimum of {}: {}%", minute(), optimum,
                                         100 * optimum / minute()));
    } else if (late) {
        conclude(Status::Ok, fmt::format("had not arrived after {}; the optimum is {}", count_of(minute(), "minute"),
                                         number_or_none(verdict_.correct.part2)));
    }
}

void GuidedExpedition::conclude(Status status, const std::string& words) {
    verdict_.status = status;
    verdict_.words = words;
    verdict_.given = answers();
}

}  // namespace petri::blizzard
