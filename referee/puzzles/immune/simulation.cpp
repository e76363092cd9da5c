// The scripted battle and, as an encore if the immune system did not win it, the one with the winning boost.

#include <fmt/format.h>

#include <algorithm>

#include "referee/puzzles/common/work.h"
#include "referee/puzzles/immune/battle.h"
#include "referee/support/text.h"

namespace petri::immune {
namespace {

constexpr std::array<std::string_view, 2> kArmyKeys{"immune", "infection"};
constexpr std::array<std::string_view, 2> kArmyNames{"Immune system", "Infection"};
constexpr std::array<std::string_view, kAttackTypes.size()> kShortTypes{"bludg.", "cold", "fire", "rad.", "slash."};

constexpr std::array kBattleRules{
    "Two armies fight. A group is many like units, and its power is its units times its attack. The immune system can "
    "be given a boost, which adds to each of its attacks.",
    "In a round the groups pick targets, the most powerful first: each takes the unclaimed enemy that it would hurt "
    "most. Then they strike, in falling order of initiative (init). A blow is the striker's power, doubled if the "
    "target is weak to its kind and nothing if immune. The target loses as many whole units as their hit points (hp) "
    "go into the blow.",
    "The battle ends when an army is gone, or a round kills nobody. If the immune system did not win, a rematch "
    "follows with the smallest boost that lets it.",
    "A row is a group: its bar is the units left, with this round's losses in red, and its arrow points at its target.",
};

std::string types_with_factor(const Group& group, int factor) {
    std::vector<std::string_view> types;
    for (std::size_t type = 0; type < kAttackTypes.size(); ++type) {
        if (group.factor[type] == factor) types.push_back(kShortTypes[type]);
    }
    return fmt::to_string(fmt::join(types, " "));
}

class Campaign : public Simulation {
public:
    Campaign(Groups groups, std::int64_t boost)
        : recruits_(std::move(groups)),
          boost_(boost),
          battle_(recruits_, boost),
          victory_(cheapest_victory(recruits_)) {}

    void apply(const PuzzleEvent& event) override {
        const int army = event.for_infection ? kInfection : kImmuneSystem;
        battle_.boost(army, event.amount);
        if (army == kImmuneSystem) boost_ += event.amount;
        notes_.add({.text = fmt::format("{} is boosted by {}", kArmyNames[army], event.amount), .side = army});
    }

    void advance() override {
        const auto living = std::ranges::count_if(battle_.groups(), [](const Group& group) { return group.units > 0; });
        work_.spend(living * living + 25 * std::ssize(recruits_));
        notes_.advance();
        battle_.fight_round();
    }

    bool finished() const override { return battle_.is_over(); }

    Facts facts() const override {
        const auto winner = battle_.winner();
        Facts facts{{"winner", std::string(winner ? kArmyKeys[*winner] : "none")},
                    {"winning_boost", victory_ ? std::to_string(victory_->boost) : "none"}};
        for (const int army : {kImmuneSystem, kInfection}) {
            facts.emplace_back(fmt::format("{}_units", kArmyKeys[army]), battle_.units_of(army));
        }
        for (int i = 0; i < std::ssize(recruits_); ++i) facts.emplace_back(label(i, '_'), battle_.groups()[i].units);
        return facts;
    }

    std::optional<std::string> describe(Coord /*cell*/) const override { return std::nullopt; }

    Film blank_film() const override {
        return {
            .step_name = "round",
            .sides = {kArmyNames.begin(), kArmyNames.end()},
            .rules = {kBattleRules.begin(), kBattleRules.end()},
            .parts = {{"units left when the battle stops"}, {"immune units left, with the smallest winning boost"}}};
    }

    Frame frame() const override {
        Frame frame{.events = notes_.shown()};
        if (encore_) frame.stage_step = {"rematch round", battle_.round()};
        const std::string boost = fmt::format("{} {}", encore_ ? "the winning boost," : "boost", boost_);
        frame.caption = fmt::format("The armies {} with {}", battle_.round() == 0 ? "line up" : "fight", boost);
        if (encore_ && battle_.round() == 0) frame.bookmark = frame.caption;
        if (finished()) {
            frame.caption += ": " + outcome();
            frame.bookmark = fmt::format("Part {}: {}", encore_ ? 2 : 1, outcome());
        }
        for (const int army : {kImmuneSystem, kInfection}) {
            frame.counters.push_back({"units", static_cast<double>(battle_.units_of(army)), army});
        }
        Table table{.columns = {"group", "units", "lost", "hp", "attack", "init", "weak", "immune", "kills"}};
        for (int i = 0; i < std::ssize(recruits_); ++i) {
            table.rows.push_back(row_of(i));
            if (battle_.groups()[i].units == 0 && battle_.actions()[i].lost > 0) {
                frame.events.push_back({EventKind::Death, label(i, ' ') + " is destroyed", recruits_[i].army});
            }
        }
        frame.picture = std::move(table);
        return frame;
    }

    Answers answers() const override {
        Answers answers{.part1 = battle_.units_of(kImmuneSystem) + battle_.units_of(kInfection)};
        if (victory_) answers.part2 = victory_->units;
        return answers;
    }

    std::string ending() const override {
        const std::string battle = fmt::format("After {} {}.", count_of(battle_.round(), "round"), outcome());
        if (!victory_) return battle + " No boost at the start makes the immune system win.";
        return fmt::format("{} The smallest winning boost is {}, which leaves {}.", battle, victory_->boost,
                           count_of(victory_->units, "unit"));
    }

    bool begin_encore() override {
        if (battle_.winner() == kImmuneSystem || !victory_) return false;
        boost_ = victory_->boost;
        battle_ = Battle(recruits_, boost_);
        notes_.advance();
        encore_ = true;
        return true;
    }

private:
    // Each army numbers its groups from 1.
    std::string label(int index, char separator) const {
        const int army = recruits_[index].army;
        const auto first = std::ranges::lower_bound(recruits_, army, {}, &Group::army) - recruits_.begin();
        return fmt::format("{}{}{}", kArmyKeys[army], separator, index - first + 1);
    }

    std::string outcome() const {
        const auto winner = battle_.winner();
        if (!winner) {
            return fmt::format("it is a stalemate, {} units against {}", battle_.units_of(kImmuneSystem),
                               battle_.units_of(kInfection));
        }
        return fmt::format("the {} wins with {}", winner == kInfection ? "infection" : "immune system",
                           count_of(battle_.units_of(*winner), "unit"));
    }

    Table::Row row_of(int index) const {
        const Group& group = battle_.groups()[index];
        const Battle::Action& action = battle_.actions()[index];
        return {.side = group.army,
                .cells = {label(index, ' '), std::to_string(group.units),
                          action.lost > 0 ? std::to_string(action.lost) : "", std::to_string(group.hit_points),
                          fmt::format("{} {}", group.damage, kShortTypes[group.attack]),
                          std::to_string(group.initiative), types_with_factor(group, 2), types_with_factor(group, 0),
                          action.target ? std::to_string(action.killed) : ""},
                .fill = static_cast<double>(group.units) / static_cast<double>(recruits_[index].units),
                .target_row = action.target};
    }

    Groups recruits_;
    std::int64_t boost_;
    Battle battle_;
    ScriptNotes notes_;
    std::optional<Victory> victory_;
    bool encore_ = false;
    Work work_{"the battle does not end", 200, "comparisons of groups"};
};

}  // namespace

std::unique_ptr<Simulation> simulate(Groups groups, const PuzzleOptions& options) {
    return std::make_unique<Campaign>(std::move(groups), options.boost);
}

}  // namespace petri::immune
