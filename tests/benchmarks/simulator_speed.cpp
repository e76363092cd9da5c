// The simulator's calls a second of processor time, on the positions of real games. petri builds it as CodinGame would:
//
//   for seed in 1 2 3 4 5 6 7 8; do
//       petri match 'search --level 8' 'search --level 8' --seed $seed --turn-ms 0 --log game.json
//       petri replay game.json --input 0 > $seed.input
//   done
//   $(petri build tests/benchmarks/simulator_speed.cpp) *.input

#include <cstdio>
#include <ctime>
#include <fstream>
#include <random>

#include "bot/simulator/value.h"

namespace {

using namespace petri::sim;

struct Sample {
    State state;
    Move mine;
    Move theirs;
};

Move random_move(const State& state, int player, std::mt19937& random) {
    Move move;
    for (int organism = 0; organism < state.organisms(player); ++organism) {
        const std::vector<Action> actions = state.useful_actions(player, organism);
        if (!actions.empty()) move.push_back(actions[random() % actions.size()]);
    }
    return move;
}

// Printing the mean of what `call` returns keeps the compiler from leaving the work out.
template <typename Call>
void measure(const char* name, const std::vector<Sample>& samples, Call call) {
    const std::clock_t start = std::clock();
    double calls = 0;
    double sum = 0;
    for (; std::clock() - start < CLOCKS_PER_SEC; calls += double(samples.size())) {
        for (const Sample& sample : samples) sum += call(sample);
    }
    std::printf("%9.0f a second: %s (%.2f on average)\n", calls * CLOCKS_PER_SEC / double(std::clock() - start), name,
                sum / calls);
}

}  // namespace

int main(int argc, char** argv) try {
    std::mt19937 random(1);
    std::vector<Sample> samples;
    std::size_t actions = 0;
    for (int i = 1; i < argc; ++i) {
        std::ifstream file(argv[i]);
        for (TurnInput input; read_turn(file, input);) {
            const State state(input);
            const Sample sample{state, random_move(state, kMe, random), random_move(state, kEnemy, random)};
            // A turn in which nobody can grow would flatter it.
            if (sample.mine.empty() || sample.theirs.empty()) continue;
            samples.push_back(sample);
            actions += sample.mine.size() + sample.theirs.size();
        }
    }
    if (samples.empty()) throw std::runtime_error("name files that hold a bot's input");
    std::printf("%zu positions, with %.1f actions a turn\n", samples.size(), double(actions) / double(samples.size()));
    measure("a copy and a turn, to so many organs", samples, [](const Sample& sample) {
        State state = sample.state;
        state.play(sample.mine, sample.theirs);
        return state.organs(kMe).count();
    });
    measure("legal actions", samples, [](const Sample& sample) { return sample.state.legal_actions(kMe, 0).size(); });
    measure("useful actions", samples, [](const Sample& sample) { return sample.state.useful_actions(kMe, 0).size(); });
    measure("the value", samples, [](const Sample& sample) { return value(sample.state, kMe); });
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
