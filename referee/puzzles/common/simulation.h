#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "referee/record/fact.h"
#include "referee/record/frame.h"
#include "referee/record/puzzle_setup.h"

namespace petri {

// A puzzle played plainly, a step at a time, so that it can be watched and scripted.
class Simulation : public Observable {
public:
    // Throws Refusal for an event that cannot happen, such as one outside the grid.
    virtual void apply(const PuzzleEvent& event) = 0;
    virtual void advance() = 0;
    virtual bool finished() const = 0;

    // A film with its sides, legend, rules and two questions, and as yet no frames or answers.
    virtual Film blank_film() const = 0;
    virtual Frame frame() const = 0;
    // Whether the step just played gives a part its answer. The last step need not say so.
    virtual bool settles_a_part() const { return false; }

    // Once finished.
    virtual Answers answers() const = 0;
    virtual std::string ending() const = 0;
    // Starts more steps that are only for watching, if there are any.
    virtual bool begin_encore() { return false; }
};

// Events that a script caused, kept until the frame of their step.
class ScriptNotes {
public:
    void add(Event event) { coming_.push_back(std::move(event)); }
    void advance() { shown_ = std::exchange(coming_, {}); }
    const std::vector<Event>& shown() const { return shown_; }

private:
    std::vector<Event> coming_;
    std::vector<Event> shown_;
};

}  // namespace petri
