#include "referee/games/cellularena/replay/match_film.h"

#include <fmt/format.h>

#include <algorithm>

#include "referee/games/cellularena/log/match_summary.h"
#include "referee/games/cellularena/replay/annotations.h"
#include "referee/games/cellularena/replay/primer.h"
#include "referee/games/cellularena/replay/reach.h"
#include "referee/games/cellularena/rules/map_drawing.h"
#include "referee/support/text.h"
#include "shared/game/constants.h"
#include "shared/game/facing.h"

namespace petri {
namespace {

constexpr int kHeavyLoss = 5;  // organs in one turn

using Deaths = std::vector<TurnEvents::Death>;

std::string organ_name(const Organ& organ) { return fmt::format("{} {}", name_of(organ.type), organ.id); }

// The organ that stood on `cell` when the tentacles struck.
const Organ& organ_at_strike(Coord cell, const Deaths& deaths, const Board& board) {
    const auto death = std::ranges::find(deaths, cell, &TurnEvents::Death::cell);
    return death != deaths.end() ? death->organ : board[cell].organ;
}

int count_descendants(int id, const Deaths& deaths) {
    int count = 0;
    for (const TurnEvents::Death& death : deaths) {
        if (death.organ.parent_id == id) count += 1 + count_descendants(death.organ.id, deaths);
    }
    return count;
}

void tell_fights(const TurnEvents& events, const Board& board, std::vector<Event>& story) {
    for (const TurnEvents::Attack& attack : events.attacks) {
        const Organ& victim = organ_at_strike(attack.victim, events.deaths, board);
        std::string text = fmt::format("P{}'s {} kills {} at {}", attack.seat,
                                       organ_name(organ_at_strike(attack.tentacle, events.deaths, board)),
                                       organ_name(victim), cell_name(attack.victim));
        if (const int more = count_descendants(victim.id, events.deaths); more > 0) {
            text += fmt::format(", and {} with it", count_of(more, "organ"));
        }
        story.push_back({EventKind::Attack, text, attack.seat, attack.victim, attack.tentacle});
    }
    for (const TurnEvents::Death& death : events.deaths) {
        story.push_back({EventKind::Death, "", death.organ.owner, death.cell});
    }
    for (const Coord cell : events.collisions) {
        story.push_back({EventKind::Collision, "A collision leaves a wall at " + cell_name(cell), kNoSide, cell});
    }
}

Event birth_event(const TurnEvents::Birth& birth) {
    const auto& [from, target, organ] = birth.growth;
    const bool is_spore = organ.type == OrganType::Root;
    std::string text = fmt::format("P{} {} {} at {}", organ.owner, is_spore ? "spores" : "grows", organ_name(organ),
                                   cell_name(target));
    if (!is_spore && organ.type != OrganType::Basic) text += fmt::format(" facing {}", letter_of(organ.facing));
    if (birth.absorbed) text += fmt::format(", absorbing {} {}", kAbsorbedProteins, letter_of(*birth.absorbed));
    return {is_spore ? EventKind::Spore : EventKind::Grow, text, organ.owner, target, from};
}

void tell_harvest(const TurnEvents& events, int seat, const Board& board, std::vector<Event>& story) {
    Stock yield;
    for (const TurnEvents::Harvest& harvest : events.harvests) {
        if (harvest.seat != seat) continue;
        ++yield[harvest.protein];
        for (const Direction direction : kDirections) {
            const Coord cell = neighbour(harvest.source, opposite(direction));
            if (!board.contains(cell)) continue;
            const Organ& organ = organ_at_strike(cell, events.deaths, board);
            if (organ.type != OrganType::Harvester || organ.owner != seat || organ.facing != direction) continue;
            story.push_back({EventKind::Harvest, "", seat, cell, harvest.source});
        }
    }
    if (yield.total() == 0) return;
    story.push_back({EventKind::Harvest, fmt::format("P{} harvests {}", seat, proteins_in_words(yield)), seat});
}

// A message is said by its command's organ; that of a WAIT, by the ROOT with its line's number.
void tell_messages(const Move& move, int seat, const Board& board, std::vector<Event>& story) {
    std::vector<Coord> roots = board.cells();
    std::erase_if(
        roots, [&](Coord cell) { return !board[cell].is_organ_of(seat) || board[cell].organ.type != OrganType::Root; });
    for (std::size_t i = 0; i < move.size() && !roots.empty(); ++i) {
        if (move[i].message.empty()) continue;
        const Coord speaker = find_organ(board, move[i].organ_id).value_or(roots[i % roots.size()]);
        story.push_back({EventKind::Message, move[i].message, seat, speaker});
    }
}

// A turn as events to read and to draw, the weightiest first. `board` is as the turn left it.
std::vector<Event> story_of(const TurnEvents& events, const TurnRecord& turn, const Board& board) {
    std::vector<Event> story;
    for (const int seat : kSeats) {
        const PlayerTurn& player = turn.players[seat];
        if (player.answer.status != Status::Ok) {
            story.push_back({EventKind::Note, fmt::format("P{} {}", seat, player.answer.problem), seat});
        }
        if (player.gift.total() > 0) {
            story.push_back(
                {EventKind::Note, fmt::format("P{} is given {}", seat, proteins_in_words(player.gift)), seat});
        }
    }
    tell_fights(events, board, story);
    for (const int seat : kSeats) {
        for (const TurnEvents::Birth& birth : events.births) {
            if (birth.growth.organ.owner == seat) story.push_back(birth_event(birth));
        }
        tell_harvest(events, seat, board, story);
        tell_messages(parse_move(turn.players[seat].answer.lines), seat, board, story);
    }
    return story;
}

// Why the turn deserves a look, or "".
std::string highlight_of(const TurnEvents& events, const TurnRecord& turn) {
    std::vector<std::string> reasons;
    for (const int seat : kSeats) {
        const auto lost = std::ranges::count(events.deaths, seat, [](const auto& death) { return death.organ.owner; });
        if (turn.players[seat].answer.status != Status::Ok) reasons.push_back(fmt::format("P{} is out", seat));
        if (lost >= kHeavyLoss) reasons.push_back(fmt::format("P{} loses {} organs", seat, lost));
    }
    return fmt::format("{}", fmt::join(reasons, "; "));
}

Piece piece_of(Coord cell, const Organ& organ) {
    return {cell, std::string(name_of(organ.type)), organ.owner, organ.facing, organ.id, organ.parent_id};
}

Grid grid_of(const Board& board, const TurnEvents& events) {
    Grid grid{.rows = std::vector<std::string>(board.height()), .overlays = reach_overlays(board)};
    for (const Coord cell : board.cells()) {
        grid.rows[cell.y] += board[cell].is_organ() ? '.' : MapDrawing::symbol_of(board[cell]);
        if (board[cell].is_organ()) grid.pieces.push_back(piece_of(cell, board[cell].organ));
    }
    for (const TurnEvents::Death& death : events.deaths) grid.fallen.push_back(piece_of(death.cell, death.organ));
    return grid;
}

std::vector<Counter> counters_of(const Position& position) {
    std::vector<Counter> counters;
    for (const int seat : kSeats) {
        counters.push_back({"organs", static_cast<double>(count_organs(position.board, seat)), seat});
        const Stock income = income_of(position.board, seat);
        for (const Protein protein : kProteins) {
            const auto amount = static_cast<double>(position.stocks[seat][protein]);
            counters.push_back({{letter_of(protein)}, amount, seat, "stock", income[protein]});
        }
    }
    return counters;
}

std::string problem_with_line(const PlayerTurn& player, std::size_t index) {
    if (player.answer.is_missing()) return "not played: the answer was incomplete";
    if (WrittenCommand(player.answer.lines[index]).is_malformed) return "not a command: the player is out";
    return player.skipped[index].empty() ? "" : "skipped: " + player.skipped[index];
}

Report report_of(const PlayerTurn& player, int seat, const Annotations& annotations) {
    Report report{.side = seat, .stderr_text = annotations.other_lines};
    for (std::size_t i = 0; i < player.answer.lines.size(); ++i) {
        report.lines.push_back({player.answer.lines[i], problem_with_line(player, i)});
        if (!player.skipped[i].empty()) ++report.skipped;
    }
    // A script, or a game from CodinGame, has no times.
    if (player.answer.milliseconds > 0) report.milliseconds = player.answer.milliseconds;
    if (annotations.value) report.stderr_text += fmt::format("@value {:+.2f}\n", *annotations.value);
    for (const std::string& best : annotations.best) report.stderr_text += "@best " + best + "\n";
    return report;
}

// `record` is null at the start.
Frame frame_after(const TurnRecord* record, const TurnEvents& events, const Position& position) {
    Frame frame{.step = position.turn, .counters = counters_of(position), .picture = grid_of(position.board, events)};
    if (record == nullptr) return frame;

    const TurnRecord& turn = *record;
    frame.events = story_of(events, turn, position.board);
    frame.bookmark = highlight_of(events, turn);
    for (const int seat : kSeats) {
        Annotations annotations = read_annotations(turn.players[seat].answer.stderr_text, seat, position.board);
        frame.reports.push_back(report_of(turn.players[seat], seat, annotations));
        if (annotations.marks.empty()) continue;
        std::get<Grid>(frame.picture)
            .overlays.push_back({.name = fmt::format("P{}'s marks", seat),
                                 .marks = std::move(annotations.marks),
                                 .starts_on = true,
                                 .badges = true,
                                 .meaning = "what the bot drew with @mark on stderr"});
    }
    return frame;
}

}  // namespace

Film film_heading(const MatchSetup& setup) {
    std::string title = fmt::format("{} against {}", setup.names[0], setup.names[1]);
    if (setup.league) title += fmt::format(", league {}", *setup.league);
    if (setup.seed) title += fmt::format(", seed {}", *setup.seed);
    return {.arena = std::string(kMatchArena),
            .title = title,
            .sides = {"P0 " + setup.names[0], "P1 " + setup.names[1]},
            .legend = {{'.', "empty"},
                       {'#', "wall", Tile::Art::Wall},
                       {'A', "protein A", Tile::Art::Source, 0x4FCB8B, "A"},
                       {'B', "protein B", Tile::Art::Source, 0xE9DD4A, "B"},
                       {'C', "protein C", Tile::Art::Source, 0xF58BC1, "C"},
                       {'D', "protein D", Tile::Art::Source, 0xB39BFA, "D"}},
            .about = setup.about,
            .rules = {kPrimer.begin(), kPrimer.end()}};
}

Frame frame_of(const RecordedGame& game, const TurnEvents& events) {
    return frame_after(game.log().turns.empty() ? nullptr : &game.log().turns.back(), events, game.position());
}

Film film_of(const Playback& playback) {
    Film film = film_heading(playback.log().setup);
    for (int turn = playback.start(); turn <= playback.last_turn(); ++turn) {
        const TurnRecord* record = turn == playback.start() ? nullptr : &playback.record_of(turn);
        film.frames.push_back(frame_after(record, playback.events_of(turn), playback.position_after(turn)));
    }
    film.ending = result_in_words(playback.log());
    return film;
}

}  // namespace petri
