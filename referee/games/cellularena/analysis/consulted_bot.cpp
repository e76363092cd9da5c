#include "referee/games/cellularena/analysis/consulted_bot.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/process/bot_process.h"
#include "referee/support/diagnostics.h"

namespace petri {
namespace {

// How to start an analyst as an Engine, if it is one: the built-in search, or any program that is given --analyse.
std::optional<std::vector<std::string>> engine_arguments(const BotProgram& analyst) {
    std::vector<std::string> arguments = analyst.arguments;
    if (std::ranges::count(arguments, "--analyse") > 0) return arguments;
    if (analyst.kind != BotProgram::Kind::BuiltIn || words_of_built_in(analyst.given).front() != "search")
        return std::nullopt;
    arguments.emplace_back("--analyse");
    return arguments;
}

template <typename Use>
auto with_engine_of(const ConsultedBot& bot, const std::vector<std::string>& arguments, int seat, Use use) {
    BotProcess process(arguments, std::bind_front(bot.on_stderr, seat), bot.program.command().options);
    process.allow_answers_of(Engine::kLargestAnswer);
    Engine engine(process, bot.limit_ms);
    return use(engine);
}

Rerun opinions_of(const ConsultedBot& analyst, int seat) {
    log_info(fmt::format("analysing player {}'s turns with {}", seat, analyst.program.given));
    Rerun opinions = analyst.feed(seat, analyst.playback.last_turn());
    if (opinions.answers.empty() || opinions.answers.back().status == Status::Ok) return opinions;
    const std::string failure =
        fmt::format("on turn {} the analyst {}", opinions.last_turn(), opinions.answers.back().problem);
    if (opinions.answers.size() == 1) throw Error(failure);
    log_warning(failure);
    return opinions;
}

}  // namespace

std::vector<int> ConsultedBot::own_seats() const {
    const MatchSetup& setup = playback.log().setup;
    for (const auto& [known, label] : {std::pair{setup.bots, program.given}, {setup.names, program.name}}) {
        const auto seats = std::ranges::count(known, label);
        if (seats == 1) return {known[0] == label ? 0 : 1};
        if (seats == 2) break;
    }
    log_info(fmt::format("The log does not show which seat is {}'s, so it takes each; --seat chooses", program.name));
    return {0, 1};
}

Rerun ConsultedBot::feed(int seat, int last_turn) const {
    LaunchOptions options = program.command().options;
    options.turns_played = playback.start();
    BotProcess process(program.arguments, std::bind_front(on_stderr, seat), options);
    BotProcess::await_start({&process});
    return rerun(playback, seat, last_turn, process, limit_ms);
}

Analysis ConsultedBot::analysis() const {
    const auto arguments = engine_arguments(program);
    if (!arguments) return analyse(playback, {opinions_of(*this, 0), opinions_of(*this, 1)});
    log_info("analysing with " + program.given);
    return with_engine_of(*this, *arguments, 0, [&](Engine& engine) { return analyse(playback, engine); });
}

WhatIf ConsultedBot::weigh(int turn, int seat, const Move& tried) const {
    const auto arguments = engine_arguments(program);
    if (!arguments) {
        throw Error(fmt::format("{} cannot value a given move: --try needs search as its analyst", program.name));
    }
    return with_engine_of(*this, *arguments, seat,
                          [&](Engine& engine) { return weigh_moves(engine, playback, turn, seat, tried); });
}

}  // namespace petri
