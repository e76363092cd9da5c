// The search as an analyst. Players move at once, so a move has no single next position: it is worth the mean of the
// positions that it gives with each of the enemy's likely replies. Every move of a query meets the same replies, and
// each position is searched afresh with the same seed, so that two moves differ by themselves and not by luck.

#include "bot/workbench/analyst.h"

#include <algorithm>
#include <cmath>

#include "bot/search/commands.h"
#include "bot/search/endgame.h"
#include "bot/strategy/search.h"
#include "bot/workbench/candidates.h"
#include "bot/workbench/given_move.h"
#include "bot/workbench/planning.h"
#include "bot/workbench/urgency.h"

namespace petri::engine {
namespace {

constexpr int kRepliesDrawn = 7;  // a prime, so that any stride visits them all
constexpr int kLargestTree = 40'000;

struct Setup {
    Settings settings;
    Tuning tuning;
    Networks networks;
};

JointAction together(JointAction own, const JointAction& enemy) {
    for (const Action& action : enemy) own.add(action);
    return own;
}

Move move_for(const JointAction& joint, const Board& board) {
    Move move;
    for (const Action& action : joint) move.push_back(petri::command_for(board, action));
    return move;
}

// The lane in which the running sum of `shares` passes `quantile`.
int lane_at(Floats shares, int lanes, float quantile) {
    int lane = 0;
    while (lane + 1 < lanes && (quantile -= shares[lane]) > 0) ++lane;
    return lane;
}

// As final_value, but a tie-break on stock is close or not by degrees: a short search misses a protein or two.
float sealed_value(const SealedPlan& own, const SealedPlan& enemy) {
    constexpr double kClearLeadInProteins = 30;
    const double organs = std::floor(own.worth());
    const double enemys = std::floor(enemy.worth());
    const double proteins = (own.worth() - enemy.worth()) / SealedPlan::kWorthOfAProtein;
    const double verdict =
        organs != enemys ? std::copysign(1, organs - enemys) : proteins / (std::abs(proteins) + kClearLeadInProteins);
    return float(kWorthOfAWin * verdict + (1 - kWorthOfAWin) * (organs - enemys) / (organs + enemys));
}

// One search, and those that follow it along a line.
class Study {
public:
    Study(const Setup& setup, int evaluations, const State& state)
        : setup_(setup),
          evaluations_(evaluations),
          tree_(setup.networks, setup.tuning, evaluations > 0 ? std::min(evaluations, kLargestTree) : kLargestTree) {
        search(state);
    }

    const Tree& tree() const { return tree_; }
    float value() const {
        return plans_ ? sealed_value((*plans_)[kMe], (*plans_)[kEnemy]) : sign_of(kMe) * tree_.root().mean;
    }

    JointAction best_for(int owner) {
        if (plans_) return (*plans_)[owner].move_in(tree_.root().state);
        return with_safe_filling(tree_.root().state, owner, tree_.actions(tree_.decide()), setup_.networks.value);
    }

    // The enemy's moves, each with how often it was drawn. The draws are evenly spread over each organism's
    // preferences.
    std::vector<std::pair<JointAction, int>> likely_replies() {
        if (plans_) return {{best_for(kEnemy), kRepliesDrawn}};
        std::map<Picks, int> draws;
        for (int draw = 0; draw < kRepliesDrawn; ++draw) ++draws[drawn_reply(draw)];
        std::vector<std::pair<JointAction, int>> replies;
        for (const auto& [picks, count] : draws) replies.emplace_back(tree_.actions(picks), count);
        return replies;
    }

    // Plays its best moves for both players, and adds them to `line` until that has so many turns.
    void extend(Line& line, int turns) {
        while (int(line.size()) < turns) {
            State state = tree_.root().state;
            play(state, together(best_for(kMe), best_for(kEnemy)), line);
            if (state.is_over() || int(line.size()) == turns) return;
            search(state);
        }
    }

    static void play(State& state, const JointAction& joint, Line& line) {
        auto& steps = line.emplace_back();
        for (const Action& action : joint) steps[action.player].push_back(step_for(action));
        state.play(joint);
    }

private:
    void search(const State& state) {
        const Settings& settings = setup_.settings;
        const int expected = evaluations_ > 0 ? 2 * std::min(evaluations_, kLargestTree) : 2 * kLargestTree;
        tree_.resume(state, settings.seed, expected);
        plans_.reset();
        if (is_sealed(state)) {
            const int each = (evaluations_ > 0 ? evaluations_ : kUsualEvaluations) / 2;
            plans_ = {planned(state, 0, each), planned(state, 1, each)};
            return;
        }
        if (evaluations_ > 0) {
            while (tree_.evaluations() < evaluations_) tree_.simulate();
            return;
        }
        const auto deadline = settings.now() + std::chrono::milliseconds(settings.milliseconds);
        while (settings.now() < deadline) tree_.simulate();
    }

    // Each organism goes through its quantiles with a stride of its own, so that they do not all deviate at once.
    Picks drawn_reply(int draw) const {
        const Node& root = tree_.root();
        Purse purse = root.purses()[kEnemy];
        Picks picks{};
        for (int index = 0; index < root.choice_count; ++index) {
            const Choice& choice = root.choices[index];
            if (choice.player() != kEnemy) continue;
            const int rank = (draw * (1 + index % (kRepliesDrawn - 1)) + index) % kRepliesDrawn;
            Floats scores = tree_.preferences(choice);
            scores[lane_at(scores, choice.list.size, (float(rank) + 0.5F) / kRepliesDrawn)] += 1;
            picks[index] = purse.take_best(choice, scores);
        }
        return picks;
    }

    const Setup& setup_;
    int evaluations_;  // 0 searches by the clock
    Tree tree_;
    std::optional<std::array<SealedPlan, 2>> plans_;  // in place of the tree, if the players are sealed off
};

// Values the moves of one query.
class MoveJudge {
public:
    MoveJudge(const Setup& setup, int evaluations, const Query& query, Study& root)
        : setup_(setup),
          evaluations_(evaluations),
          query_(query),
          state_(root.tree().root().state),
          best_reply_(root.best_for(kEnemy)),
          replies_(root.likely_replies()) {
        if (query.reply) given_reply_ = actions_of(*query.reply, kEnemy, query.input.board, state_);
    }

    std::vector<LikelyReply> replies() const {
        std::vector<LikelyReply> likely;
        for (const auto& [reply, draws] : replies_)
            likely.push_back({move_for(reply, query_.input.board), float(draws) / kRepliesDrawn});
        return likely;
    }

    MoveValue judge(const Move& move) const {
        const JointAction own = actions_of(move, kMe, query_.input.board, state_);
        MoveValue result{move};
        for (const auto& [reply, draws] : replies_) {
            result.value +=
                result.outcomes.emplace_back(value_after(together(own, reply))) * float(draws) / kRepliesDrawn;
        }
        if (given_reply_) result.against_reply = value_after(together(own, *given_reply_));

        State next = state_;
        Study::play(next, together(own, best_reply_), result.line);
        if (query_.line_turns > 1 && !next.is_over()) {
            Study(setup_, evaluations_, next).extend(result.line, query_.line_turns);
        }
        return result;
    }

private:
    float value_after(const JointAction& joint) const {
        State next = state_;
        next.play(joint);
        return next.is_over() ? sign_of(kMe) * final_value(next) : Study(setup_, evaluations_, next).value();
    }

    const Setup& setup_;
    int evaluations_;
    const Query& query_;
    State state_;
    JointAction best_reply_;
    std::vector<std::pair<JointAction, int>> replies_;
    std::optional<JointAction> given_reply_;
};

class SearchAnalyst : public Analyst {
public:
    SearchAnalyst(const Settings& settings, const Weights& weights, const Tuning& tuning)
        : setup_{settings, tuning, Networks(weights)} {}

    Opinion analyse(const Query& query) override {
        const Board& board = query.input.board;
        const int evaluations = evaluations_for(query);
        Study root(setup_, evaluations, state_of(query.input, roots_by_urgency(board, kMe)));

        Opinion opinion{root.value(), root.tree().evaluations()};
        opinion.best = move_for(root.best_for(kMe), board);
        opinion.organisms = candidates_in(root.tree());
        if (!query.moves.empty()) {
            const MoveJudge judge(setup_, evaluations, query, root);
            opinion.replies = judge.replies();
            opinion.moves.push_back(judge.judge(opinion.best));
            for (const Move& move : query.moves) opinion.moves.push_back(judge.judge(move));
        }
        root.extend(opinion.line, query.line_turns);
        return opinion;
    }

private:
    int evaluations_for(const Query& query) const {
        const Settings& settings = setup_.settings;
        if (query.evaluations > 0) return query.evaluations;
        return settings.evaluations > 0 || settings.milliseconds > 0 ? settings.evaluations : kUsualEvaluations;
    }

    Setup setup_;
};

}  // namespace

std::unique_ptr<Analyst> make_search_analyst(const Settings& settings, const Weights& weights, const Tuning& tuning) {
    return std::make_unique<SearchAnalyst>(settings, weights, tuning);
}

}  // namespace petri::engine
