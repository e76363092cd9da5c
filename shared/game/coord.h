#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace petri {

// x runs right and y down, from 0.
struct Coord {
    int x = 0;
    int y = 0;
};

constexpr bool operator==(Coord a, Coord b) { return a.x == b.x && a.y == b.y; }
constexpr bool operator!=(Coord a, Coord b) { return !(a == b); }
inline int manhattan(Coord a, Coord b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

enum class Direction : std::uint8_t { North, East, South, West };

constexpr std::array<Direction, 4> kDirections{Direction::North, Direction::East, Direction::South, Direction::West};
constexpr std::string_view kDirectionLetters = "NESW";

constexpr char letter_of(Direction direction) { return kDirectionLetters[int(direction)]; }
constexpr Direction opposite(Direction direction) { return kDirections[(int(direction) + 2) % 4]; }

constexpr Coord neighbour(Coord cell, Direction direction) {
    return {cell.x + (direction == Direction::East) - (direction == Direction::West),
            cell.y + (direction == Direction::South) - (direction == Direction::North)};
}

}  // namespace petri
