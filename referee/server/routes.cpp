#include "referee/server/routes.h"

#include <fmt/core.h>

#include "referee/games/cellularena/log/match_json.h"
#include "referee/games/cellularena/match/cellularena_referee.h"
#include "referee/games/cellularena/replay/match_film.h"
#include "referee/games/cellularena/replay/move.h"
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

WebReply Routes::answer(const WebRequest& request) {
    const auto failure = [&](int status, const std::string& cause) -> WebReply {
        if (request.is_post) return {valid_utf8(cause), "text/plain", status};
        return {problem_page(cause), "text/html", status};
    };
    try {
        return request.is_post ? post(request) : get(request);
    } catch (const NotFound& error) {
        return failure(404, error.what());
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
    if (path == "/") {
        const GameSearch search{query_value(request, "find"), parse_integer(query_value(request, "page")).value_or(1)};
        return page_reply(home_page(place_, *shelf_.glance(), hand_games_.all(), search));
    }
    if (path.starts_with(kGamePrefix)) {
        const auto [id, part] = id_and_rest(path);
        return get_of_game(id, part);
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
        return {hand_game_json(hand_games_.start(seed_in(body), league, seating_in(body)))};
    }
    if (request.path.starts_with(kGamePrefix)) {
        body.allow_only({"turn", "seat", "level", "commands"});
        const auto [id, action] = id_and_rest(request.path);
        return post_to_game(id, action, body);
    }
    if (request.path != "/review") throw NotFound();
    body.allow_only({"isFirst"});
    const std::string name = query_value(request, "me");
    if (body.at("isFirst").boolean()) reviews_.forget_finished(name);
    return {review_progress_json(reviews_.advance(name))};
}

WebReply Routes::get_of_game(const std::string& id, const std::string& part) {
    if (part.empty() && !hand_games_.find(id)) {
        if (const ShelvedGame game = shelved_game(id); game.arena == kTranscriptArena)
            return page_reply(served_transcript_page(parse_transcript(game.recording())));
    }
    if (part.empty()) return page_reply(served_replay_page(film_of_game(id, std::nullopt)));
    for (const int seat : kSeats) {
        if (part == fmt::format("/seat/{}", seat)) return page_reply(served_replay_page(film_of_game(id, seat)));
    }
    if (part == "/about") return {about_json(*playback_of(id), hand_games_.find(id))};
    if (part == "/log") return {.body = log_text(playback_of(id)->log()), .download_name = id + ".json"};
    throw NotFound();
}

WebReply Routes::post_to_game(const std::string& id, const std::string& action, const JsonValue& body) {
    const std::shared_ptr<const Playback> playback = playback_of(id);
    if (action == "/analyse") {
        adviser_.analyse_game(*playback);
        return {"{}"};
    }
    const int turn = body.at("turn").integer();
    playback->require_play_after(turn);
    if (action == "/take-back") {
        const std::optional<HandGame> game = hand_games_.find(id);
        if (!game) throw Error("Only a turn that was played by hand can be taken back.");
        return {hand_game_json(hand_games_.take_back_to(*game, turn))};
    }

    const int seat = body.at("seat").integer(0, 1);
    const Position position = playback->position_for(turn + 1);
    const std::optional<Move> move = move_in_request(body, position, seat);
    const Move waits(count_roots(position.board, seat));
    if (action == "/plan") return {plan_json(position, seat, move.value_or(waits))};
    if (action == "/opinion") return {opinion_json(adviser_.opinion(*playback, turn, seat), position, seat)};
    if (action == "/weigh") return {weighing_json(adviser_.weigh(*playback, turn, seat, move), position)};
    if (action != "/play") throw NotFound();
    return {hand_game_json(hand_games_.play(id, *playback, turn, seating_in(body), move.value_or(waits)))};
}

Film Routes::film_of_game(const std::string& id, std::optional<int> reviewed_seat) {
    const std::optional<HandGame> hand = hand_games_.find(id);
    if (!hand) {
        const ShelvedGame game = shelved_game(id);
        if (game.arena != kMatchArena) {
            const PuzzleLog log = parse_puzzle_log(game.recording());
            PuzzleRun run(log);
            return film_of(run);
        }
        if (const auto reviewed = reviewed_seat ? reviews_.reviewed(game, *reviewed_seat) : std::nullopt)
            return film_of(*reviewed);
    }
    const std::shared_ptr<const Playback> playback = hand ? hand->playback : playback_of(id);
    Film film = hand ? film_of(*hand) : film_of(*playback);
    if (const auto analysis = adviser_.analysis_of(*playback)) add_analysis(film, *analysis);
    return film;
}

ShelvedGame Routes::shelved_game(const std::string& id) {
    if (auto game = shelf_.game_with(id)) return std::move(*game);
    throw NotFound("There is no such game. One that is played by hand lasts only while petri serve runs.");
}

std::shared_ptr<const Playback> Routes::playback_of(const std::string& id) {
    if (const std::optional<HandGame> hand = hand_games_.find(id)) return hand->playback;
    const ShelvedGame game = shelved_game(id);
    if (game.arena != kMatchArena)
        throw Error(game.arena == kTranscriptArena ? "That needs Cellularena's rules."
                                                   : "A puzzle can only be watched.");
    return std::make_shared<Playback>(game.load(), game.file);
}

}  // namespace petri
