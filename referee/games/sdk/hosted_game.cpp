#include "referee/games/sdk/hosted_game.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "referee/support/text.h"

namespace petri {
namespace {

constexpr std::size_t kMostExchanges = 50'000;

std::string with_line_ends(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) (text += line) += '\n';
    return text;
}

int number_in(const JavaHost::Message& message, std::size_t line, int lowest, int highest) {
    const auto number = line < message.lines.size() ? parse_integer(trimmed(message.lines[line])) : std::nullopt;
    if (!number || *number < lowest || *number > highest)
        throw RefereeFault(fmt::format("sent a {} that makes no sense", message.name));
    return static_cast<int>(*number);
}

class HostedGame {
public:
    HostedGame(JavaHost& host, Transcript& transcript, const AskBot& ask)
        : host_(host), transcript_(transcript), ask_(ask) {}

    void play() {
        JavaHost::Message start{"INIT", {std::to_string(players()), fmt::format("seed={}", transcript_.seed)}};
        std::ranges::copy(transcript_.conditions.choice.parameters, std::back_inserter(start.lines));
        host_.begin_game(transcript_.conditions.league);
        host_.send(start);
        host_.send({"GET_GAME_INFO"});
        while (transcript_.scores.empty()) take(host_.receive());
    }

private:
    int players() const { return transcript_.conditions.players; }

    // The referee tells of a turn only as the next one begins. What it says before the first goes with that.
    Transcript::Turn& last_turn() {
        return transcript_.turns.empty() ? transcript_.turns.emplace_back() : transcript_.turns.back();
    }

    // A message that is not named here holds nothing that Petri needs.
    void take(const JavaHost::Message& message) {
        const auto& [name, lines] = message;
        if (name == "VIEW") {
            if (transcript_.views.size() == kMostExchanges) throw RefereeFault("never ended the game");
            begins_turn_ |= transcript_.views.emplace_back(with_line_ends(lines)).starts_with("KEY_FRAME");
        } else if (name == "SUMMARY" || name == "INFOS") {
            last_turn().summary += with_line_ends(lines);
        } else if (name == "TOOLTIP") {
            for (std::size_t line = 0; line + 1 < lines.size(); line += 2)
                last_turn().tooltips.push_back({static_cast<int>(std::clamp<std::int64_t>(
                                                    parse_integer(lines[line + 1]).value_or(-1), -1, players())),
                                                lines[line]});
        } else if (name == "MONITORING") {
            wants_times_ = true;
        } else if (name == "NEXT_PLAYER_INPUT") {
            input_ = with_line_ends(lines);
        } else if (name == "NEXT_PLAYER_INFO") {
            ask({number_in(message, 0, 0, players() - 1), std::move(input_),
                 number_in(message, 1, 0, LineQueue::kLargestAnswer),
                 std::max(1, number_in(message, 2, INT32_MIN, INT32_MAX))});
            input_.clear();
        } else if (name == "UINPUT") {
            transcript_.properties = with_line_ends(lines);
        } else if (name == "SCORES") {
            take_scores(lines);
        } else if (name == "FAIL") {
            throw RefereeFault(lines.empty() ? "failed" : "threw " + root_cause_in(lines));
        } else if (name == "READY" || name == "SPENT") {
            throw RefereeFault("ended the game with no scores");
        }
    }

    void ask(Exchange exchange) {
        if (std::exchange(begins_turn_, false) && !last_turn().exchanges.empty()) transcript_.turns.emplace_back();
        const TimeLimits& limits = transcript_.conditions.limits;
        const int allowed = has_answered_[exchange.seat] ? limits.turn : limits.first_turn;
        const bool is_referees = allowed == TimeLimits::kReferees;
        exchange.answer = ask_(exchange, is_referees ? exchange.limit_ms : allowed);
        has_answered_[exchange.seat] |= exchange.lines > 0;

        JavaHost::Message reply{"SET_PLAYER_OUTPUT", exchange.answer.lines};
        // Newer engines keep a clock of their own by these times. It must not overrule a limit that the user has given.
        if (wants_times_)
            reply.lines.insert(reply.lines.begin(),
                               std::to_string(is_referees ? static_cast<int>(exchange.answer.milliseconds) : 0));
        host_.send(exchange.answer.is_missing() ? JavaHost::Message{"SET_PLAYER_TIMEOUT"} : reply);
        host_.send({"GET_GAME_INFO"});
        last_turn().exchanges.push_back(std::move(exchange));
    }

    void take_scores(const std::vector<std::string>& lines) {
        std::vector<std::optional<int>> scores(players());
        for (const std::string& line : lines) {
            std::size_t seat = 0;
            int score = 0;
            if (std::istringstream(line) >> seat >> score && seat < scores.size()) scores[seat] = score;
        }
        if (std::ranges::count(scores, std::optional<int>()) > 0)
            throw RefereeFault("did not give each player a score");
        for (const std::optional<int> score : scores) transcript_.scores.push_back(score.value());
    }

    JavaHost& host_;
    Transcript& transcript_;
    const AskBot& ask_;
    std::string input_;
    bool begins_turn_ = false;
    bool wants_times_ = false;
    std::array<bool, kMostPlayers> has_answered_{};
};

}  // namespace

bool host_game(JavaHost& host, Transcript& transcript, const AskBot& ask) {
    try {
        HostedGame(host, transcript, ask).play();
        return host.receive().name == "READY";
    } catch (const RefereeFault& fault) {
        if (transcript.scores.empty()) transcript.fault = fault.what();
        return false;
    }
}

std::optional<std::string> first_difference(JavaHost& host, const Transcript& recorded) {
    std::vector<const Exchange*> exchanges;
    for (const Transcript::Turn& turn : recorded.turns) {
        for (const Exchange& exchange : turn.exchanges) exchanges.push_back(&exchange);
    }
    Transcript again{.conditions = recorded.conditions, .seed = recorded.seed, .players = recorded.players};
    std::optional<std::string> difference;
    std::size_t next = 0;
    host_game(host, again, [&](const Exchange& now, int) {
        const Exchange* was = next < exchanges.size() ? exchanges[next++] : nullptr;
        if (was != nullptr && was->seat == now.seat && was->lines == now.lines && was->input == valid_utf8(now.input) &&
            (was->answer.is_missing() || std::ssize(was->answer.lines) == now.lines))
            return was->answer;
        difference = fmt::format("on turn {} player {} is {}", std::max<std::size_t>(1, again.turns.size()), now.seat,
                                 was == nullptr ? "asked again, after the record's end" : "sent other input");
        throw RefereeFault("");  // this ends the game
    });
    if (difference) return difference;
    if (again.fault != recorded.fault)
        return again.fault.empty() ? "the referee no longer fails" : "the referee " + again.fault;
    if (next < exchanges.size())
        return fmt::format("the game ends on turn {}, before the record does", again.turns.size());
    if (again.scores == recorded.scores) return std::nullopt;
    return fmt::format("the scores are {}, not {}", fmt::join(again.scores, ", "), fmt::join(recorded.scores, ", "));
}

}  // namespace petri
