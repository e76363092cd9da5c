#pragma once

#include <array>
#include <cstdint>

namespace petri {

enum class Protein : std::uint8_t { A, B, C, D };

constexpr std::array<Protein, 4> kProteins{Protein::A, Protein::B, Protein::C, Protein::D};

constexpr char letter_of(Protein protein) { return char('A' + int(protein)); }

// An amount of each protein: what a player holds, earns or pays.
struct Stock {
    std::array<int, 4> amounts{};

    constexpr int& operator[](Protein protein) { return amounts[int(protein)]; }
    constexpr int operator[](Protein protein) const { return amounts[int(protein)]; }

    constexpr int total() const { return amounts[0] + amounts[1] + amounts[2] + amounts[3]; }

    constexpr bool covers(const Stock& cost) const {
        for (int i = 0; i < 4; ++i) {
            if (amounts[i] < cost.amounts[i]) return false;
        }
        return true;
    }

    constexpr Stock& operator+=(const Stock& other) {
        for (int i = 0; i < 4; ++i) amounts[i] += other.amounts[i];
        return *this;
    }

    constexpr Stock& operator-=(const Stock& other) {
        for (int i = 0; i < 4; ++i) amounts[i] -= other.amounts[i];
        return *this;
    }

    bool operator==(const Stock& other) const { return amounts == other.amounts; }
};

}  // namespace petri
