#include "referee/process/bot_process.h"

#include <fmt/core.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "referee/process/crash_cause.h"
#include "referee/process/process_tree.h"
#include "referee/support/interrupt.h"
#include "referee/support/text.h"

namespace petri {
namespace {

// How often to look whether a silent bot has died while a child of its own keeps the pipe open.
constexpr std::chrono::milliseconds kLongestWait{100};

// Pausing and resuming take as long as a whole turn of an instant bot, so a rival is left alone through a turn
// this short. After a longer one it is paused from the start, for a good while.
constexpr std::chrono::milliseconds kInstantTurn{1};
constexpr std::chrono::milliseconds kInstantStart{10};
constexpr int kWaryTurns = 8;

std::string what_was_printed(std::size_t lines, std::size_t wanted, std::string_view unfinished) {
    if (!unfinished.empty()) return fmt::format(" (it printed {} with no line end)", quote(unfinished));
    return lines == 0 ? "" : fmt::format(" (it printed {} of {} lines)", lines, wanted);
}

}  // namespace

void BotProcess::await_start(const std::vector<BotProcess*>& bots) {
    std::vector<BotProcess*> starting = bots;
    for (TurnClock clock; !starting.empty() && clock.elapsed() < kLongestStart; clock.charge()) {
        // Looking takes processor time from the bots, so the looks get rarer.
        const auto next_look = Clock::now() + std::chrono::microseconds(400) + clock.elapsed() / 8;
        while (Clock::now() < next_look) serve_while_starting(starting, next_look - Clock::now());
        std::erase_if(starting, [](BotProcess* bot) { return bot->has_started(); });
        if (clock.elapsed() < kInstantStart) continue;
        for (BotProcess* bot : bots) {
            if (std::ranges::count(starting, bot) == 0) bot->pause();
        }
    }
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
    return poll(&output, 1, 0) > 0 || child_.exit() || awaits_input(child_.pid());
}

// A debugger would halt at each signal.
void BotProcess::pause() {
    if (child_.is_paused()) return;
    if (has_time_limit_ || !is_under_debugger(child_.pid())) child_.pause();
}

Answer BotProcess::ask(std::string_view input, int lines, int limit_ms) {
    throw_if_interrupted();
    has_time_limit_ = limit_ms > 0;
    if (rival_ != nullptr) rival_->has_time_limit_ = has_time_limit_;
    if (rival_ != nullptr && wary_turns_ > 0) rival_->pause();
    child_.resume();
    clock_.restart();
    pending_input_ += input;
    send_pending();

    Answer answer;
    await_lines(answer, lines, limit_ms);
    clock_.charge();
    answer.milliseconds = std::chrono::duration<double, std::milli>(clock_.elapsed()).count();
    wary_turns_ = clock_.elapsed() < kInstantTurn ? std::max(0, wary_turns_ - 1) : kWaryTurns;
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

// The bot is ruled late or dead only after one more look in the pipe, since the referee itself may have been stalled.
void BotProcess::await_lines(Answer& answer, std::size_t wanted, int limit_ms) {
    const Clock::duration limit = limit_ms > 0 ? std::chrono::milliseconds(limit_ms) : Clock::duration::max();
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
            answer.problem = fmt::format("did not answer in {} ms{}", limit_ms,
                                         what_was_printed(answer.lines.size(), wanted, output_.unfinished_line()));
            return;
        }
        if (looks > 0) clock_.charge();
        const auto left = limit - clock_.elapsed();
        late = left <= Clock::duration::zero();
        dead = looks > 0 && child_.exit().has_value();
        exchange(late || dead ? Clock::duration::zero() : std::min(left, keep_rival_quiet()));
    }
    answer.status = Status::Timeout;
    answer.problem = fmt::format("printed over {} bytes in one turn", output_.largest_answer());
}

// Returns how long the referee may wait before it calls this again.
BotProcess::Clock::duration BotProcess::keep_rival_quiet() {
    if (rival_ == nullptr || wary_turns_ > 0) return kLongestWait;
    if (clock_.elapsed() < kInstantTurn) return kInstantTurn - clock_.elapsed();
    rival_->pause();
    wary_turns_ = kWaryTurns;
    return kLongestWait;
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
    if (pipes[1].revents != 0) read_stderr();
    if (pipes[2].revents != 0) send_pending();
    if (pipes[3].revents == 0) return;
    clock_.charge();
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

void BotProcess::read_stderr() {
    std::string bytes;
    if (!read_available(child_.errors(), bytes)) return;
    if (listener_) listener_(bytes);
    stderr_.add(bytes);
}

std::string BotProcess::take_stderr() {
    std::string text = stderr_.take();
    if (!trimmed(text).empty()) last_stderr_ = {std::move(last_stderr_[1]), text};
    return text;
}

std::optional<ChildProcess::Exit> BotProcess::await_exit(std::chrono::milliseconds patience) {
    const auto give_up = Clock::now() + patience;
    child_.resume();
    while (!child_.exit() && Clock::now() < give_up) {
        exchange(std::chrono::microseconds(200));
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
