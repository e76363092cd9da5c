#pragma once

#include <memory>
#include <optional>
#include <string>

#include "referee/puzzles/common/entrant.h"
#include "referee/puzzles/common/simulation.h"

namespace petri {

struct Entrant {
    std::string name;
    AskEntrant ask;
};

// A puzzle played with its script and its entrant, which writes its own log. Scenarios and replays run through it.
class PuzzleRun {
public:
    // Throws Error for a bad input, or later for a script that cannot be played.
    PuzzleRun(PuzzleSetup setup, std::optional<Entrant> entrant);

    // The start of a logged run, to be played again. `log` must outlive it.
    explicit PuzzleRun(const PuzzleLog& log);

    PuzzleRun(const PuzzleRun&) = delete;
    PuzzleRun& operator=(const PuzzleRun&) = delete;

    bool is_over() const { return over_; }
    void advance();

    // Once it is over, plays the next of the steps that are only for watching. False if none is left.
    bool advance_encore();

    int step() const { return step_; }
    const Simulation& simulation() const { return *simulation_; }
    const PuzzleLog& log() const { return log_; }  // its result is there once the run is over

    // Whether the entrant moves the traveller, so that the script has no part.
    bool is_steered() const { return steering_verdict_ != nullptr; }

    Film heading() const;
    Frame frame() const;

    // Once it is over.
    std::string ending() const;
    std::vector<Film::Part> parts() const;

private:
    Answer ask(std::string_view input, int lines);
    void finish();

    PuzzleLog log_;
    AskEntrant ask_;
    std::unique_ptr<Simulation> simulation_;
    const Verdict* steering_verdict_ = nullptr;
    std::size_t events_done_ = 0;
    std::size_t stderr_kept_ = 0;
    int step_ = 0;
    bool over_ = false;
    bool in_encore_ = false;
};

// Plays a run to the end of its encore. A long one keeps every second, fourth... step, and always `wanted_step` and
// the steps that settle a part.
Film film_of(PuzzleRun& run, std::optional<int> wanted_step = {});

}  // namespace petri
