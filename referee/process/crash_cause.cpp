#include "referee/process/crash_cause.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "referee/support/text.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

using StderrLines = std::span<const std::string_view>;

struct CrashCause {
    std::string_view what;
    std::string place;            // "bot.py:12"
    std::string_view last_words;  // if nothing says what went wrong
};

bool has_part(std::string_view line, std::string_view part) { return line.find(part) != std::string::npos; }

std::string_view after_last(std::string_view line, std::string_view part) {
    const std::size_t at = line.rfind(part);
    return at == std::string::npos ? line : line.substr(at + part.size());
}

// From the last line that fits to the end. Empty if none does.
StderrLines from_last(StderrLines lines, auto fits) {
    const auto found = std::find_if(lines.rbegin(), lines.rend(), fits);
    return found == lines.rend() ? StderrLines() : lines.subspan(lines.rend() - found - 1);
}

// The first of a trace's frames, such as "at Player.main(Player.java:3)", that is in the bot's own code.
std::string own_frame_in(StderrLines lines) {
    constexpr std::array kRuntimes{"java.base", "node:", "/src/runtime/", "at kotlin.", "globals.cjs"};
    for (const std::string_view line : lines) {
        const bool is_frame = trimmed(line).starts_with("at ") || (line.starts_with('\t') && has_part(line, ".go:"));
        if (!is_frame || std::ranges::any_of(kRuntimes, [&](const char* part) { return has_part(line, part); }))
            continue;
        std::string_view place = line.ends_with(')') ? after_last(line.substr(0, line.size() - 1), "(")
                                                     : after_last(after_last(line, ") in "), "at ");
        place = trimmed(place.substr(0, place.find(" +0x")));
        const bool is_place = has_part(place, ":") || place.ends_with("js") || place.ends_with(".ts");
        if (is_place) return with_replaced(place, ":line ", ":");
    }
    return "";
}

std::optional<CrashCause> python_cause(StderrLines lines) {
    const auto is_frame = [](std::string_view line) { return line.starts_with("  File \""); };
    const StderrLines ending = from_last(lines, is_frame);
    const auto what = std::ranges::find_if(ending, [](std::string_view line) { return !line.starts_with(' '); });
    if (ending.end() - what != 1) return std::nullopt;  // or it was caught, and the bot went on
    const StderrLines own = from_last(lines, [&](std::string_view line) {
        return is_frame(line) && !has_part(line, "/lib/python") && !has_part(line, "\"<frozen") &&
               !has_part(line, "\"<string>");
    });
    const std::string_view frame = (own.empty() ? ending : own)[0].substr(8);
    std::string place = with_replaced(frame.substr(0, frame.find(", in ")), "\", line ", ":");
    if (place.find(".py>") != std::string::npos) place = with_replaced(place.substr(1), ".py>", ".py");  // of a project
    return CrashCause{*what, place};
}

std::optional<CrashCause> rust_cause(StderrLines lines) {
    const StderrLines panic = from_last(lines, [](std::string_view line) { return has_part(line, " panicked at "); });
    if (panic.empty()) return std::nullopt;
    const std::string_view rest = after_last(panic[0], " panicked at ");
    if (rest.ends_with(':') && panic.size() > 1)
        return CrashCause{panic[1], std::string(rest.substr(0, rest.size() - 1))};
    return CrashCause{rest.substr(1, rest.rfind("', ") - 1), std::string(after_last(rest, "', "))};  // before Rust 1.73
}

// Node shows the place, the code and a caret, then what was thrown, and its frames if it is an Error.
std::optional<CrashCause> node_cause(StderrLines lines) {
    const StderrLines caret =
        from_last(lines, [](std::string_view line) { return !line.empty() && trimmed(line).starts_with('^'); });
    if (!lines.back().starts_with("Node.js v") || caret.size() < 3 || lines.size() < caret.size() + 2)
        return std::nullopt;
    const std::string frame = own_frame_in(caret);
    return CrashCause{*std::ranges::find_if_not(caret.subspan(1), &std::string_view::empty),
                      frame.empty() ? std::string(caret.data()[-2]) : frame};
}

// Java, Kotlin, C# and Go give the cause, and then to the end the frames, from the innermost.
std::optional<CrashCause> traced_cause(StderrLines lines) {
    constexpr std::array<std::string_view, 6> kOpenings{
        "Exception in thread \"", "Caused by: ", "Unhandled exception. ", "Stack overflow", "panic: ", "fatal error: "};
    const StderrLines trace = from_last(lines, [&](std::string_view line) {
        return std::ranges::any_of(kOpenings, [&](auto opening) { return line.starts_with(opening); });
    });
    if (trace.empty() ||
        (trace.size() > 1 && trace.back().find_first_of(" \t") != 0 && !trace.back().starts_with("exit status")))
        return std::nullopt;
    const std::string_view what =
        trace[0].starts_with(kOpenings[0]) ? trace[0].substr(trace[0].find("\" ") + 2) : trace[0];
    return CrashCause{after_last(after_last(what, kOpenings[1]), kOpenings[2]), own_frame_in(trace)};
}

// "PROGRAM: FILE:LINE: FUNCTION: Assertion `...' failed."
std::optional<CrashCause> assertion_cause(StderrLines lines) {
    const std::string_view line = lines.back();
    const std::size_t cause = line.find(": Assertion `");
    const std::size_t file = line.find(": ");
    const std::size_t function = line.find(": ", file + 2);
    if (cause == std::string::npos || function >= cause) return std::nullopt;
    return CrashCause{line.substr(cause + 2, line.size() - cause - 3),
                      std::string(line.substr(file + 2, function - file - 2))};
}

// The innermost few of the user's own, from "#0 FILE:LINE" or a sanitizer's "#0 0x5d in f(int) FILE:LINE".
std::string native_frames_in(StderrLines lines) {
    constexpr std::size_t kMostFrames = 4;
    constexpr std::array kLibraries{"/usr/include/", "/usr/lib/", "/include/c++/", "libsanitizer", "sysdeps/",
                                    "nptl/",         "/csu/",     "stdlib/",       "assert/"};
    const auto is_frame = [](std::string_view line) { return line.starts_with("    #"); };
    std::vector<std::string_view> places;
    for (auto line = std::ranges::find_if(lines, is_frame); line != lines.end() && is_frame(*line); ++line) {
        std::string_view place = line->substr(std::min(line->find(' ', 5), line->size() - 1) + 1);
        if (place.starts_with("0x")) place.remove_prefix(place.find(" /") + 1);
        const bool is_own = !place.starts_with("0x") && has_part(place, ":") &&
                            std::ranges::none_of(kLibraries, [&](const char* part) { return has_part(place, part); });
        if (is_own && places.size() < kMostFrames && std::ranges::count(places, place) == 0) places.push_back(place);
    }
    return fmt::to_string(fmt::join(places, ", called from "));
}

// What the C or C++ library said before it aborted, if anything, comes before the addresses.
std::optional<CrashCause> native_cause(StderrLines lines) {
    const StderrLines trace = from_last(lines, [](std::string_view line) { return line.starts_with(kCrashAddresses); });
    if (trace.empty()) return std::nullopt;
    StderrLines before = lines.first(lines.size() - trace.size());
    while (!before.empty() && before.back().empty()) before = before.first(before.size() - 1);
    if (before.empty()) return CrashCause{"", native_frames_in(trace)};
    CrashCause cause = assertion_cause(before).value_or(CrashCause());
    constexpr std::array kAborts{"  what():  ", "terminate called", "free()", "malloc",
                                 "double free", "corrupted",        "***"};
    if (std::ranges::any_of(kAborts, [&](const char* start) { return before.back().starts_with(start); }))
        cause.what = after_last(before.back(), kAborts[0]);
    if (const std::string frames = native_frames_in(trace); !frames.empty()) cause.place = frames;
    if (cause.what.empty()) cause.last_words = before.back();
    return cause;
}

std::optional<CrashCause> sanitizer_cause(StderrLines lines) {
    constexpr std::string_view kUndefined = ": runtime error: ";
    constexpr std::string_view kAddress = "==ERROR: ";
    const StderrLines report = from_last(lines, [&](std::string_view line) {
        return (has_part(line, kUndefined) && !line.starts_with("panic: ")) || has_part(line, kAddress);
    });
    if (report.empty()) return std::nullopt;
    if (!has_part(report[0], kAddress))
        return CrashCause{after_last(report[0], kUndefined),
                          std::string(report[0].substr(0, report[0].find(kUndefined)))};
    const std::string_view what = after_last(report[0], kAddress);
    return CrashCause{what.substr(0, what.find(" on ")), native_frames_in(report)};
}

}  // namespace

std::string crash_cause_in(std::string_view stderr_text) {
    const std::vector<std::string_view> lines = lines_of(trimmed(stderr_text));
    if (lines.empty()) return "";
    for (const auto cause_in :
         {native_cause, node_cause, rust_cause, traced_cause, python_cause, sanitizer_cause, assertion_cause}) {
        const std::optional<CrashCause> cause = cause_in(lines);
        if (!cause) continue;
        const bool lacks_readline = cause->what == "ReferenceError: readline is not defined";
        return fmt::format(
            "{}{}{}{}{}{}", cause->what.empty() ? "" : ": ", one_line(shortened(cause->what, 200)),
            cause->place.empty() ? "" : ", at ", one_line(shortened(cause->place, 400)),
            cause->last_words.empty() ? "" : "; its last stderr was " + quote(cause->last_words),
            lacks_readline ? ". Name the file alone, without node, and it gets CodinGame's readline" : "");
    }
    return "; its last stderr was " + quote(lines.back());
}

}  // namespace petri
