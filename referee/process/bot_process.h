#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/process/answerer.h"
#include "referee/process/child_process.h"
#include "referee/process/line_queue.h"

namespace petri {

// A running bot. Whatever it does, asking it ends by the deadline and takes bounded memory.
class BotProcess : public Answerer {
public:
    // Of more stderr than both together in one turn, the start and the end are kept.
    static constexpr std::size_t kStderrStart = 12'000;
    static constexpr std::size_t kStderrEnd = 4'000;

    using StderrListener = std::function<void(std::string_view)>;

    explicit BotProcess(const std::vector<std::string>& arguments, StderrListener listener = {})
        : child_(arguments), listener_(std::move(listener)) {}

    Answer ask(std::string_view input, int lines, int limit_ms) override;

    // Its stdin is closed once the next input has been sent, for a program that reads to the end.
    void end_input_after_next() { is_last_input_ = true; }

    // In place of the official limit, for a program that is no player.
    void allow_answers_of(std::size_t bytes) { output_.allow_answers_of(bytes); }

    // Returns its peak memory in bytes.
    std::int64_t stop() { return child_.stop(); }

private:
    using Clock = std::chrono::steady_clock;

    void await_lines(Answer& answer, std::size_t wanted, int limit_ms);
    void exchange(Clock::duration patience);
    void send_pending();
    void read_stderr();
    std::string take_stderr();
    std::string how_it_ended();

    ChildProcess child_;
    StderrListener listener_;
    std::string pending_input_;
    bool is_last_input_ = false;
    LineQueue output_;
    std::string stderr_;
    std::size_t stderr_dropped_ = 0;
    std::string last_stderr_line_;
};

}  // namespace petri
