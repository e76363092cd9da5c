#include <fmt/core.h>

#include <span>

#include "referee/cli/replay.h"
#include "referee/games/sdk/hosted_game.h"
#include "referee/games/sdk/sdk_referee.h"
#include "referee/games/transcript/transcript_json.h"
#include "referee/runs/league/named_bots.h"
#include "referee/support/error.h"
#include "referee/support/json_writer.h"
#include "referee/support/output.h"
#include "referee/support/text.h"
#include "referee/view/reports/transcript_report.h"
#include "referee/view/stderr_echo.h"

namespace petri {
namespace {

void check_transcript_options(const Transcript& transcript, const ReplayOptions& options) {
    if (options.needs_rules())
        throw Error(
            "--analyse, --try, --save-map and --save-scenario need Cellularena's rules, and this is a log of another "
            "game");
    if (!transcript.has_turns() && (options.verify || options.turn || options.asks_of_a_match()))
        throw Error(
            "this game's referee ran the bots itself, so its log has no turns for --verify, --turn, --input or "
            "--rerun");
    options.require_seats_among(transcript.conditions.players);
    if (options.turn && (options.turn < 1 || options.turn > std::ssize(transcript.turns)))
        throw error_at(
            options.log, 0, 0,
            fmt::format("there is no turn {}: it has turns 1 to {}", *options.turn, transcript.turns.size()));
}

// A log may come from anyone, so nothing that it names is built or run.
SdkGame game_to_verify_with(const Transcript& transcript, const ReplayOptions& options) {
    if (!options.game.empty()) return build_sdk_game({.path = options.game});
    if (auto known = known_sdk_game(transcript.build)) return *known;
    throw Error(fmt::format("this build of {} has not been played here: name the game with --game",
                            quote(transcript.conditions.choice.path)));
}

// Those that it had, or else all.
std::vector<int> seats_to_rerun(const Transcript& transcript, const BotProgram& bot, std::optional<int> chosen) {
    std::array<std::vector<int>, 2> seats;
    for (int seat = 0; const Transcript::Player& player : transcript.players) {
        if (chosen ? seat == chosen : player.given == bot.given || player.name == bot.name) seats[0].push_back(seat);
        seats[1].push_back(seat++);
    }
    return seats[seats[0].empty() ? 1 : 0];
}

}  // namespace

int replay_transcript(const JsonValue& recording, const ReplayOptions& options) {
    const Transcript transcript = parse_transcript(recording);
    check_transcript_options(transcript, options);
    const auto say = [&](const std::string& words) { print(options.prints_data() ? "" : words); };
    const int last_turn = options.turn.value_or(transcript.turns.size());
    Json json = result_json(transcript);
    int status = kExitDone;
    if (options.verify) {
        JavaHost host(game_to_verify_with(transcript, options), kPatienceWithSdk);
        const std::optional<std::string> difference = first_difference(host, transcript);
        status = report_check(difference, recording.file(), options);
        json.update({{"verified", !difference}, {"difference", value_or_null(difference)}});
    }
    for (const Transcript::Turn& turn : std::span(transcript.turns).first(last_turn)) {
        for (const Exchange& exchange : turn.exchanges) {
            if (exchange.seat == options.input_seat) print(exchange.input);
        }
    }
    if (!options.rerun_bot.empty()) {
        const BotProgram bot = find_bot_or_version(options.rerun_bot);
        for (const int seat : seats_to_rerun(transcript, bot, options.seat)) {
            StderrEcho echo;
            BotCommand command = bot.command();
            if (options.show_stderr) command.on_stderr = std::bind_front(&StderrEcho::add, &echo, seat);
            const TranscriptRerun again = rerun(transcript, seat, last_turn, command, options.turn_ms);
            say(rerun_in_words(again, bot.name));
            json["reruns"].push_back(rerun_json(again));
        }
    }
    if (!options.html.empty()) {
        write_file(options.html, page_of(transcript));
        say(printable("Replay: " + options.html + (options.turn ? fmt::format("#turn={}", last_turn) : "")) + "\n");
    }
    if (options.only_watches()) print(options.turn ? turn_in_words(transcript, last_turn) : match_in_words(transcript));
    if (options.json) print(to_text(json) + "\n");
    return status;
}

}  // namespace petri
