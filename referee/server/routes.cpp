#include "referee/server/routes.h"

#include <fmt/core.h>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/games/cellularena/play/edition.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/games/cellularena/replay/move.h"
#include "referee/games/cellularena/replay/recording.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/games/transcript/transcript_json.h"
#include "referee/puzzles/puzzle_run.h"
#include "referee/support/interrupt.h"
#include "referee/support/text.h"
#include "referee/view/reports/analysis_report.h"
#include "referee/view/reports/review_report.h"
#include "referee/view/served/game_viewer.h"
#include "referee/view/served/home_page.h"
#include "referee/view/served/play_json.h"
#include "referee/view/served/served_pages.h"

namespace petri {
namespace {

constexpr std::string_view kGamePrefix = "/game/";
constexpr std::string_view kRunPrefix = "/run/";

class NotFound : public Error {
public:
    explicit NotFound(const std::string& cause = "There is no such page.") : Error(cause) {}
};

WebReply page_reply(std::string html) { return {std::move(html), "text/html"}; }

std::string query_value(const WebRequest& request, const std::string& key) {
    const auto found = request.query.find(key);
    return found == request.query.end() ? "" : found->second;
}

// Of "/game/ID/REST".
std::pair<std::string, std::string> id_and_rest(const std::string& path) {
    const std::size_t slash = std::min(path.find('/', kGamePrefix.size()), path.size());
    return {path.substr(kGamePrefix.size(), slash - kGamePrefix.size()), path.substr(slash)};
}

GameSearch search_in(const WebRequest& request) {
    return {.words = query_value(request, "find"),
            .bot = query_value(request, "bot"),
            .opponent = query_value(request, "opponent"),
            .result = query_value(request, "result"),
            .seed = std::string(trimmed(query_value(request, "seed"))),
            .page = parse_integer(query_value(request, "page")).value_or(1)};
}

// The game as the page that asks has it.
Playback shown_of(const Playback& now, const WebRequest& request) {
    const std::string edition = query_value(request, "edition");
    return edition.empty() ? now : edition_in(now, edition);
}

// A file is known by the first path that leads to it, and a game played by hand must be known by that folder's.
std::vector<std::string> led_by(const std::string& hand_folder, std::vector<std::string> paths) {
    paths.insert(paths.begin(), hand_folder);
    return paths;
}

HandSeating seating_in(const JsonValue& body) {
    return {body.at("seat").integer(0, 1), body.at("level").integer(1, cellularena().yardsticks().levels)};
}

std::int64_t seed_in(const JsonValue& body) {
    const std::string text = body.at("seed").string();
    if (text.empty()) return random_seed();
    if (const auto seed = parse_integer(text)) return *seed;
    throw Error(fmt::format("A seed is a whole number of up to 64 bits, and {} is not.", quote(text)));
}

// None if it is blank.
std::optional<Move> move_in_request(const JsonValue& body, const Position& position, int seat) {
    const auto commands = body.find("commands");
    if (!commands || trimmed(commands->string()).empty()) return std::nullopt;
    return typed_move("Your move", commands->string(), position, seat);
}

}  // namespace

Routes::Routes(std::vector<std::string> paths, std::string place, const std::string& hand_folder)
    : place_(std::move(place)), shelf_(led_by(hand_folder, std::move(paths))), hand_games_(hand_folder) {}

WebReply Routes::answer(const WebRequest& request) {
    const auto failure = [&](int status, const std::string& cause) -> WebReply {
        if (request.is_post) return {valid_utf8(cause), "text/plain", status};
        return {problem_page(cause), "text/html", status};
    };
    try {
        return request.is_post ? post(request) : get(request);
    } catch (const NotFound& error) {
        return failure(404, error.what());
    } catch (const StaleEdition& error) {
        return failure(409, error.what());
    } catch (const Error& error) {
        return failure(400, error.what());
    } catch (const Interrupted&) {
        return failure(503, "petri serve is stopping.");
    } catch (const std::exception& error) {
        return failure(500, error.what());
    }
}

WebReply Routes::get(const WebRequest& request) {
    const std::string& path = request.path;
    if (path == "/") return page_reply(home_page(place_, *shelf_.glance(), hand_games_, search_in(request)));
    if (path.starts_with(kGamePrefix)) {
        const auto [id, part] = id_and_rest(path);
        if (part.empty()) return page_reply(game_page(id, std::nullopt));
        for (const int seat : kSeats) {
            if (part == fmt::format("/seat/{}", seat)) return page_reply(game_page(id, seat));
        }
        if (part == "/log")
            return {.body = log_text(shown_of(playback_of(id), request).log()), .download_name = id + ".json"};
    }
    if (path.starts_with(kSandboxPrefix)) {
        if (auto file = viewer_file(path.substr(kSandboxPrefix.size()))) return {std::move(file->content), file->type};
    }
    if (path.starts_with(kRunPrefix)) {
        if (const auto run = shelf_.run_with(path.substr(kRunPrefix.size())))
            return page_reply(served_run_page(run->folder, *shelf_.glance()));
    }
    if (path == "/review" || path == "/review/report") {
        const std::string name = query_value(request, "me");
        const auto review = path == "/review" ? nullptr : reviews_.review_of(name);
        return page_reply(review ? served_review_page(*review) : review_waiting_page(name));
    }
    throw NotFound();
}

WebReply Routes::post(const WebRequest& request) {
    const JsonValue body = JsonValue::parse(request.body, "the request");
    if (request.path == "/game") {
        body.allow_only({"seed", "league", "seat", "level"});
        const int league = body.at("league").integer(1, kFullLeague);
        return changed_by_hand(hand_games_.start(seed_in(body), league, seating_in(body)));
    }
    if (request.path.starts_with(kGamePrefix)) {
        body.allow_only({"turn", "seat", "level", "commands"});
        const auto [id, action] = id_and_rest(request.path);
        const Playback now = playback_of(id);
        const Playback shown = shown_of(now, request);
        if (action == "/check") return {fmt::format(R"({{"hasGrown":{}}})", now.last_turn() > shown.last_turn())};
        if (action != "/analyse") return post_to_game(shown, action, body);
        adviser_.analyse_game(now);  // which the page then loads
        return {"{}"};
    }
    if (request.path != "/review") throw NotFound();
    body.allow_only({"isFirst"});
    const std::string name = query_value(request, "me");
    if (body.at("isFirst").boolean()) reviews_.forget_finished(name);
    return {review_progress_json(reviews_.advance(name))};
}

WebReply Routes::post_to_game(const Playback& game, const std::string& action, const JsonValue& body) {
    const int turn = body.at("turn").integer();
    game.require_play_after(turn);
    if (action == "/take-back") return changed_by_hand(hand_games_.take_back_to(game, turn));

    const int seat = body.at("seat").integer(0, 1);
    const Position position = game.position_for(turn + 1);
    const std::optional<Move> move = move_in_request(body, position, seat);
    const Move waits(count_roots(position.board, seat));
    if (action == "/plan") return {plan_json(position, seat, move.value_or(waits))};
    if (action == "/weigh") return {weighing_json(adviser_.weigh(game, turn, seat, move), position)};

    const auto at = [&] { return HandTurn{game, turn, seating_in(body)}; };
    if (action == "/play") return changed_by_hand(hand_games_.play(at(), move.value_or(waits)));
    if (action == "/resign") return changed_by_hand(hand_games_.resign(at()));
    if (action == "/play-out")
        return changed_by_hand(hand_games_.play_out(at(), move, cellularena().yardsticks().levels));
    throw NotFound();
}

WebReply Routes::changed_by_hand(const Playback& game) {
    shelf_.expire();
    return {hand_game_json(game, hand_games_.seating_of(game).value_or(HandSeating()))};
}

// The file is read again, since it may have changed since it was listed.
std::string Routes::game_page(const std::string& id, std::optional<int> reviewed_seat) {
    const ShelvedGame game = shelved_game(id);
    const JsonValue recording = game.recording();
    const std::string arena = arena_of(recording);
    if (arena == kTranscriptArena) return served_transcript_page(parse_transcript(recording));
    if (arena != kMatchArena) {
        const PuzzleLog log = parse_puzzle_log(recording);
        PuzzleRun run(log);
        return served_replay_page(film_of(run), "null");
    }
    const Playback playback(match_in(recording), game.file);
    const std::optional<HandSeating> hand = hand_games_.seating_of(playback);
    const std::string about = about_json(playback, hand);
    if (const auto reviewed = reviewed_seat ? reviews_.reviewed(game, *reviewed_seat) : std::nullopt)
        return served_replay_page(film_of(*reviewed), about);
    Film film = hand ? hand_film_of(playback) : film_of(playback);
    if (const auto analysis = adviser_.analysis_of(playback)) add_analysis(film, *analysis);
    return served_replay_page(film, about);
}

ShelvedGame Routes::shelved_game(const std::string& id) {
    if (auto game = shelf_.game_with(id)) return std::move(*game);
    throw NotFound("There is no such game. Its file may have been moved or deleted.");
}

Playback Routes::playback_of(const std::string& id) {
    const ShelvedGame game = shelved_game(id);
    const JsonValue recording = game.recording();
    if (const std::string arena = arena_of(recording); arena != kMatchArena)
        throw Error(arena == kTranscriptArena ? "That needs Cellularena's rules." : "A puzzle can only be watched.");
    return {match_in(recording), game.file};
}

}  // namespace petri
