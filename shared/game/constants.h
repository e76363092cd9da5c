#pragma once

namespace petri {

constexpr int kLastTurn = 100;
constexpr int kAbsorbedProteins = 3;  // gained by growing onto a source

// Official boards are at most 24 x 12. Drawn ones may be as large as a bitboard with a margin holds.
constexpr int kMaxWidth = 30;
constexpr int kMaxHeight = 14;

}  // namespace petri
