#include "referee/record/answer.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "referee/support/json_reader.h"
#include "referee/support/json_writer.h"

namespace petri {

Json json_of(const Answer& answer) {
    Json json{{"lines", answer.lines}};
    if (answer.status != Status::Ok) {
        json["status"] = name_of(answer.status);
        json["problem"] = answer.problem;
    }
    json["ms"] = to_thousandth(answer.milliseconds);
    if (answer.waited_milliseconds >= 0.1) json["waited_ms"] = to_thousandth(answer.waited_milliseconds);
    json["stderr"] = answer.stderr_text;
    return json;
}

Answer parse_answer(const JsonValue& json, std::size_t most_lines) {
    const std::vector<JsonValue> lines = json.at("lines").items();
    if (lines.size() > most_lines) json.at("lines").fail(fmt::format("more than the limit of {}", most_lines));
    Answer answer{.milliseconds = json.at("ms").number()};
    for (const JsonValue& line : lines) answer.lines.push_back(line.string());
    if (const auto status = json.find("status")) answer.status = static_cast<Status>(status->index_in(kStatusNames));
    if (answer.status != Status::Ok) answer.problem = json.at("problem").string();
    if (const auto waited = json.find("waited_ms")) answer.waited_milliseconds = waited->number();
    if (const auto text = json.find("stderr")) answer.stderr_text = text->string();
    return answer;
}

// An instant answer is all waiting, and loses nothing by it. Nor does a moment's stall say much of a game.
AnswerTimes times_of(const std::vector<const Answer*>& answers) {
    constexpr double kLeastThoughtMs = 1;
    constexpr double kLeastWaitMs = 25;
    if (answers.empty()) return {};
    AnswerTimes times{answers[0]->milliseconds};
    double thought = 0;
    double waited = 0;
    for (const Answer* answer : std::span(answers).subspan(1)) {
        times.max_ms = std::max(times.max_ms, answer->milliseconds);
        times.mean_ms += answer->milliseconds / static_cast<double>(answers.size() - 1);
        if (answer->milliseconds < kLeastThoughtMs) continue;
        thought += answer->milliseconds;
        waited += answer->waited_milliseconds;
    }
    times.was_starved = waited > std::max(kLeastWaitMs, (thought + waited) / 5);
    return times;
}

std::string answer_in_words(const Answer& answer) {
    return answer.is_missing() ? "(" + answer.problem + ")" : fmt::format("{}", fmt::join(answer.lines, "; "));
}

}  // namespace petri
