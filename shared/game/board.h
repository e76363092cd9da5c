#pragma once

#include <cstdint>
#include <vector>

#include "shared/game/coord.h"
#include "shared/game/organ_type.h"
#include "shared/game/stock.h"

namespace petri {

// One value for each cell of a rectangle, stored in reading order.
template <typename T>
class CellMap {
public:
    CellMap() = default;
    CellMap(int width, int height, const T& value = T{})
        : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, value) {}

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(Coord cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_; }

    T& operator[](Coord cell) { return values_[cell.y * width_ + cell.x]; }
    const T& operator[](Coord cell) const { return values_[cell.y * width_ + cell.x]; }

    // Every cell, in reading order.
    std::vector<Coord> cells() const {
        std::vector<Coord> all(values_.size());
        auto next = all.begin();
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) *next++ = {x, y};
        }
        return all;
    }

    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<T> values_;
};

struct Organ {
    int id = 0;
    int owner = 0;
    OrganType type = OrganType::Root;
    Direction facing = Direction::North;
    int parent_id = 0;  // 0 for a ROOT
    int root_id = 0;
};

enum class Content : std::uint8_t { Empty, Wall, Source, Organ };

struct Cell {
    Content content = Content::Empty;
    Protein protein = Protein::A;  // of a source
    Organ organ;                   // of an organ

    bool is_wall() const { return content == Content::Wall; }
    bool is_source() const { return content == Content::Source; }
    bool is_organ() const { return content == Content::Organ; }
    bool is_organ_of(int player) const { return is_organ() && organ.owner == player; }
    bool is_free() const { return content == Content::Empty || is_source(); }

    static Cell wall() { return {Content::Wall, Protein::A, {}}; }
    static Cell source(Protein protein) { return {Content::Source, protein, {}}; }
    static Cell holding(const Organ& organ) { return {Content::Organ, Protein::A, organ}; }
};

using Board = CellMap<Cell>;

}  // namespace petri
