#include "referee/training/played_games.h"

#include "referee/support/output.h"
#include "referee/support/sha1.h"
#include "referee/support/text_file.h"
#include "referee/training/stored.h"

namespace petri {

// FieldReader and FieldWriter find these by their arguments' namespace, so they cannot be in an unnamed one.
// NOLINTBEGIN(misc-use-anonymous-namespace)
static void each_field(auto& file, Stored<RatedChoice> auto& choice) {
    file(choice.player, choice.slot, choice.actions);
}
static void each_field(auto& file, Stored<Branch> auto& branch) { file(branch.parent, branch.actions, branch.mean); }
static void each_field(auto& file, Stored<SearchedTurn> auto& turn) {
    file(turn.actions, turn.turns_after, turn.result, turn.choices, turn.branches);
}
static void each_field(auto& file, Stored<SelfPlayGame> auto& game) {
    file(game.map_seed, game.league, game.last_value, game.turns);
}
// NOLINTEND(misc-use-anonymous-namespace)

namespace {

constexpr std::string_view kRoundFormat = "petri-self-play ";
constexpr std::string_view kRoundVersion = "1 ";
constexpr std::size_t kLargestRound = 64 * kMegabyte;

std::string first_line_for(std::string_view games) {
    return std::string(kRoundFormat) + std::string(kRoundVersion) + fingerprint_of(games) + '\n';
}

}  // namespace

void write_round(const std::string& path, const Round& round) {
    FieldWriter writer;
    writer(round);
    write_file(path, first_line_for(writer.bytes) + writer.bytes);
}

Round read_round(const std::string& path) {
    const std::string bytes = read_bytes(path, kLargestRound);
    const std::string_view all = bytes;
    if (!all.starts_with(kRoundFormat)) throw error_at(path, 0, 0, "not a file of self-play games");
    if (!all.substr(kRoundFormat.size()).starts_with(kRoundVersion)) {
        throw error_at(path, 0, 0, "written by a newer petri-train");
    }
    const std::string_view games = all.substr(all.find('\n') + 1);
    if (!all.starts_with(first_line_for(games)))
        throw error_at(path, 0, 0, "it is damaged; delete it to go on without it");
    Round round;
    FieldReader(games, path)(round);
    return round;
}

}  // namespace petri
