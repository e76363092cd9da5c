#include "bot/runner/runner.h"

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>

#include "bot/runner/analysis_mode.h"
#include "bot/runner/turn_loop.h"
#include "bot/workbench/fastest_search.h"
#include "bot/workbench/levels.h"
#include "shared/game/constants.h"
#include "shared/protocol/turn_input.h"

namespace petri {
namespace {

template <typename Number>
Number option_number(const std::string& option, const std::string& text, bool positive = false) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || *end != '\0' || !std::isfinite(value) || (positive && value <= 0)) {
        throw std::runtime_error(option + " takes a " + (positive ? "positive " : "") + "number, not '" + text + "'");
    }
    return value;
}

struct BotOptions {
    std::string strategy;
    Settings settings;
    int level = 0;  // none
    bool analyses = false;
};

int level_from(const std::string& text) {
    for (int level = 1; level <= kTopLevel; ++level) {
        if (text == std::to_string(level)) return level;
    }
    throw std::runtime_error("--level takes a number from 1 to " + std::to_string(kTopLevel) + ", not '" + text + "'");
}

void check_level(const BotOptions& options) {
    const auto refuse = [](const std::string& flag) {
        throw std::runtime_error("a --level has a fixed strength, so it takes no " + flag);
    };
    if (options.strategy != "search") throw std::runtime_error("only search has a --level");
    if (options.settings.milliseconds > 0) refuse("--ms");
    if (options.settings.evaluations > 0) refuse("--evals");
    if (!options.settings.parameters.empty()) refuse("--set");
    if (!options.settings.weights_file.empty()) refuse("--weights");
    if (options.analyses) refuse("--analyse");
}

void apply_option(const std::string& option, const std::string& value, BotOptions& options) {
    Settings& settings = options.settings;
    if (option == "--strategy") {
        options.strategy = value;
    } else if (option == "--level") {
        options.level = level_from(value);
    } else if (option == "--seed") {
        settings.seed = option_number<std::int64_t>(option, value);
    } else if (option == "--ms") {
        settings.milliseconds = option_number<int>(option, value, true);
    } else if (option == "--evals") {
        settings.evaluations = option_number<int>(option, value, true);
    } else if (option == "--weights") {
        if (value.empty()) throw std::runtime_error("--weights takes a file");
        settings.weights_file = value;
    } else if (option == "--set") {
        const std::size_t equals = value.find('=');
        if (equals == std::string::npos) throw std::runtime_error("--set takes NAME=VALUE");
        settings.parameters[value.substr(0, equals)] = option_number<double>(option, value.substr(equals + 1));
    } else {
        throw std::runtime_error("unknown option " + option);
    }
}

BotOptions options_from(int argc, char** argv, std::string_view default_strategy) {
    BotOptions options{std::string(default_strategy)};
    Settings& settings = options.settings;
    for (int i = 1; i < argc; ++i) {
        const std::string word = argv[i];
        const std::size_t equals = word.find('=');
        if (word == "--debug") {
            settings.debug = &std::cerr;
        } else if (word == "--analyse") {
            options.analyses = true;
        } else if (equals != std::string::npos) {
            apply_option(word.substr(0, equals), word.substr(equals + 1), options);
        } else {
            apply_option(word, ++i < argc ? argv[i] : "", options);
        }
    }
    if (options.level > 0) check_level(options);
    if (settings.milliseconds > 0 && settings.evaluations > 0)
        throw std::runtime_error("give --ms or --evals, not both");
    if (options.analyses && options.strategy != "search") throw std::runtime_error("only search can --analyse");
    return options;
}

template <typename Maker>
auto made_with(BotOptions& options, Maker make) {
    auto made = make(options.settings);
    if (!options.settings.weights_file.empty()) throw std::runtime_error(options.strategy + " has no weights");
    if (options.settings.parameters.empty()) return made;
    throw std::runtime_error(options.strategy + " has no parameter " + options.settings.parameters.begin()->first);
}

StrategyMaker maker_named(const std::string& name, const std::vector<NamedStrategy>& strategies) {
    for (const NamedStrategy& named : strategies) {
        if (named.name == name) return named.make;
    }
    throw std::runtime_error("no strategy '" + name + "'");
}

// The protocol has no turn number, so the referee gives that of a saved position beside it.
int turns_played_before() {
    constexpr const char* kVariable = "PETRI_TURNS_PLAYED";
    const char* text = std::getenv(kVariable);
    const int turns = text == nullptr || *text == '\0' ? 0 : option_number<int>(kVariable, text);
    if (turns < 0 || turns > kLastTurn) {
        throw std::runtime_error(std::string(kVariable) + " must be from 0 to " + std::to_string(kLastTurn));
    }
    return turns;
}

}  // namespace

int run_bot(int argc, char** argv, const std::vector<NamedStrategy>& strategies) {
    try {
        BotOptions options = options_from(argc, argv, strategies[0].name);
        if (options.analyses) {
            engine::answer_queries(*made_with(options, make_fastest_analyst), std::cin, std::cout);
        } else if (options.level > 0) {
            answer_turns(*make_level(options.level, options.settings), read_turn, turns_played_before());
        } else {
            answer_turns(*made_with(options, maker_named(options.strategy, strategies)), read_turn,
                         turns_played_before());
        }
        return 0;
    } catch (const std::runtime_error& error) {
        std::cerr << "petri-bot: " << error.what() << '\n';
        return 2;
    }
}

}  // namespace petri
