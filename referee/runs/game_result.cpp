#include "referee/runs/game_result.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <random>

#include "referee/record/tagged_values.h"
#include "referee/support/text.h"

namespace petri {

std::shared_ptr<const GameLog> log_from(std::function<std::string()> read) {
    struct WrittenLog : GameLog {
        std::string text() const override { return read(); }
        std::function<std::string()> read;
    };
    auto log = std::make_shared<WrittenLog>();
    log->read = std::move(read);
    return log;
}

void GameResult::Seat::set_times(const AnswerTimes& taken) {
    times = {std::llround(1000 * taken.first_ms), std::llround(1000 * taken.mean_ms),
             std::llround(1000 * taken.max_ms)};
    was_starved = taken.was_starved;
}

int GameResult::half_points_of_first_side() const {
    int sum = 0;
    for (int side = 1; side < players(); ++side) sum += half_points(seat_of_side(0), seat_of_side(side));
    return sum;
}

double GameResult::measure(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    const double* value = found == attributes.end() ? nullptr : std::get_if<double>(&found->value);
    return value != nullptr ? *value : 0;
}

void GameResult::rank_by_scores() {
    for (Seat& seat : seats) {
        seat.rank =
            static_cast<int>(std::ranges::count_if(seats, [&](const Seat& other) { return other.score > seat.score; }));
    }
}

void GameResult::add_tags(int seat, const std::vector<std::string_view>& stderr_by_turn) {
    constexpr std::size_t kMostTags = 64;
    constexpr std::size_t kLongestTag = 100;
    std::map<std::string, std::string> values;
    for (const TaggedValue& tag : tagged_values(stderr_by_turn)) {
        const std::string name = shortened(valid_utf8(tag.name), kLongestTag);
        if (values.size() == kMostTags && !values.contains(name)) continue;
        if (!tag.is_summed) {
            values[name] = shortened(valid_utf8(tag.value), kLongestTag);
        } else if (const auto added = number_in_tag(tag.value)) {
            values[name] = fmt::format("{}", number_in_tag(values[name]).value_or(0) + *added);
        }
    }
    for (const Attribute& attribute : attributes) {
        if (attribute.seat == Attribute::kOfBoard) values.erase(attribute.name);
    }
    for (const auto& [name, value] : values) attributes.push_back({name, value, seat});
}

bool GameResult::is_forfeit() const { return std::ranges::any_of(seats, &Seat::has_forfeited); }

std::string GameResult::when_it_failed(const Seat& seat) const {
    const std::optional<int> turn = seat.last_turn ? seat.last_turn : turns;
    return turn ? fmt::format("on turn {} ", *turn) : "";
}

std::string GameResult::forfeit_in_words() const {
    std::string words;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        if (!seats[seat].has_forfeited()) continue;
        words += fmt::format("{}{}player {} {}", words.empty() ? "" : "; ", when_it_failed(seats[seat]), seat,
                             seats[seat].problem);
    }
    return words;
}

std::string_view status_in_words(const GameResult::Seat& seat) {
    return seat.status ? name_of(*seat.status) : "forfeit";
}

std::int64_t new_game_id() {
    thread_local std::random_device device;
    return std::uniform_int_distribution<std::int64_t>(1)(device);
}

}  // namespace petri
