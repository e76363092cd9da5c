#include "referee/games/sdk/java_host.h"

#include <fmt/core.h>
#include <poll.h>

#include <array>

#include "referee/support/interrupt.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

std::vector<std::string> host_command(const SdkGame& game) {
    std::vector<std::string> command = java_command("Host", game.jar());
    command.push_back(game.jar());
    return command;
}

}  // namespace

JavaHost::JavaHost(const SdkGame& game, std::chrono::milliseconds patience)
    : java_(host_command(game)), patience_(patience) {
    output_.allow_answers_of(16 * kMegabyte);
}

void JavaHost::begin_game(int league) {
    stderr_.take();
    unsent_ += fmt::format("play {}\n", league);
}

void JavaHost::send(const Message& message) {
    unsent_ += fmt::format("[[{}] {}]\n", message.name, message.lines.size());
    for (const std::string& line : message.lines) (unsent_ += line) += '\n';
    silence_.restart();
}

JavaHost::Message JavaHost::receive() {
    const std::string header = receive_lines(1)[0];
    const std::size_t end = header.find(']');
    const bool has_brackets = header.starts_with("[[") && header.ends_with(']') && end + 1 < header.size();
    const auto count =
        has_brackets ? parse_integer(trimmed(header.substr(end + 1, header.size() - end - 2))) : std::nullopt;
    if (!count || *count < 0) throw RefereeFault(fmt::format("sent {}, which is not in the protocol", quote(header)));
    return {header.substr(2, end - 2), receive_lines(*count)};
}

std::vector<std::string> JavaHost::receive_lines(std::size_t count) {
    std::vector<std::string> lines;
    for (std::size_t size = 0; output_.take(lines, count, size); exchange()) {
        if (lines.size() == count) return lines;
        if (const auto exit = java_.output().is_open() ? std::nullopt : java_.exit()) {
            std::string last_words;
            while (read_available(java_.errors(), last_words) && last_words.size() < kMegabyte) continue;
            last_words.insert(0, stderr_.take());
            const std::vector<std::string_view> trace = lines_of(trimmed(last_words));
            throw RefereeFault(exit->in_words() +
                               (trace.empty() ? "" : ": " + root_cause_in({trace.begin(), trace.end()})));
        }
        if (patience_.count() > 0 && silence_.elapsed() > patience_)
            throw RefereeFault(fmt::format("hung for {} ms", patience_.count()));
    }
    throw RefereeFault("sent a message of more than 16 MB");
}

void JavaHost::exchange() {
    constexpr int kLookMs = 20;
    if (const ssize_t sent = unsent_.empty() ? 0 : write(java_.input().get(), unsent_.data(), unsent_.size()); sent > 0)
        unsent_.erase(0, sent);
    std::array<pollfd, 3> pipes{
        {{java_.output().get(), POLLIN}, {java_.errors().get(), POLLIN}, {interrupt_descriptor(), POLLIN}}};
    poll(pipes.data(), pipes.size(), kLookMs);
    throw_if_interrupted();
    silence_.charge();
    if (std::string bytes; pipes[0].revents != 0 && read_available(java_.output(), bytes)) output_.append(bytes);
    if (std::string bytes; pipes[1].revents != 0 && read_available(java_.errors(), bytes)) stderr_.add(bytes);
}

std::string root_cause_in(const std::vector<std::string>& trace) {
    const auto is_frame = [&](std::size_t line) {
        return line < trace.size() && trimmed(trace[line]).starts_with("at ");
    };
    std::size_t cause = trace.size() - 1;
    for (std::size_t line = 0; line < trace.size(); ++line) {
        if (!is_frame(line) && is_frame(line + 1) &&
            (cause == trace.size() - 1 || trace[line].starts_with("Caused by: ")))
            cause = line;
    }
    std::size_t place = cause + 1;
    while (is_frame(place + 1) && (trace[place].find("java.base/") != std::string::npos ||
                                   trace[place].find("gameengine") != std::string::npos))
        ++place;
    const std::string words = shortened(one_line(trimmed(with_replaced(trace.at(cause), "Caused by: ", ""))), 300);
    return is_frame(place) ? fmt::format("{}, {}", words, shortened(one_line(trimmed(trace[place])), 200)) : words;
}

}  // namespace petri
