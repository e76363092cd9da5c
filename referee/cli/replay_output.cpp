#include "referee/cli/replay_output.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "referee/cli/command_line.h"
#include "referee/games/cellularena/replay/verify.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/terminal.h"
#include "referee/support/text.h"
#include "referee/view/page.h"
#include "referee/view/terminal_frame.h"
#include "referee/view/terminal_player.h"

namespace petri {

const Frame& chosen_frame(const Film& film, const ReplayOptions& options) {
    const int first = film.frames.front().step;
    const int last = film.frames.back().step;
    const int step = options.turn.value_or(last);
    if (step < first || step > last) {
        throw error_at(options.log, 0, 0,
                       fmt::format("there is no {0} {1}: it has {0}s {2} to {3}", film.step_name, step, first, last));
    }
    return *std::prev(std::ranges::upper_bound(film.frames, step, {}, &Frame::step));
}

void print_chosen_frame(const Film& film, const ReplayOptions& options) {
    const Frame& frame = chosen_frame(film, options);
    print(draw_frame(film, frame, wants_colour(STDOUT_FILENO)));
    if (&frame == &film.frames.back()) print(printable(film.ending) + "\n");
}

void present(const Film& film, const ReplayOptions& options) {
    if (!options.html.empty()) {
        const std::string fragment = options.turn ? fmt::format("#turn={}", chosen_frame(film, options).step) : "";
        write_file(options.html, page_of(film));
        if (!options.prints_data()) print(printable("Replay: " + options.html + fragment) + "\n");
    }
    if (options.only_watches() && (options.turn || !play_in_terminal(film))) print_chosen_frame(film, options);
}

int report_check(const std::optional<std::string>& difference, const std::string& file, const ReplayOptions& options) {
    const std::string verdict = verification_in_words(file, difference);
    if (!options.verify) {
        if (difference) log_warning(verdict);
        return kExitDone;
    }
    if (!options.prints_data()) {
        print(printable(verdict) + "\n");
    } else if (difference) {
        log_error(verdict);
    }
    return difference ? kExitCheckFailed : kExitDone;
}

}  // namespace petri
