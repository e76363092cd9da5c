#include "referee/runs/start_guard.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/runs/lineup.h"
#include "referee/support/text.h"

namespace petri {

StartGuard::Ticket StartGuard::begin(const GameOrder& order) {
    for (const GameOrder::Seat& player : order.seats) bots_[player.bot].playing.insert(next_ticket_);
    return next_ticket_++;
}

std::vector<PlayedGame> StartGuard::end(Ticket ticket, PlayedGame game) {
    for (const GameOrder::Seat& player : game.order.seats) bots_[player.bot].playing.erase(ticket);
    for (std::size_t seat = 0; seat < game.processes.size(); ++seat) {
        Starts& starts = bots_[game.order.seats[seat].bot];
        if (const auto& failure = game.processes[seat].failure_to_start) {
            starts.failed.insert(ticket);
            starts.name = game.order.seats[seat].given;
            starts.problem = *failure;
        } else {
            starts.last_answered = std::max(starts.last_answered, ticket);
        }
        starts.failed.erase(starts.failed.begin(), starts.failed.upper_bound(starts.last_answered));
    }
    for (const GameOrder::Seat& player : game.order.seats) require_sound(player.bot);

    held_.emplace(ticket, std::move(game));
    std::vector<PlayedGame> counted;
    for (auto held = held_.begin(); held != held_.end();) {
        const auto candidate = held++;
        if (!is_in_doubt(candidate->first, candidate->second))
            counted.push_back(std::move(held_.extract(candidate).mapped()));
    }
    return counted;
}

std::vector<PlayedGame> StartGuard::give_up_waiting() {
    for (const auto& [bot, starts] : bots_) {
        if (starts.last_answered < 0 && !starts.failed.empty()) refuse(bot);
    }
    std::vector<PlayedGame> counted;
    for (auto& [ticket, game] : held_) counted.push_back(std::move(game));
    held_.clear();
    return counted;
}

// Failures end sooner than games do, so only those that began before every game in progress are counted.
void StartGuard::require_sound(int bot) const {
    const Starts& starts = bots_.at(bot);
    const auto end = starts.playing.empty() ? starts.failed.end() : starts.failed.lower_bound(*starts.playing.begin());
    const bool has_played = is_resumed_ || starts.last_answered >= 0;
    if (std::distance(starts.failed.begin(), end) >= (has_played ? kTriesLater : kTriesAtFirst)) refuse(bot);
}

void StartGuard::refuse(int bot) const {
    const Starts& starts = bots_.at(bot);
    throw BotError(
        bot,
        fmt::format(
            "the bot {} does not start: it {}. It gave no first answer in {} in a row, and none of them is counted",
            quote(starts.name), starts.problem, count_of(std::ssize(starts.failed), "game")));
}

bool StartGuard::is_in_doubt(Ticket ticket, const PlayedGame& game) const {
    return std::ranges::any_of(
        game.order.seats, [&](const GameOrder::Seat& player) { return bots_.at(player.bot).failed.contains(ticket); });
}

}  // namespace petri
