#include "referee/games/transcript/transcript.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/games/transcript/transcript_json.h"
#include "referee/support/sha1.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

// The protocol has no word for a disqualification. By custom the score is below 0, and a tooltip gives the reason.
void find_forfeit(const Transcript& transcript, int seat, GameResult::Seat& result) {
    const Answer* failure = nullptr;  // from which it never came back
    const Transcript::Tooltip* last_word = nullptr;
    for (int number = 0; const Transcript::Turn& turn : transcript.turns) {
        ++number;
        for (const Exchange& exchange : turn.exchanges) {
            if (exchange.seat != seat || exchange.lines == 0 || (failure != nullptr && exchange.answer.is_missing()))
                continue;
            failure = exchange.answer.is_missing() ? &exchange.answer : nullptr;
            last_word = nullptr;
            result.last_turn = number;
        }
        for (const Transcript::Tooltip& tooltip : turn.tooltips) {
            if (tooltip.seat == seat) last_word = &tooltip;
        }
    }
    if (failure != nullptr) {
        result.status = failure->status;
        result.problem = failure->problem;
    } else if (result.score == -1 && last_word != nullptr) {
        result.status = Status::Invalid;
        result.problem = "was disqualified: " + shortened(one_line(transcript.in_plain_words(last_word->text)), 200);
    }
    if (!result.has_forfeited()) result.last_turn.reset();
}

GameResult::Seat seat_in_transcript(const Transcript& transcript, int seat) {
    GameResult::Seat result;
    if (!transcript.scores.empty()) result.score = transcript.scores[seat];
    if (!transcript.has_turns()) {
        if (result.score.value_or(0) >= 0) return result;
        result.status.reset();
        result.problem = "was given a score below 0";
        return result;
    }
    std::vector<const Answer*> answers;
    result.slow_turns = 0;
    for (const Exchange* exchange : exchanges_of(transcript, seat)) {
        answers.push_back(&exchange->answer);
        *result.slow_turns += exchange->answer.milliseconds > exchange->limit_ms ? 1 : 0;
    }
    result.set_times(times_of(answers));
    if (transcript.fault.empty()) find_forfeit(transcript, seat, result);
    return result;
}

std::int64_t digest_of_exchanges(const Transcript& transcript) {
    std::string answers;
    for (const Transcript::Turn& turn : transcript.turns) {
        for (const Exchange& exchange : turn.exchanges)
            answers += fmt::format("{}\r", fmt::join(exchange.answer.lines, "\n"));
    }
    return std::stoll(fingerprint_of(answers).substr(0, 15), nullptr, 16);
}

}  // namespace

std::string Transcript::in_plain_words(std::string text) const {
    for (const char* colour : {"RED", "GREEN"}) {
        for (const char* mark : {"¤", "§"}) text = with_replaced(text, fmt::format("{0}{1}{0}", mark, colour), "");
    }
    std::string words;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t seat = text[at] == '$' ? text[at + 1] - '0' : players.size();
        words += seat < players.size() ? (++at, players[seat].name) : text.substr(at, 1);
    }
    return words;
}

Transcript transcript_for(const GameOrder& order) {
    Transcript transcript{.id = new_game_id(), .conditions = order.conditions, .seed = order.seed};
    for (const GameOrder::Seat& seat : order.seats) transcript.players.push_back({seat.name, seat.given});
    return transcript;
}

std::vector<const Exchange*> exchanges_of(const Transcript& transcript, int seat) {
    std::vector<const Exchange*> exchanges;
    for (const Transcript::Turn& turn : transcript.turns) {
        for (const Exchange& exchange : turn.exchanges) {
            if (exchange.seat == seat && exchange.lines > 0) exchanges.push_back(&exchange);
        }
    }
    return exchanges;
}

GameResult result_of(const Transcript& transcript) {
    GameResult result{.id = transcript.id, .seed = transcript.seed, .fault = transcript.fault};
    for (int seat = 0; seat < std::ssize(transcript.players); ++seat)
        result.seats.push_back(seat_in_transcript(transcript, seat));
    result.rank_by_scores();
    result.ending = !result.fault.empty() ? "fault" : result.is_forfeit() ? "forfeit" : "played-out";
    if (transcript.has_turns()) {
        result.turns = static_cast<int>(transcript.turns.size());
        result.answers = digest_of_exchanges(transcript);
    }
    return result;
}

PlayedGame played_game(const GameOrder& order, Transcript transcript, std::vector<ProcessReport> processes) {
    GameResult result = result_of(transcript);
    result.number = order.number;
    for (const std::string_view line : lines_of(transcript.properties)) {
        const std::string_view name = line.substr(0, line.find('='));
        const std::optional<double> value = parse_decimal(line.substr(std::min(name.size() + 1, line.size())));
        if (value && name != "seed") result.attributes.push_back({valid_utf8(name), *value});
    }
    for (int seat = 0; seat < result.players(); ++seat) {
        result.seats[seat].version = order.seats[seat].version;
        std::vector<std::string_view> texts{transcript.players[seat].stderr_text};
        for (const Exchange* exchange : exchanges_of(transcript, seat))
            texts.emplace_back(exchange->answer.stderr_text);
        result.add_tags(seat, texts);
    }
    if (!result.fault.empty()) processes.clear();  // such a game shows nothing of whether a bot starts
    result.log = std::make_shared<HeldLog<Transcript>>(std::move(transcript));
    return {order, std::move(result), std::move(processes)};
}

const Transcript& transcript_of(const GameResult& game) {
    return dynamic_cast<const HeldLog<Transcript>&>(*game.log).log;
}

}  // namespace petri
