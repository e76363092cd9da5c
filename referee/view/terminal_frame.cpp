#include "referee/view/terminal_frame.h"

#include <fmt/core.h>

#include <algorithm>

#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

constexpr int kLinesBesidePicture = 5;  // the heading, the counters, and a line for whoever shows the frame
constexpr std::size_t kLongestShownName = 24;

// Two bots often differ only in their last word.
std::string fitted(const std::string& name) {
    constexpr std::size_t kBeginning = 8;
    std::string cut = shortened(name, kLongestShownName);
    const std::size_t blank = name.rfind(' ');
    if (cut == name || blank == std::string::npos || blank < kBeginning) return cut;
    return shortened(name, kBeginning) + shortened(name.substr(blank + 1), kLongestShownName - kBeginning);
}

std::string name_of_side(const Film& film, int side, const Pen& pen) {
    if (side < 0 || side >= std::ssize(film.sides)) return "";
    return pen.of_side(side, one_line(fitted(film.sides[side])));
}

std::string draw_heading(const Film& film, const Frame& frame, const Pen& pen) {
    const std::optional<StageStep>& stage = frame.stage_step;
    std::string line = pen.bold(stage ? fmt::format("step {}, {} {}", frame.step, one_line(stage->name), stage->number)
                                      : fmt::format("{} {}", one_line(film.step_name), frame.step));
    if (!frame.caption.empty()) line += "  " + one_line(frame.caption);
    if (frame.balance) line += fmt::format("  value {:+.2f}", *frame.balance);
    return line + "\n";
}

std::string draw_counters(const Film& film, const Frame& frame, const Pen& pen) {
    std::string text;
    for (int side = kNoSide; side < std::ssize(film.sides); ++side) {
        std::string line;
        for (const Counter& counter : frame.counters) {
            if (counter.side != side) continue;
            line += fmt::format("  {} {}", one_line(counter.name), pen.bold(fmt::format("{:.15g}", counter.value)));
            if (counter.rate.value_or(0) != 0) line += fmt::format("{:+g}", counter.rate.value_or(0));
        }
        if (line.empty()) continue;
        text += (side == kNoSide ? line.substr(2) : name_of_side(film, side, pen) + ":" + line) + "\n";
    }
    return text;
}

std::string draw_events(const Frame& frame, const Pen& pen) {
    std::string text = frame.bookmark.empty() ? "" : pen.bold("! " + one_line(frame.bookmark)) + "\n";
    for (const Event& event : frame.events) {
        const bool shown_in_report = event.kind == EventKind::Message;
        if (event.text.empty() || shown_in_report) continue;
        text += pen.of_side(event.side, "*") + " " + one_line(event.text) + "\n";
    }
    return text;
}

std::string draw_report(const Film& film, const Report& report, const Pen& pen) {
    std::string text = name_of_side(film, report.side, pen) + " answered";
    if (report.milliseconds) text += fmt::format(" in {:.1f} ms", *report.milliseconds);
    text += ":\n";
    for (const Report::Line& line : report.lines) {
        text += "  " + one_line(line.text);
        if (!line.problem.empty()) text += pen.alarm("  <- " + one_line(line.problem));
        text += "\n";
    }
    for (const std::string& advice : report.advice) text += "  analyst: " + one_line(advice) + "\n";
    for (const std::string_view line : lines_of(report.stderr_text)) text += pen.faint("  | " + one_line(line)) + "\n";
    return text;
}

}  // namespace

std::string draw_frame(const Film& film, const Frame& frame, bool colour, ScreenSize room) {
    const Pen pen(colour);
    room.lines -= kLinesBesidePicture;
    const Grid* grid = std::get_if<Grid>(&frame.picture);
    std::string text = draw_heading(film, frame, pen);
    text += grid != nullptr ? draw_grid(film, *grid, pen, room) : draw_table(std::get<Table>(frame.picture), pen);
    text += draw_counters(film, frame, pen) + draw_events(frame, pen);
    for (const Report& report : frame.reports) text += draw_report(film, report, pen);
    return text;
}

}  // namespace petri
