#include "referee/record/answer.h"

#include <fmt/core.h>

#include "referee/support/json_reader.h"
#include "shared/game/constants.h"

namespace petri {

Answer parse_answer(const JsonValue& json) {
    constexpr std::size_t kMostLines = std::size_t{kMaxWidth} * kMaxHeight;  // an organism on every cell
    const std::vector<JsonValue> lines = json.at("lines").items();
    if (lines.size() > kMostLines) json.at("lines").fail(fmt::format("more than the limit of {}", kMostLines));
    Answer answer{.milliseconds = json.at("ms").number()};
    for (const JsonValue& line : lines) answer.lines.push_back(line.string());
    if (const auto status = json.find("status")) answer.status = static_cast<Status>(status->index_in(kStatusNames));
    if (answer.status != Status::Ok) answer.problem = json.at("problem").string();
    if (const auto waited = json.find("waited_ms")) answer.waited_milliseconds = waited->number();
    if (const auto text = json.find("stderr")) answer.stderr_text = text->string();
    return answer;
}

}  // namespace petri
