#include "referee/games/sdk/sdk_referee.h"

#include <fmt/core.h>

#include <deque>
#include <mutex>

#include "referee/games/sdk/hosted_game.h"
#include "referee/games/transcript/unknown_rules.h"
#include "referee/process/bot_process.h"
#include "referee/support/error.h"

namespace petri {
namespace {

ProcessReport report_of_hosted(BotProcess& bot, const std::vector<const Exchange*>& exchanges) {
    ProcessReport report{bot.stop()};
    if (!exchanges.empty() && exchanges[0]->answer.is_missing()) report.failure_to_start = exchanges[0]->answer.problem;
    return report;
}

class SdkReferee : public UnknownRules {
public:
    SdkReferee(GameChoice choice, std::chrono::milliseconds patience)
        : choice_(std::move(choice)), patience_(patience) {}

    PlayedGame play(const GameOrder& order, std::vector<BotCommand> commands) const override {
        std::unique_ptr<JavaHost> host = take_host();
        std::deque<BotProcess> processes;
        std::vector<BotProcess*> bots;
        bots.reserve(commands.size());
        for (const BotCommand& command : commands)
            bots.push_back(&processes.emplace_back(command.arguments, command.on_stderr, command.options));
        BotProcess::take_turns(bots);
        BotProcess::await_start(bots);

        Transcript transcript = transcript_for(order);
        transcript.build = game().build;
        const auto ask = [&](const Exchange& exchange, int limit_ms) {
            if (exchange.lines > 0) return bots[exchange.seat]->ask(exchange.input, exchange.lines, limit_ms);
            bots[exchange.seat]->tell(exchange.input);
            return Answer();
        };
        if (host_game(*host, transcript, ask)) {
            const std::scoped_lock lock(mutex_);
            idle_hosts_.push_back(std::move(host));
        }
        std::vector<ProcessReport> reports;
        reports.reserve(bots.size());
        for (int seat = 0; seat < std::ssize(bots); ++seat)
            reports.push_back(report_of_hosted(*bots[seat], exchanges_of(transcript, seat)));
        return played_game(order, std::move(transcript), std::move(reports));
    }

    Conditions usual_conditions() const override {
        const GameConfig config = config_of(choice_).value_or(GameConfig());
        Conditions conditions = conditions_with(choice_, game().build);
        conditions.league = config.top_league;
        conditions.players = std::max(2, config.fewest_players);
        return conditions;
    }

    void require_playable(const Conditions& conditions) const override {
        const auto [top_league, fewest, most] = config_of(choice_, conditions.league).value_or(GameConfig());
        if (conditions.players >= fewest && conditions.players <= most) return;
        throw Error(fmt::format("{} is for {} players, not {}", choice_.path,
                                fewest == most ? std::to_string(most) : fmt::format("{} to {}", fewest, most),
                                conditions.players));
    }

    std::filesystem::path travelling_file() const override { return game().jar(); }

private:
    const SdkGame& game() const {
        const std::scoped_lock lock(mutex_);
        if (!game_) game_ = build_sdk_game(choice_);
        return *game_;
    }

    std::unique_ptr<JavaHost> take_host() const {
        const SdkGame& built = game();
        const std::scoped_lock lock(mutex_);
        if (idle_hosts_.empty()) return std::make_unique<JavaHost>(built, patience_);
        std::unique_ptr<JavaHost> host = std::move(idle_hosts_.back());
        idle_hosts_.pop_back();
        return host;
    }

    GameChoice choice_;
    std::chrono::milliseconds patience_;
    mutable std::mutex mutex_;
    mutable std::optional<SdkGame> game_;
    mutable std::vector<std::unique_ptr<JavaHost>> idle_hosts_;
};

}  // namespace

std::unique_ptr<Referee> sdk_referee(const GameChoice& choice, std::chrono::milliseconds patience) {
    return std::make_unique<SdkReferee>(choice, patience);
}

}  // namespace petri
