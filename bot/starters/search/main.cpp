// Your copy of Petri's search bot. The code in bot/ and shared/ is yours to change: begin at bot/strategy/search.cpp.
// Petri's manual explains the bot in bot.md, and how to work on this copy in own-search.md.

// The bot fits CodinGame's 100,000 characters only once Petri has taken out what makes no difference to the program.
#define PETRI_PRUNE

#include <algorithm>
#include <map>
#include <sstream>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "bot/runner/submission.h"
#include "bot/strategy/search.h"

namespace petri {

// CodinGame passes no arguments. At home it takes --ms N, --evals N, and --set NAME=VALUE as `petri tune` gives it.
int play(int argc, char** argv) {
    Settings settings;
    Tuning tuning;
    // To tune another number, name it here and in parameters.json.
    std::map<std::string, float*> parameters{
        {"exploration", &tuning.exploration},
        {"temperature", &tuning.temperature},
        {"recency", &tuning.recency},
    };

    std::string flags;
    for (int i = 1; i < argc; ++i) (flags += ' ') += argv[i];
    std::replace(flags.begin(), flags.end(), '=', ' ');
    std::istringstream words(flags);
    for (std::string name; words >> name;) {
        if (name == "--ms" && words >> settings.milliseconds) continue;
        if (name == "--evals" && words >> settings.evaluations) continue;
        if (name == "--set" && words >> name && parameters[name] && words >> *parameters[name]) continue;
        std::cerr << "cannot set " << name << '\n';
        return 2;
    }

    answer_turns(*std::make_unique<Search>(settings, *unpack_weights(kPackedWeights), tuning), read_trusted_turn, 0);
    return 0;
}

}  // namespace petri

int main(int argc, char** argv) { return petri::play(argc, argv); }
