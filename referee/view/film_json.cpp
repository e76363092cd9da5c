// A film has millions of small numbers, which JSON would spell at length. Here they are packed into strings, six
// bits to a character, and each text is stored once and referred to by its number. page/unpack.js is the inverse.

#include "referee/view/film_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "referee/support/json_writer.h"

namespace petri {
namespace {

constexpr std::string_view kSixBitDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

// Five bits to a character, lowest first; the sixth says that more follow. The very lowest bit is the sign.
void pack_numbers(std::string& packed, std::initializer_list<int> numbers) {
    for (const int number : numbers) {
        std::uint32_t rest = (static_cast<std::uint32_t>(number) << 1) ^ (number < 0 ? ~0U : 0U);
        for (; rest >= 32; rest >>= 5) packed += kSixBitDigits[32 + rest % 32];
        packed += kSixBitDigits[rest];
    }
}

Json tile_json(const Tile& tile) {
    constexpr std::array kArtNames{"floor", "wall", "source", "fill", "arrow"};
    return {{"name", tile.name},
            {"art", kArtNames.at(static_cast<std::size_t>(tile.art))},
            {"colour", fmt::format("#{:06x}", tile.colour)},
            {"label", tile.label},
            {"facing", static_cast<int>(tile.facing)}};
}

Json report_json(const Report& report) {
    Json lines = Json::array();
    for (const Report::Line& line : report.lines) lines.push_back(Json::array({line.text, line.problem}));
    const Json milliseconds = report.milliseconds ? number_json(*report.milliseconds) : Json();
    return Json::array(
        {report.side, std::move(lines), report.stderr_text, milliseconds, report.advice, report.skipped});
}

const char* style_of(const Overlay& overlay) {
    if (!overlay.badges) return "plain";
    return overlay.hollow ? "hollow" : "badge";
}

class FilmPacker {
public:
    explicit FilmPacker(const Film& film)
        : film_(film), bits_per_tile_(std::max(1, static_cast<int>(std::bit_width(film.legend.size())))) {
        for (std::size_t i = 0; i < film.legend.size(); ++i) {
            tile_numbers_[static_cast<unsigned char>(film.legend[i].symbol)] = i + 1;
        }
        number_of("");
    }

    Json pack() {
        Json legend = Json::array();
        for (const Tile& tile : film_.legend) legend.push_back(tile_json(tile));
        Json frames = Json::array();
        for (const Frame& frame : film_.frames) frames.push_back(frame_json(frame));
        Json parts = Json::array();
        for (const Film::Part& part : film_.parts)
            parts.push_back({{"question", part.question}, {"answer", part.answer}});
        return {{"arena", film_.arena},          {"title", film_.title},         {"stepName", film_.step_name},
                {"sides", film_.sides},          {"ending", film_.ending},       {"legend", std::move(legend)},
                {"bitsPerTile", bits_per_tile_}, {"hasMessages", has_messages_}, {"texts", texts_},
                {"about", film_.about},          {"rules", film_.rules},         {"parts", std::move(parts)},
                {"charts", charts_json(film_)},  {"frames", std::move(frames)}};
    }

private:
    int number_of(const std::string& text) {
        const auto [entry, is_new] = text_numbers_.try_emplace(text, static_cast<int>(texts_.size()));
        if (is_new) texts_.push_back(text);
        return entry->second;
    }

    Json frame_json(const Frame& frame) {
        Json json{{"step", frame.step}, {"caption", frame.caption}, {"events", pack_events(frame.events)}};
        Json& counters = json["counters"] = Json::array();
        for (const Counter& counter : frame.counters) {
            counters.push_back(
                Json::array({number_of(counter.name), number_json(counter.value), counter.side,
                             number_of(counter.group), counter.rate ? number_json(*counter.rate) : Json()}));
        }
        if (const Grid* grid = std::get_if<Grid>(&frame.picture)) {
            json["grid"] = grid_json(*grid);
        } else {
            json["table"] = table_json(std::get<Table>(frame.picture));
        }
        for (const Report& report : frame.reports) json["reports"].push_back(report_json(report));
        if (frame.balance) json["balance"] = *frame.balance;
        if (!frame.bookmark.empty()) json["bookmark"] = frame.bookmark;
        if (frame.stage_step)
            json["stageStep"] = Json::array({number_of(frame.stage_step->name), frame.stage_step->number});
        return json;
    }

    Json grid_json(const Grid& grid) {
        Json overlays = Json::array();
        for (const Overlay& overlay : grid.overlays) {
            overlays.push_back(Json::array({number_of(overlay.name), number_of(overlay.meaning), overlay.starts_on,
                                            style_of(overlay), pack_marks(overlay.marks)}));
        }
        return {{"hex", grid.shape == Grid::Shape::Hex},
                {"box", {grid.origin.x, grid.origin.y, grid.rows.empty() ? 0 : grid.rows[0].size(), grid.rows.size()}},
                {"tiles", number_of(pack_tiles(grid.rows))},
                {"pieces", pack_pieces(grid.pieces)},
                {"fallen", pack_pieces(grid.fallen)},
                {"overlays", std::move(overlays)}};
    }

    Json table_json(const Table& table) {
        std::string rows;
        for (const Table::Row& row : table.rows) {
            const auto per_mille = static_cast<int>(std::ceil(row.fill * 1000));
            pack_numbers(rows, {row.side, per_mille, row.target_row.value_or(-1), static_cast<int>(row.cells.size())});
            for (const std::string& cell : row.cells) pack_numbers(rows, {number_of(cell)});
        }
        return {{"columns", table.columns}, {"rows", rows}};
    }

    // One stream of bits. Tile 0 is a symbol that the legend lacks, which is left blank.
    std::string pack_tiles(const std::vector<std::string>& rows) const {
        std::string packed;
        std::uint32_t pending = 0;
        int pending_bits = 0;
        for (const std::string& row : rows) {
            for (const char symbol : row) {
                pending |= tile_numbers_[static_cast<unsigned char>(symbol)] << pending_bits;
                for (pending_bits += bits_per_tile_; pending_bits >= 6; pending_bits -= 6, pending >>= 6) {
                    packed += kSixBitDigits[pending % 64];
                }
            }
        }
        return packed + kSixBitDigits[pending];
    }

    std::string pack_pieces(const std::vector<Piece>& pieces) {
        std::string packed;
        for (const Piece& piece : pieces) {
            pack_numbers(packed, {piece.cell.x, piece.cell.y, number_of(piece.kind), piece.side,
                                  static_cast<int>(piece.facing), piece.id, piece.parent_id});
        }
        return packed;
    }

    // Runs of marks that go along a row and share a side: x, y, side, length, then each mark's text unless all are
    // bare.
    std::string pack_marks(const std::vector<Mark>& marks) {
        const auto ends_run = [](const Mark& mark, const Mark& next) {
            return next.cell != Coord{mark.cell.x + 1, mark.cell.y} || next.side != mark.side ||
                   next.text.empty() != mark.text.empty();
        };
        std::string packed;
        for (auto first = marks.begin(); first != marks.end();) {
            auto end = std::adjacent_find(first, marks.end(), ends_run);
            if (end != marks.end()) ++end;
            const int length = static_cast<int>(end - first);
            const bool bare = first->text.empty();
            pack_numbers(packed, {first->cell.x, first->cell.y, first->side, bare ? -length : length});
            for (; first != end; ++first) {
                if (!bare) pack_numbers(packed, {number_of(first->text)});
            }
        }
        return packed;
    }

    std::string pack_events(const std::vector<Event>& events) {
        std::string packed;
        for (const Event& event : events) {
            has_messages_ |= event.kind == EventKind::Message;
            pack_numbers(packed, {static_cast<int>(event.kind), number_of(event.text), event.side});
            for (const std::optional<Coord>& cell : {event.cell, event.from}) {
                pack_numbers(packed, {cell.has_value() ? 1 : 0});
                if (cell) pack_numbers(packed, {cell->x, cell->y});
            }
        }
        return packed;
    }

    const Film& film_;
    int bits_per_tile_;
    bool has_messages_ = false;
    std::array<std::uint32_t, 256> tile_numbers_{};
    std::vector<std::string> texts_;
    std::unordered_map<std::string, int> text_numbers_;
};

}  // namespace

Json number_json(double value) {
    const std::int64_t whole = std::llround(value);
    return static_cast<double>(whole) == value ? Json(whole) : Json(to_thousandth(value));
}

std::string film_json(const Film& film) { return to_text(FilmPacker(film).pack()); }

}  // namespace petri
