#include "referee/puzzles/blizzard/guided.h"

#include <fmt/format.h>

#include "referee/support/text.h"

namespace petri::blizzard {

GuidedExpedition::GuidedExpedition(const Valley& valley, const PuzzleOptions& options, AskEntrant ask)
    : Expedition(valley, options.trips, Guide::Entrant),
      ask_(std::move(ask)),
      options_(options),
      verdict_{.correct = solve(valley, options)} {}

std::string GuidedExpedition::briefing() const {
    const std::vector<std::string>& rows = weather().rows();
    return fmt::format("{} {} {}\n{}\n", rows[0].size(), rows.size(), options_.trips, fmt::join(rows, "\n"));
}

void GuidedExpedition::advance() {
    const std::string prompt =
        fmt::format("{} {} {} {} {}\n", minute(), position().x, position().y, goal().x, goal().y);
    const Answer answer = ask_(minute() == 0 ? briefing() + prompt : prompt, 1);
    if (answer.status == Status::Ok) {
        obey(line_of(answer, 0));
    } else {
        conclude(answer.status, fmt::format("{}, in minute {}", answer.problem, minute() + 1));
    }
}

void GuidedExpedition::obey(std::string_view order) {
    const char move = order == "WAIT" ? kStay : order.size() == 1 ? order[0] : '?';
    if (order == "none") {
        verdict_.passed = !verdict_.correct.part2;
        verdict_.score = verdict_.passed ? 1 : 0;
        conclude(Status::Ok, verdict_.passed ? "saw that there is no way"
                                             : fmt::format("gave up; there is a way in {} minutes",
                                                           number_or_none(verdict_.correct.part2)));
    } else if (order != "WAIT" && kDirectionLetters.find(move) == std::string_view::npos) {
        conclude(Status::Invalid, fmt::format("printed {} in minute {}; a move is N, E, S, W, WAIT or none",
                                              quote(order), minute() + 1));
    } else if (valley().is_wall(moved(position(), move))) {
        conclude(Status::Invalid, fmt::format("moved {} into the wall in minute {}", move, minute() + 1));
    } else {
        steer(move);
        judge_position();
    }
}

void GuidedExpedition::judge_position() {
    const std::int64_t optimum = verdict_.correct.part2.value_or(0);
    const bool late = minute() >= optimum + options_.spare_minutes;
    if (caught()) {
        conclude(Status::Ok, fmt::format("met a blizzard on {},{} in minute {}", position().x, position().y, minute()));
    } else if (arrived()) {
        verdict_.passed = true;
        verdict_.score = static_cast<double>(optimum) / minute();
        conclude(Status::Ok, fmt::format("took {} minutes against an optimum of {}: {}%", minute(), optimum,
                                         100 * optimum / minute()));
    } else if (late) {
        conclude(Status::Ok, fmt::format("had not arrived after {}; the optimum is {}", count_of(minute(), "minute"),
                                         number_or_none(verdict_.correct.part2)));
    }
}

void GuidedExpedition::conclude(Status status, const std::string& words) {
    verdict_.status = status;
    verdict_.words = words;
    verdict_.given = answers();
}

}  // namespace petri::blizzard
