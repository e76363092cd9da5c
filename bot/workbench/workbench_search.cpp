#include "bot/workbench/workbench_search.h"

#include <utility>

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "bot/search/commands.h"
#include "bot/search/tunables.h"
#include "bot/strategy/search.h"
#include "bot/workbench/analyst.h"
#include "bot/workbench/thoughts.h"
#include "bot/workbench/urgency.h"
#include "bot/workbench/weights_file.h"

namespace petri {
namespace {

Tuning tuning_from(Settings& settings) {
    Tuning tuning;
    for (const auto& [name, member, range] : kTunables) {
        const auto given = settings.parameters.find(std::string(name));
        if (given == settings.parameters.end()) continue;
        tuning.*member = range.checked(name, given->second);
        settings.parameters.erase(given);
    }
    return tuning;
}

std::unique_ptr<Weights> weights_from(Settings& settings) {
    const std::string path = std::exchange(settings.weights_file, "");
    return path.empty() ? unpack_weights(kPackedWeights) : read_weights_to_play(path).weights;
}

class WorkbenchSearch : public Search {
public:
    using Search::Search;

    std::vector<Command> play(const TurnInput& input, Clock::time_point received) override {
        if (input.organisms > kSlots) return play_in_batches(input, received);
        std::vector<Command> commands = Search::play(input, received);
        tell_thoughts();
        return commands;
    }

private:
    void tell_thoughts() {
        if (settings_.debug != nullptr) *settings_.debug << thoughts(tree_, choose()) << std::flush;
    }

    // A drawn board can hold more organisms than a State has slots. The most urgent are searched, and each later batch
    // follows the policy, with what the others have left. The last slot holds all that are not in the batch.
    std::vector<Command> play_in_batches(const TurnInput& input, Clock::time_point received) {
        TurnInput left = input;
        std::vector<int> roots = roots_by_urgency(input.board, kMe);
        std::vector<Command> commands;
        const Clock::duration time = begin_turn(state_of(input, roots), input.turn);
        bool is_first = true;
        do {
            tree_.start(state_of(left, roots), seed_for(input.turn));
            const int batch = std::min<int>(roots.size(), kSlots - 1);
            roots.erase(roots.begin(), roots.begin() + batch);
            if (std::exchange(is_first, false)) {
                think(received, roots.empty() ? time : time / 3);
                tell_thoughts();
            }
            for (const Action& action : choose()) {
                if (action.slot >= batch) continue;
                commands.push_back(command_for(input.board, action));
                left.stocks[kMe] -= cost_of(action.type);
                left.board[coord_of(action.target)] = Cell::wall();
            }
        } while (!roots.empty() && (settings_.evaluations > 0 || settings_.now() < received + time));
        return commands;
    }
};

}  // namespace

std::unique_ptr<Strategy> make_workbench_search(Settings& settings) {
    const Tuning tuning = tuning_from(settings);
    return std::make_unique<WorkbenchSearch>(settings, *weights_from(settings), tuning);
}

std::unique_ptr<engine::Analyst> make_analyst(Settings& settings) {
    const Tuning tuning = tuning_from(settings);
    return engine::make_search_analyst(settings, *weights_from(settings), tuning);
}

}  // namespace petri
