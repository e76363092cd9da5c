#include "referee/puzzles/puzzle_run.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "referee/puzzles/blizzard/expedition.h"
#include "referee/puzzles/puzzle.h"

namespace petri {
namespace {

std::optional<Entrant> recorded_entrant(const std::optional<Entry>& entry) {
    if (!entry) return std::nullopt;
    return Entrant{entry->name, [&answers = entry->answers, next = std::size_t{0}](std::string_view, int) mutable {
                       if (next < answers.size()) return answers[next++];
                       return Answer{.status = Status::Crash, .problem = "has no more answers in the log"};
                   }};
}

// Roughly its size in a page.
std::size_t weight_of(const Frame& frame) {
    constexpr std::size_t kLeast = 2000;
    constexpr std::size_t kTableRow = 80;
    if (const auto* table = std::get_if<Table>(&frame.picture)) return std::max(kLeast, table->rows.size() * kTableRow);
    const Grid& grid = std::get<Grid>(frame.picture);
    return std::max(kLeast, grid.rows.size() * grid.rows.front().size());
}

}  // namespace

PuzzleRun::PuzzleRun(PuzzleSetup setup, std::optional<Entrant> entrant) : log_{std::move(setup)} {
    std::ranges::sort(log_.setup.script, {}, &PuzzleEvent::step);  // the events of one step commute
    if (entrant) {
        log_.entry = Entry{entrant->name};
        ask_ = std::move(entrant->ask);
    }
    simulation_ = simulate(log_.setup);
    if (entrant && log_.setup.entrant_steers()) {
        log_.setup.script.clear();
        auto guided = std::make_unique<blizzard::GuidedExpedition>(
            blizzard::parse(log_.setup.input, log_.setup.source), log_.setup.options,
            [this](std::string_view input, int lines) { return ask(input, lines); });
        steering_verdict_ = &guided->verdict();
        simulation_ = std::move(guided);
    }
    if (simulation_->finished()) finish();
}

PuzzleRun::PuzzleRun(const PuzzleLog& log) : PuzzleRun(log.setup, recorded_entrant(log.entry)) {}

void PuzzleRun::advance() {
    ++step_;
    const std::vector<PuzzleEvent>& script = log_.setup.script;
    naming_input(log_.setup, [&] {
        while (events_done_ < script.size() && script[events_done_].step == step_) {
            simulation_->apply(script[events_done_++]);
        }
        simulation_->advance();
    });
    if (simulation_->finished()) finish();
}

bool PuzzleRun::advance_encore() {
    if (!in_encore_) {
        if (!simulation_->begin_encore()) return false;
        in_encore_ = true;
    } else if (simulation_->finished()) {
        return false;
    } else {
        naming_input(log_.setup, [&] { simulation_->advance(); });
    }
    ++step_;
    return true;
}

Answer PuzzleRun::ask(std::string_view input, int lines) {
    constexpr std::size_t kMostStderr = 4 * kMegabyte;
    Answer answer = ask_(input, lines);
    stderr_kept_ += answer.stderr_text.size();
    if (stderr_kept_ > kMostStderr && !answer.stderr_text.empty()) answer.stderr_text = "[left out]\n";
    if (log_.entry) log_.entry->answers.push_back(answer);
    return answer;
}

void PuzzleRun::finish() {
    over_ = true;
    log_.result = {step_, simulation_->answers(), simulation_->ending()};
    if (is_steered()) {
        log_.result.verdict = *steering_verdict_;
    } else if (log_.entry) {
        // It is sent the input alone, so it is held to the puzzle as first set, with no options and no script.
        const PuzzleSetup& setup = log_.setup;
        const Answers correct = solve({.puzzle = setup.puzzle, .source = setup.source, .input = setup.input});
        log_.result.verdict = judge_answers(ask(tidy_input(setup), 2), correct);
    }
}

Film PuzzleRun::heading() const {
    Film film = simulation_->blank_film();
    film.arena = name_of(log_.setup.puzzle);
    film.title = log_.setup.title;
    film.about = log_.setup.about;
    if (is_steered()) film.sides.clear();
    if (log_.entry) film.sides.push_back(log_.entry->name);
    return film;
}

Frame PuzzleRun::frame() const {
    Frame frame = simulation_->frame();
    frame.step = step_;
    if (frame.bookmark.empty() && events_done_ > 0 && log_.setup.script[events_done_ - 1].step == step_) {
        frame.bookmark = "A scripted event";
    }
    if (!log_.entry || log_.entry->answers.empty() || in_encore_) return frame;
    const Answer& answer = log_.entry->answers.back();
    Report& report = frame.reports.emplace_back();
    report.side = static_cast<int>(heading().sides.size()) - 1;
    for (const std::string& line : answer.lines) report.lines.push_back({.text = line});
    report.stderr_text = answer.stderr_text;
    report.milliseconds = answer.milliseconds;
    return frame;
}

std::string PuzzleRun::ending() const {
    const PuzzleResult& result = log_.result;
    if (!result.verdict || !log_.entry) return result.ending;
    return fmt::format("{}{}{} {}.", result.ending, result.ending.empty() ? "" : " ", log_.entry->name,
                       result.verdict->words);
}

// The minutes of a traveller that an entrant steers are the entrant's own, and do not answer the puzzle.
std::vector<Film::Part> PuzzleRun::parts() const {
    std::vector<Film::Part> parts = simulation_->blank_film().parts;
    const Answers& reached = log_.result.answers;
    const Answers& correct = is_steered() ? steering_verdict_->correct : reached;
    const auto fill = [&](Film::Part& part, std::optional<std::int64_t> answer, std::optional<std::int64_t> taken) {
        part.answer = number_or_none(answer);
        if (taken != answer)
            part.question += taken ? fmt::format("; the entrant took {}", *taken) : "; the entrant did not arrive";
    };
    fill(parts.at(0), correct.part1, reached.part1);
    fill(parts.at(1), correct.part2, reached.part2);
    return parts;
}

Film film_of(PuzzleRun& run, std::optional<int> wanted_step) {
    constexpr std::size_t kMostWeight = 8 * kMegabyte;
    constexpr std::size_t kFewestFrames = 8;
    Film film = run.heading();
    int stride = 1;
    std::size_t weight = 0;
    std::set<int> landmarks{wanted_step.value_or(0)};
    const auto is_kept = [&](int step) { return step % stride == 0 || landmarks.contains(step); };
    for (;;) {
        if (run.simulation().settles_a_part() || run.simulation().finished()) landmarks.insert(run.step());
        if (is_kept(run.step())) {
            weight += weight_of(film.frames.emplace_back(run.frame()));
        }
        if (weight > kMostWeight && film.frames.size() > kFewestFrames && !run.simulation().finished()) {
            stride *= 2;
            std::erase_if(film.frames, [&](const Frame& frame) { return !is_kept(frame.step); });
            weight /= 2;
        }
        if (!run.is_over()) {
            run.advance();
        } else if (!run.advance_encore()) {
            break;
        }
    }
    film.ending = run.ending();
    film.parts = run.parts();
    return film;
}

}  // namespace petri
