#include "referee/training/duel.h"
#include "bot/workbench/planning.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <mutex>

#include "bot/search/endgame.h"
#include "bot/search/tree.h"
#include "bot/search/tunables.h"
#include "bot/workbench/weights_file.h"
#include "referee/games/cellularena/rules/map_generator.h"
#include "referee/process/workers.h"
#include "referee/runs/seeds.h"
#include "referee/statistics/elo.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/interrupt.h"
#include "referee/support/text.h"
#include "referee/training/samples.h"
#include "referee/training/seeds.h"

namespace petri {
namespace {

constexpr float kAgreedWin = 0.74F;
constexpr TunableRange kEvaluationsRange{1, 1e5, "from 1 to 100000"};
constexpr std::size_t kPairsPerLine = 100;

struct Contestant {
    const Networks* networks = nullptr;
    Tuning tuning;
    float evaluations = 400;
};

struct Setting {
    std::string name;
    std::array<double, 2> values{};

    void give(Contestant& contestant, std::size_t which) const {
        if (name == "evals") {
            contestant.evaluations = kEvaluationsRange.checked(name, values[which]);
            return;
        }
        const auto* tunable = std::ranges::find(kTunables, name, &Tunable::name);
        if (tunable == kTunables.end()) throw Error("--set: there is no setting named " + quote(name));
        contestant.tuning.*tunable->member = tunable->range.checked(name, values[which]);
    }
};

Setting parse_setting(const std::string& text) {
    const std::size_t equals = text.find('=');
    const auto number = [&](std::string_view digits) {
        double value = 0;
        const auto [end, problem] = std::from_chars(digits.begin(), digits.end(), value);
        if (equals == std::string::npos || problem != std::errc() || end != digits.end()) {
            throw Error("--set: expected NAME=VALUE or NAME=A/B, with numbers, not " + quote(text));
        }
        return value;
    };
    const std::string_view values = std::string_view(text).substr(equals + 1);
    const std::size_t slash = values.find('/');
    return {text.substr(0, equals), {number(values.substr(0, slash)), number(values.substr(slash + 1))}};
}

// A tree that was kept numbers the organisms in its own way.
std::uint8_t slot_of(const State& state, Square organ) {
    std::uint8_t slot = 0;
    while (!state.in_slot.at(slot).has(organ)) ++slot;
    return slot;
}

JointAction move_of(const Contestant& player, int seat, Tree& tree, SealedPlan& plan) {
    const State& state = tree.root().state;
    if (is_sealed(state)) {
        plan = planned(state, seat, int(player.evaluations), plan);
        return plan.move_in(state);
    }
    while (float(tree.evaluations()) < player.evaluations) tree.simulate();
    return with_safe_filling(state, seat, tree.actions(tree.decide()), player.networks->value);
}

// The result for seat 0, from -1 to 1.
double play_duel_game(State state, const std::array<Contestant, 2>& seats, int last_turn, std::mt19937_64& random) {
    const auto tree_of = [](const Contestant& seat) {
        return Tree(*seat.networks, seat.tuning, int(seat.evaluations) + 1);
    };
    std::array<Tree, 2> trees{tree_of(seats[0]), tree_of(seats[1])};
    std::array<SealedPlan, 2> plans;
    do {
        JointAction joint;
        for (const int seat : {0, 1}) {
            Tree& tree = trees[seat];
            tree.resume(state, random(), 2 * int(seats[seat].evaluations));
            for (Action action : move_of(seats[seat], seat, tree, plans[seat])) {
                action.slot = slot_of(state, action.parent);
                joint.add(action);
            }
        }
        const auto [low, high] = std::minmax(trees[0].root().mean, trees[1].root().mean);
        if (low > kAgreedWin || high < -kAgreedWin) return low > 0 ? 1 : -1;
        if (state.turns_played == last_turn) return std::clamp((low + high) / 2 / kWorthOfAWin, -1.0F, 1.0F);
        state.play(joint);
    } while (!state.is_over());
    return state.verdict();
}

struct PairResult {
    int half_points = 0;        // the first player's, from 0 to 4
    std::uint64_t swapped = 0;  // a bit for each setting whose second value the first player had
};

std::string score_line(const std::string& title, const std::vector<PairResult>& results, std::uint64_t setting_bit) {
    Pentanomial pairs;
    for (const PairResult& result : results) {
        ++pairs.counts.at((result.swapped & setting_bit) != 0 ? 4 - result.half_points : result.half_points);
    }
    std::string line = fmt::format("{}: {:.1f}%", title, 100 * pairs.score());
    if (pairs.pairs() > 1) line += fmt::format(" +- {:.1f}", 100 * std::sqrt(pairs.variance() / double(pairs.pairs())));
    line += fmt::format(" in {} games", 2 * pairs.pairs());
    const EloEstimate estimate = estimate_elo(pairs);
    if (estimate.error) line += fmt::format(", {:+.0f} +- {:.0f} Elo at 95%", *estimate.elo, *estimate.error);
    return line;
}

PairResult play_pair(const DuelOptions& options, const std::vector<Setting>& settings,
                     std::array<Contestant, 2> players, int pair) {
    std::mt19937_64 random = random_for(options.seed, Purpose::Duel, pair);
    const State start = start_of_game(map_seed(options.seed, pair), kFullLeague);
    const std::uint64_t swapped = random();
    auto& [first, second] = players;
    for (std::size_t i = 0; i < settings.size(); ++i) {
        settings[i].give(first, swapped >> i & 1);
        settings[i].give(second, ~swapped >> i & 1);
    }
    const double as_seat_0 = play_duel_game(start, {first, second}, options.turns, random);
    const double half_points = 2 + as_seat_0 - play_duel_game(start, {second, first}, options.turns, random);
    // Games that were cut short can score a fraction. Rounding it up with that chance keeps the mean.
    return {int(half_points + double(random() >> 32) / 0x1p32), swapped};
}

}  // namespace

std::string run_duel(const DuelOptions& options) {
    if (options.weights.size() != 2) throw Error("a duel needs two files of weights, which may be the same");
    if (options.settings.size() > 64) throw Error("--set: at most 64 settings");
    const std::array networks{std::make_unique<Networks>(*read_weights_to_play(options.weights[0]).weights),
                              std::make_unique<Networks>(*read_weights_to_play(options.weights[1]).weights)};
    std::vector<Setting> settings(options.settings.size());
    std::transform(options.settings.begin(), options.settings.end(), settings.begin(), parse_setting);

    std::mutex mutex;
    std::vector<PairResult> results;
    in_parallel(options.threads, options.pairs, [&](int pair) {
        if (interrupted()) return;
        const PairResult result = play_pair(options, settings, {{{networks[0].get()}, {networks[1].get()}}}, pair);
        const std::scoped_lock lock(mutex);
        results.push_back(result);
        if (results.size() % kPairsPerLine == 0) log_info(score_line("so far", results, 0));
    });
    if (results.empty()) return "";

    std::string text = score_line(options.weights[0] + " against " + options.weights[1], results, 0) + '\n';
    for (std::size_t i = 0; i < settings.size(); ++i) {
        const auto [a, b] = settings[i].values;
        if (a == b) continue;
        text += score_line(fmt::format("{} {} against {}", settings[i].name, a, b), results, 1ULL << i) + '\n';
    }
    return text;
}

}  // namespace petri
