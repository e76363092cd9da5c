#pragma once

// `petri replay`: its flags, and what it shows of any arena.

#include <optional>
#include <string>

#include "referee/record/frame.h"
#include "referee/support/json_reader.h"

namespace petri {

struct ReplayOptions {
    std::string log;
    std::string html;
    std::optional<int> turn;
    bool verify = false;
    bool json = false;

    // Not for a puzzle.
    std::optional<int> input_seat;
    std::string rerun_bot;
    std::optional<int> seat;
    std::string game;

    // For Cellularena alone.
    std::string map;
    std::string scenario;
    bool analyse = false;
    std::string analyst;
    std::optional<std::string> tried;
    int turn_ms = 10'000;
    bool show_stderr = false;

    bool needs_rules() const { return !map.empty() || !scenario.empty() || analyse || tried; }
    bool asks_of_a_match() const { return input_seat || !rerun_bot.empty() || needs_rules(); }
    void require_seats_among(int players) const;
    bool only_watches() const { return html.empty() && !verify && !json && !asks_of_a_match(); }

    // Whether stdout is taken by something that words must not be mixed into.
    bool prints_data() const { return json || input_seat || html == "-" || map == "-" || scenario == "-"; }
};

// The frame that --turn names, or else the last. Throws Error if the film has no such step.
const Frame& chosen_frame(const Film& film, const ReplayOptions& options);
void print_chosen_frame(const Film& film, const ReplayOptions& options);

// Writes the page for --html. With nothing else asked, steps through the film on a terminal, or prints a frame.
void present(const Film& film, const ReplayOptions& options);

// Tells of a difference between a record and its replay, or for --verify of none, and returns the exit status.
int report_check(const std::optional<std::string>& difference, const std::string& file, const ReplayOptions& options);

// A fixed budget, so that an analysis is the same on every machine.
constexpr std::string_view kDefaultAnalyst = "search --evals 2000";

// `petri replay` for a game of Cellularena. Returns the exit status.
int replay_match(const JsonValue& recording, const ReplayOptions& options);

// The same for another game.
int replay_transcript(const JsonValue& recording, const ReplayOptions& options);

}  // namespace petri
