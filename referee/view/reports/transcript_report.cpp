#include "referee/view/reports/transcript_report.h"

#include <fmt/format.h>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/support/json_writer.h"
#include "referee/support/text.h"
#include "referee/support/text_file.h"
#include "referee/view/reports/html.h"
#include "referee/view/reports/wording.h"

namespace petri {
namespace {

std::string setup_in_words(const Transcript& transcript) {
    const Conditions& conditions = transcript.conditions;
    return fmt::format("{}{}, seed {}", game_name(conditions),
                       conditions.league > 0 ? fmt::format(", league {}", conditions.league) : "", transcript.seed);
}

// The summary, and the tooltips that it does not repeat.
std::string referees_words(const Transcript& transcript, const Transcript::Turn& turn) {
    std::string words = turn.summary;
    for (const Transcript::Tooltip& tooltip : turn.tooltips) {
        if (words.find(tooltip.text) == std::string::npos) words += tooltip.text + "\n";
    }
    return transcript.in_plain_words(words);
}

std::string indented(std::string_view heading, std::string_view text) {
    std::string lines;
    for (const std::string_view line : lines_of(text))
        lines += fmt::format("  {:<8}{}\n", std::exchange(heading, ""), line);
    return lines;
}

std::string seat_in_words(const Transcript& transcript, const GameResult& result, int index) {
    const GameResult::Seat& seat = result.seats[index];
    std::string words =
        fmt::format("Player {}, {}: score {}", index, transcript.players[index].name, seat.score.value_or(0));
    if (seat.times)
        words += fmt::format(", first turn {:.1f} ms, slowest other turn {:.1f} ms", seat.times->first_us / 1000.0,
                             seat.times->max_us / 1000.0);
    words += "\n";
    if (seat.has_forfeited())
        words += fmt::format("  It forfeited: {}it {}\n", result.when_it_failed(seat), seat.problem);
    if (seat.status == Status::Invalid)
        words += indented("", referees_words(transcript, transcript.turns.at(seat.last_turn.value_or(1) - 1)));
    if (!seat.has_forfeited() && seat.slow_turns > 0)
        words += fmt::format("  It {}\n", overrun_in_words(*seat.slow_turns));
    if (seat.was_starved == true) words += fmt::format("  {}\n", starvation_in_words("it", "this game"));
    return words;
}

std::string text_html(std::string_view kind, std::string_view text) {
    return text.empty() ? "" : fmt::format(R"(<pre class="{}">{}</pre>)", kind, escaped(text));
}

std::string exchange_html(const Transcript& transcript, const Exchange& exchange) {
    if (exchange.lines == 0 && exchange.input.empty()) return "";
    const Answer& answer = exchange.answer;
    const std::string time =
        exchange.lines == 0 ? "" : fmt::format("{:.1f} of {} ms", answer.milliseconds, exchange.limit_ms);
    return fmt::format(
        R"(<div><h3>{} <span class="note">player {} · {}</span></h3>{}{}{}<details><summary>Input, {}</summary>{}</details></div>)",
        escaped(transcript.players[exchange.seat].name), exchange.seat, time,
        text_html("answer", fmt::to_string(fmt::join(answer.lines, "\n"))),
        text_html("failure", answer.is_missing() ? "It " + answer.problem : ""),
        text_html("stderr", answer.stderr_text), count_of(std::ranges::count(exchange.input, '\n'), "line"),
        text_html("input", exchange.input));
}

std::string turns_html(const Transcript& transcript) {
    std::string html;
    for (int number = 1; const Transcript::Turn& turn : transcript.turns) {
        html += fmt::format(R"(<section id="turn={0}"><h2><a href="#turn={0}">Turn {0}</a></h2><div class="seats">)",
                            number++);
        for (const Exchange& exchange : turn.exchanges) html += exchange_html(transcript, exchange);
        html += "</div>" + text_html("summary", referees_words(transcript, turn)) + "</section>";
    }
    for (const Transcript::Player& player : transcript.players) {
        if (!player.stderr_text.empty())
            html += section_html("The stderr of " + player.name, text_html("stderr", player.stderr_text));
    }
    if (!transcript.has_turns())
        html += note_html("This referee runs the bots itself, so Petri does not see their turns.");
    return html;
}

std::string players_html(const Transcript& transcript) {
    const GameResult result = result_of(transcript);
    HtmlRows rows;
    for (int index = 0; const GameResult::Seat& seat : result.seats) {
        const auto time = [&](auto member) {
            return seat.times ? fmt::format("{:.1f}", *seat.times.*member / 1000.0) : "";
        };
        const std::string when =
            seat.last_turn
                ? link_html("", fmt::format("turn {}", *seat.last_turn), fmt::format("turn={}", *seat.last_turn)) + ": "
                : "";
        rows.push_back({escaped(transcript.players[index].name), std::to_string(index),
                        seat.score ? std::to_string(*seat.score) : "", time(&GameResult::Times::first_us),
                        time(&GameResult::Times::max_us),
                        seat.has_forfeited() ? when + escaped("it " + seat.problem) : ""});
        ++index;
    }
    std::string links;
    for (std::size_t turn = 1; turn <= transcript.turns.size(); ++turn) {
        if (turn == 1 || turn % 10 == 0 || turn == transcript.turns.size())
            links += " " + link_html("", std::to_string(turn), fmt::format("turn={}", turn));
    }
    return "<section>" +
           html_stacking_table({"bot", "player", "score", "first turn, ms", "slowest other, ms", "forfeit"}, rows) +
           (links.empty() ? "" : R"(<p class="note">Go to turn)" + links + "</p>") + "</section>";
}

}  // namespace

std::string result_in_words(const Transcript& transcript) {
    if (!transcript.fault.empty())
        return fmt::format("This game has no result, since the referee {}.", transcript.fault);
    const GameResult result = result_of(transcript);
    std::vector<std::string> first;
    for (int seat = 0; seat < result.players(); ++seat) {
        if (result.seats[seat].rank == 0)
            first.push_back(fmt::format("{} (player {})", transcript.players[seat].name, seat));
    }
    const std::string who =
        std::ssize(first) == result.players()
            ? "A draw"
            : fmt::format("{} {}", fmt::join(first, " and "), first.size() == 1 ? "wins" : "share first place");
    return fmt::format("{}{}. The scores are {}.", who, result.turns ? " after " + count_of(*result.turns, "turn") : "",
                       fmt::join(transcript.scores, ", "));
}

std::string match_in_words(const Transcript& transcript) {
    const GameResult result = result_of(transcript);
    std::string words = result_in_words(transcript) + "\n";
    for (int seat = 0; seat < result.players() && result.fault.empty(); ++seat)
        words += seat_in_words(transcript, result, seat);
    return printable(words + setup_in_words(transcript) + "\n");
}

std::string turn_in_words(const Transcript& transcript, int turn) {
    std::string words;
    for (const Exchange& exchange : transcript.turns.at(turn - 1).exchanges) {
        if (exchange.lines == 0 && exchange.input.empty()) continue;
        words += fmt::format("Turn {}, player {}, {}: {:.1f} of {} ms\n", turn, exchange.seat,
                             transcript.players[exchange.seat].name, exchange.answer.milliseconds, exchange.limit_ms);
        words += indented("input", exchange.input) + indented("stderr", exchange.answer.stderr_text) +
                 indented("answer", answer_in_words(exchange.answer));
    }
    return printable(words + referees_words(transcript, transcript.turns[turn - 1]));
}

std::string rerun_in_words(const TranscriptRerun& rerun, const std::string& bot_name) {
    std::string words;
    for (const TranscriptRerun::Step& step : rerun.steps) {
        if (step.differs())
            words += fmt::format("turn {}, player {}\n  recorded: {}\n  now:      {}\n", step.turn, rerun.seat,
                                 answer_in_words(step.recorded), answer_in_words(step.now));
    }
    const auto first = std::ranges::find_if(rerun.steps, &TranscriptRerun::Step::differs);
    const std::string all = count_of(std::ssize(rerun.steps), "turn");
    words += fmt::format("As player {}, {} ", rerun.seat, bot_name);
    words += first == rerun.steps.end()
                 ? fmt::format("gives the same answers on all {}.\n", all)
                 : fmt::format("differs on {} of {}, first on turn {}.\n",
                               std::ranges::count_if(rerun.steps, &TranscriptRerun::Step::differs), all, first->turn);
    if (rerun.steps.empty()) return printable(words);
    const auto slowest =
        std::ranges::max_element(rerun.steps, {}, [](const auto& step) { return step.now.milliseconds; });
    words += fmt::format("Its slowest was turn {}, with {:.1f} ms; --json gives each.\n", slowest->turn,
                         slowest->now.milliseconds);
    if (const auto& last = rerun.steps.back(); last.now.is_missing())
        words += fmt::format("On turn {} it {}.\n", last.turn, last.now.problem);
    return printable(words);
}

Json rerun_json(const TranscriptRerun& rerun) {
    Json json{{"seat", rerun.seat},
              {"turns", rerun.steps.size()},
              {"differences", Json::array()},
              {"ms", Json::array()},
              {"status", name_of(rerun.steps.empty() ? Status::Ok : rerun.steps.back().now.status)}};
    for (const TranscriptRerun::Step& step : rerun.steps) {
        json["ms"].push_back(step.now.milliseconds);
        if (step.differs())
            json["differences"].push_back(
                {{"turn", step.turn}, {"recorded", step.recorded.lines}, {"now", step.now.lines}});
    }
    return json;
}

std::string page_of(const Transcript& transcript, const std::string& beside) {
    std::vector<std::string> names;
    names.reserve(transcript.players.size());
    for (const Transcript::Player& player : transcript.players) names.push_back(player.name);
    return html_document(
        fmt::to_string(fmt::join(names, " against ")),
        fmt::format(R"(<p class="conclusion">{}</p>{}{}<div class="transcript">{}<div id="turns">{}</div></div>)",
                    escaped(result_in_words(transcript)), note_html(setup_in_words(transcript)),
                    players_html(transcript), beside, turns_html(transcript)));
}

}  // namespace petri
