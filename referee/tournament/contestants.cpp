#include "referee/tournament/contestants.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/support/text.h"

namespace petri {

std::deque<FrozenBot> freeze_bots(const std::vector<std::string>& given) {
    std::deque<FrozenBot> bots;
    for (const std::string& bot : given) bots.emplace_back(find_bot(bot));
    return bots;
}

std::vector<Contestant> contestants_of(const std::deque<FrozenBot>& bots) {
    std::vector<Contestant> contestants;
    for (const FrozenBot& frozen : bots) {
        const BotProgram& bot = frozen.program();
        const bool has_namesake = std::ranges::any_of(bots, [&](const FrozenBot& other) {
            return other.program().name == bot.name && other.program().given != bot.given;
        });
        const std::string base = valid_utf8(has_namesake ? bot.given : bot.name);
        std::string name = base;
        for (int copy = 2; std::ranges::count(contestants, name, &Contestant::name) > 0; ++copy)
            name = fmt::format("{} #{}", base, copy);
        contestants.push_back({name, bot.given, frozen.fingerprint()});
    }
    return contestants;
}

}  // namespace petri
