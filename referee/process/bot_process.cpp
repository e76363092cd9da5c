#include "referee/process/bot_process.h"

#include <fmt/core.h>
#include <poll.h>
#include <sched.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "referee/process/crash_cause.h"
#include "referee/support/interrupt.h"
#include "referee/support/text.h"

namespace petri {
namespace {

constexpr std::chrono::milliseconds kInstantStart{10};
constexpr std::chrono::microseconds kMoment{200};
constexpr std::chrono::microseconds kAtOnce{100};
constexpr std::size_t kNearlyFullPipe = 32'000;

// No finer than a log keeps it, so that a game and its log show the same.
double in_milliseconds(std::chrono::nanoseconds time) {
    return static_cast<double>(std::chrono::round<std::chrono::microseconds>(time).count()) / 1000;
}

std::string lateness(int limit_ms) { return fmt::format("did not answer in {} ms", limit_ms); }

std::string what_was_printed(std::size_t lines, std::size_t wanted, std::string_view unfinished) {
    if (!unfinished.empty()) return fmt::format(" (it printed {} with no line end)", quote(unfinished));
    return lines == 0 ? "" : fmt::format(" (it printed {} of {} lines)", lines, wanted);
}

}  // namespace

void BotProcess::await_start(const std::vector<BotProcess*>& bots) {
    const auto began = Clock::now();
    for (BotProcess* bot : bots) bot->clock_.restart();
    for (std::vector<BotProcess*> starting = bots; !starting.empty();) {
        const Clock::duration waited = Clock::now() - began;
        for (BotProcess* bot : bots) {
            if (waited > kInstantStart && std::ranges::count(starting, bot) == 0) bot->pause();
        }
        // Looking takes processor time from the bots, so the looks get rarer.
        const auto next_look = Clock::now() + 2 * kMoment + std::min<Clock::duration>(waited, kLongestStart) / 8;
        while (Clock::now() < next_look) serve_while_starting(starting, next_look - Clock::now());
        std::erase_if(starting, [](BotProcess* bot) { return bot->has_started(); });
    }
}

void BotProcess::take_turns(const std::vector<BotProcess*>& bots) {
    for (BotProcess* bot : bots) std::erase(bot->rivals_ = bots, bot);
}

void BotProcess::serve_while_starting(const std::vector<BotProcess*>& bots, Clock::duration patience) {
    std::vector<pollfd> pipes{{interrupt_descriptor(), POLLIN}};
    for (BotProcess* bot : bots) {
        pipes.push_back({bot->child_.errors().get(), POLLIN});
        pipes.push_back({bot->child_.files().descriptor(), POLLIN});
    }
    const timespec timeout{0, std::chrono::nanoseconds(std::max(patience, Clock::duration::zero())).count()};
    ppoll(pipes.data(), pipes.size(), &timeout, nullptr);
    throw_if_interrupted();
    for (std::size_t i = 0; i < bots.size(); ++i) {
        if (pipes[1 + 2 * i].revents != 0) bots[i]->read_stderr();
        if (pipes[2 + 2 * i].revents != 0) bots[i]->child_.files().serve();
    }
}

// A bot that has printed or died has nothing more to gain either.
bool BotProcess::has_started() {
    pollfd output{child_.output().get(), POLLIN};
    if (tree_.awaits_input() || poll(&output, 1, 0) > 0 || child_.exit()) return true;
    clock_.wake(false);
    return clock_.is_surely_past(kLongestStart);
}

void BotProcess::resume() {
    was_caught_computing_ = pause_.has_stopped_any();
    while (!pause_.end(child_.pid())) exchange(kMoment);
}

std::int64_t BotProcess::stop() {
    const auto on_hindrance = std::exchange(on_hindrance_, {});
    if (on_hindrance && child_.files().has_hindered()) on_hindrance();
    pause_.end_by_killing(child_.pid());
    return child_.stop();
}

Answer BotProcess::ask(std::string_view input, int lines, int limit_ms) {
    throw_if_interrupted();
    // Looking at the rival takes as long as a whole turn of an instant bot, so one that has behaved is trusted for
    // that.
    for (BotProcess* rival : rivals_) {
        if (rival->was_caught_computing_) rival->pause();
    }
    next_look_ = TurnClock::kInstantTurn;
    resume();
    pending_input_ += input;
    clock_.restart();
    send_pending();
    if (answers_at_once_ && !tree_.is_crowded()) stay_awake_for_answer();

    Answer answer;
    await_lines(answer, lines, limit_ms);
    answers_at_once_ = clock_.wall_time() < kAtOnce;
    const TurnClock::Duration own_time = clock_.own_time();
    answer.milliseconds = in_milliseconds(own_time);
    answer.waited_milliseconds = in_milliseconds(clock_.wall_time() - own_time);
    if (answer.status == Status::Ok && limit_ms > 0 && answer.milliseconds > limit_ms) {
        answer.lines.clear();
        answer.status = Status::Timeout;
        answer.problem = lateness(limit_ms);
    }
    if (answer.status == Status::Crash) {
        const std::string printed = what_was_printed(answer.lines.size(), lines, output_.unfinished_line());
        answer.problem = how_it_ended() + printed;
    }
    read_stderr();
    answer.stderr_text = take_stderr();
    if (answer.status == Status::Crash) {
        const std::string last_words = last_stderr_[0] + last_stderr_[1];
        answer.problem += crash_cause_in(in_users_terms_ ? in_users_terms_(last_words) : last_words);
    }
    return answer;
}

// An idle core takes longer to wake than an instant bot takes to answer. The yield is for a bot on this very core.
void BotProcess::stay_awake_for_answer() {
    pollfd output{child_.output().get(), POLLIN};
    for (const auto until = Clock::now() + kAtOnce; poll(&output, 1, 0) == 0 && Clock::now() < until;) sched_yield();
}

// The bot is ruled late or dead only after one more look in the pipe, since the referee itself may have been stalled.
void BotProcess::await_lines(Answer& answer, std::size_t wanted, int limit_ms) {
    std::size_t size = 0;
    bool late = false;
    bool dead = false;
    for (int looks = 0; output_.take(answer.lines, wanted, size); ++looks) {
        if (answer.lines.size() == wanted) return;
        if (dead || !child_.output().is_open()) {
            answer.status = Status::Crash;
            return;
        }
        if (late) {
            answer.status = Status::Timeout;
            answer.problem =
                lateness(limit_ms) + what_was_printed(answer.lines.size(), wanted, output_.unfinished_line());
            return;
        }
        late = limit_ms > 0 && clock_.is_surely_past(std::chrono::milliseconds(limit_ms));
        dead = looks > 0 && child_.exit().has_value();  // a child of its own may keep the pipe open
        keep_rivals_quiet();
        exchange(late || dead ? Clock::duration::zero() : next_look_ - clock_.wall_time());
    }
    answer.status = Status::Timeout;
    answer.problem = fmt::format("printed over {} bytes in one turn", output_.largest_answer());
}

void BotProcess::keep_rivals_quiet() {
    if (clock_.wall_time() < next_look_) return;
    for (BotProcess* rival : rivals_) rival->pause();
    next_look_ = clock_.wall_time() + TurnClock::kBetweenLooks;
}

// Waits until a pipe is ready, then serves those that are.
void BotProcess::exchange(Clock::duration patience) {
    std::array<pollfd, 5> pipes{{{child_.output().get(), POLLIN},
                                 {child_.errors().get(), POLLIN},
                                 {pending_input_.empty() ? -1 : child_.input().get(), POLLOUT},
                                 {child_.files().descriptor(), POLLIN},
                                 {interrupt_descriptor(), POLLIN}}};
    const timespec timeout{0, std::chrono::nanoseconds(patience).count()};
    ppoll(pipes.data(), pipes.size(), &timeout, nullptr);
    throw_if_interrupted();
    if (std::string bytes; pipes[0].revents != 0 && read_available(child_.output(), bytes)) output_.append(bytes);
    const bool was_stderr_full = pipes[1].revents != 0 && read_stderr() >= kNearlyFullPipe;
    clock_.wake(was_stderr_full || (pipes[0].revents | pipes[2].revents | pipes[3].revents) != 0);
    if (pipes[2].revents != 0) send_pending();
    if (pipes[3].revents == 0) return;
    child_.files().serve();
    clock_.forgive();
}

void BotProcess::send_pending() {
    const ssize_t sent = write(child_.input().get(), pending_input_.data(), pending_input_.size());
    if (sent >= 0) {
        pending_input_.erase(0, sent);
    } else if (errno != EAGAIN && errno != EINTR) {
        pending_input_.clear();  // it has closed its input, and may still play
    }
    if (is_last_input_ && pending_input_.empty()) child_.input().close();
}

// Returns the number of bytes.
std::size_t BotProcess::read_stderr() {
    std::string bytes;
    if (!read_available(child_.errors(), bytes)) return 0;
    if (listener_) listener_(bytes);
    stderr_.add(bytes);
    return bytes.size();
}

std::string BotProcess::take_stderr() {
    std::string text = stderr_.take();
    if (!trimmed(text).empty()) last_stderr_ = {std::move(last_stderr_[1]), text};
    return text;
}

std::optional<ChildProcess::Exit> BotProcess::await_exit(std::chrono::milliseconds patience) {
    resume();
    clock_.restart();
    while (!child_.exit() && !clock_.is_surely_past(patience)) {
        exchange(kMoment);
        output_ = {};
    }
    return child_.exit();
}

// A dying process closes its pipes a moment before its exit can be seen.
std::string BotProcess::how_it_ended() {
    const auto exit = await_exit(std::chrono::seconds(1));
    return exit ? exit->in_words() : "closed its stdout";
}

}  // namespace petri
