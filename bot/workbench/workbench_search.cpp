#include "bot/workbench/workbench_search.h"

#include "bot/search/tunables.h"
#include "bot/strategy/search.h"
#include "bot/workbench/thoughts.h"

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

class TalkingSearch : public Search {
public:
    TalkingSearch(const Settings& settings, const Tuning& tuning) : Search(settings, tuning), debug_(settings.debug) {}

private:
    void report(const Tree& tree, const JointAction& chosen) override {
        if (debug_ != nullptr) *debug_ << thoughts(tree, chosen) << std::flush;
    }

    std::ostream* debug_;
};

}  // namespace

std::unique_ptr<Strategy> make_workbench_search(Settings& settings) {
    const Tuning tuning = tuning_from(settings);
    return std::make_unique<TalkingSearch>(settings, tuning);
}

}  // namespace petri
