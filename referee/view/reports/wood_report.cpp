#include "referee/view/reports/wood_report.h"

#include <fmt/core.h>

#include "referee/support/json_writer.h"
#include "referee/support/text.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

std::string command_to_show(const FailedLesson& failure) {
    const MatchSetup& setup = failure.setup;
    return match_command({setup.bots[0], setup.bots[1]}, fmt::format("--seed={}", *setup.seed),
                         {*setup.league, setup.limits}) +
           " --html game.html";
}

std::string lesson_text(const LessonResults& results) {
    const Lesson& lesson = *results.lesson;
    std::string text = fmt::format("{} (--league {}): {}\n", lesson.name, lesson.league, lesson.task);
    if (results.games == 0) return text + "  No game counts.\n";
    // Rounded down, so that 100% is every game.
    text += fmt::format("  Done in {} of {} ({}%), on {}.\n", results.passed, count_of(results.games, "game"),
                        100 * results.passed / results.games, count_of(std::ssize(results.boards), "board"));
    if (!results.failure) return text;
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        text += fmt::format("    {:<18} {:>5} of {}\n", lesson.steps[step].words, results.done[step], results.games);
    }
    const FailedLesson& failure = *results.failure;
    return text + fmt::format("  On seed {}, as player {}, it does not {}.\n  {}\n  To see it: {}\n",
                              *failure.setup.seed, failure.seat, lesson.steps[failure.step].words,
                              one_line(failure.result), command_to_show(failure));
}

Json lesson_json(const LessonResults& results) {
    const Lesson& lesson = *results.lesson;
    Json json{{"league", lesson.league},  {"name", lesson.name},
              {"games", results.games},   {"boards", results.boards.size()},
              {"passed", results.passed}, {"steps", Json::object()},
              {"failure", nullptr}};
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        json["steps"][std::string(lesson.steps[step].name)] = results.done[step];
    }
    if (const auto& failure = results.failure) {
        json["failure"] = {{"step", lesson.steps[failure->step].name},
                           {"seed", std::to_string(*failure->setup.seed)},
                           {"seat", failure->seat},
                           {"result", failure->result},
                           {"command", command_to_show(*failure)}};
    }
    return json;
}

}  // namespace

std::string wood_text(const Practice& practice) {
    std::string text = fmt::format("{} against {}, from both seats\n", practice.plan().name, kPracticePartner);
    for (const LessonResults& results : practice.results()) text += "\n" + lesson_text(results);
    return printable(text +
                     "\nCodinGame's bosses are not public, so this does not tell whether you would beat them.\n");
}

std::string wood_json(const Practice& practice) {
    Json json{{"bot", practice.plan().name},
              {"opponent", kPracticePartner},
              {"opponent_forfeits", practice.partner_forfeits()},
              {"leagues", Json::array()}};
    for (const LessonResults& results : practice.results()) json["leagues"].push_back(lesson_json(results));
    return to_text(json) + "\n";
}

}  // namespace petri
