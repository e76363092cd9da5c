#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/process/answerer.h"
#include "referee/process/child_process.h"
#include "referee/process/kept_stderr.h"
#include "referee/process/line_queue.h"
#include "referee/process/pause.h"
#include "referee/process/turn_clock.h"

namespace petri {

// A running bot. Whatever it does, asking it ends once its time is up, and takes bounded memory.
class BotProcess : public Answerer {
public:
    static constexpr std::chrono::seconds kLongestStart{2};

    using StderrListener = std::function<void(std::string_view)>;

    explicit BotProcess(const std::vector<std::string>& arguments, StderrListener listener = {},
                        const LaunchOptions& options = {})
        : child_(arguments, options),
          listener_(std::move(listener)),
          in_users_terms_(options.in_users_terms),
          on_hindrance_(options.on_hindrance) {}
    BotProcess(const BotProcess&) = delete;
    ~BotProcess() override { stop(); }

    // CodinGame starts the bots well before the game. This waits until each is ready for its input, or kLongestStart.
    static void await_start(const std::vector<BotProcess*>& bots);

    // From now on the others are paused while one of them thinks.
    static void take_turns(const std::vector<BotProcess*>& bots);

    // Whatever it is computing now stops until it is next asked.
    void pause() { pause_.stop_running_threads(tree_); }

    Answer ask(std::string_view input, int lines, int limit_ms) override;

    // Input that wants no answer. It goes with the next that does, so that the bot has no time to think in between.
    void tell(std::string_view input) { pending_input_ += input; }

    // Its stdin is closed once the next input has been sent, for a program that reads to the end.
    void end_input_after_next() { is_last_input_ = true; }

    // In place of the official limit, for a program that is no player.
    void allow_answers_of(std::size_t bytes) { output_.allow_answers_of(bytes); }

    // None if it still runs after that long. It is no longer listened to.
    std::optional<ChildProcess::Exit> await_exit(std::chrono::milliseconds patience);

    // Returns its peak memory in bytes.
    std::int64_t stop();

private:
    using Clock = std::chrono::steady_clock;

    static void serve_while_starting(const std::vector<BotProcess*>& bots, Clock::duration patience);
    bool has_started();
    void stay_awake_for_answer();
    void await_lines(Answer& answer, std::size_t wanted, int limit_ms);
    void keep_rivals_quiet();
    void resume();
    void exchange(Clock::duration patience);
    void send_pending();
    std::size_t read_stderr();
    std::string take_stderr();
    std::string how_it_ended();

    ChildProcess child_;
    StderrListener listener_;
    std::function<std::string(std::string_view)> in_users_terms_;
    std::function<void()> on_hindrance_;
    ProcessTree tree_{child_.pid(), child_.files().tracer()};
    TurnClock clock_{tree_};
    bool answers_at_once_ = false;  // it did on its last turn
    Pause pause_;
    bool was_caught_computing_ = false;  // in a rival's last turn
    std::vector<BotProcess*> rivals_;
    Clock::duration next_look_{};  // at the rivals, in this turn's wall time
    std::string pending_input_;
    bool is_last_input_ = false;
    LineQueue output_;
    KeptStderr stderr_;
    std::array<std::string, 2> last_stderr_;  // a crash that follows an answer can straddle two turns
};

}  // namespace petri
