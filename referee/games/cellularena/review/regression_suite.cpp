#include "referee/games/cellularena/review/regression_suite.h"

#include <fmt/format.h>

#include <atomic>

#include "referee/games/cellularena/rules/map_file.h"
#include "referee/process/workers.h"
#include "referee/scenario/from_replay.h"
#include "referee/support/output.h"
#include "referee/support/sha1.h"

namespace petri {
namespace {

// The same move in the same position has the same name, in any game and in any review.
std::string scenario_name(const Playback& playback, int seat, const Mistake& mistake) {
    constexpr std::size_t kDigits = 8;
    const std::string digest = fingerprint_of(fmt::format("{}{} {}", map_text(playback.position_for(mistake.turn)),
                                                          seat, fmt::join(texts_of(mistake.played), ";")));
    return fmt::format("{}-turn-{}-{}.json", words_of(mistake.diagnosis.kind).name, mistake.turn,
                       digest.substr(0, kDigits));
}

// Returns "" if the mistake is not confirmed.
std::string save_scenario_of(const ReviewedGame& game, const Mistake& mistake, const std::filesystem::path& folder) {
    const Playback playback(game.game.load(), game.game.file);
    const std::filesystem::path file = folder / scenario_name(playback, game.seat, mistake);
    if (std::error_code unreadable; exists(file, unreadable)) return file;

    const Exercise exercise = exercise_at(playback, mistake.turn, game.seat, mistake.best);
    if (!exercise.is_confirmed_mistake()) return "";
    const std::string about = fmt::format("{}, by {} on turn {}. {}", words_of(mistake.diagnosis.kind).title,
                                          game.game.names[game.seat], mistake.turn, mistake.diagnosis.why);
    write_file(file, scenario_text(playback, exercise, about));
    return file;
}

}  // namespace

RegressionSuite save_scenarios(const Review& review, const std::string& folder, int jobs,
                               const ShowProgress& show_progress) {
    std::vector<std::string> files(review.mistakes.size());
    std::atomic<int> done = 0;
    std::atomic<int> unconfirmed = 0;
    const auto save = [&](int index) {
        const PlacedMistake& mistake = review.mistakes[index];
        if (mistake.diagnosis.kind != MistakeKind::Forfeit) {
            files[index] = save_scenario_of(review.games[mistake.game], mistake, folder);
            if (files[index].empty()) ++unconfirmed;
        }
        ++done;
    };
    const auto total = static_cast<int>(files.size());
    in_parallel(jobs, total, save, [&] { show_progress(done, total); });
    return {folder, files, unconfirmed};
}

}  // namespace petri
