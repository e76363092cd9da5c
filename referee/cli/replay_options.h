#pragma once

#include <optional>
#include <string>

namespace petri {

struct ReplayOptions {
    std::string log;
    std::string html;
    std::optional<int> turn;
    bool verify = false;
    bool json = false;

    // For Cellularena alone.
    std::optional<int> input_seat;
    std::string map;
    std::string scenario;
    std::string rerun_bot;
    std::optional<int> seat;
    bool analyse = false;
    std::string analyst;
    std::optional<std::string> tried;
    int turn_ms = 10'000;
    bool show_stderr = false;

    bool asks_of_a_match() const {
        return input_seat || !map.empty() || !scenario.empty() || !rerun_bot.empty() || analyse || tried;
    }
    bool only_watches() const { return html.empty() && !verify && !json && !asks_of_a_match(); }

    // Whether stdout is taken by something that words must not be mixed into.
    bool prints_data() const { return json || input_seat || html == "-" || map == "-" || scenario == "-"; }
};

}  // namespace petri
