#include "referee/games/cellularena/play/adviser.h"

#include "referee/games/cellularena/play/edition.h"

namespace petri {
namespace {

constexpr std::size_t kMostAnalysesKept = 100;

}  // namespace

template <typename Use>
auto Adviser::with_engine(Use use) {
    const std::scoped_lock lock(engine_mutex_);
    if (!engine_) engine_ = std::make_unique<BuiltInEngine>();
    try {
        return use(*engine_);
    } catch (const RefusedQuestion&) {
        throw;
    } catch (const Error&) {
        engine_.reset();
        throw;
    }
}

WhatIf Adviser::weigh(const Playback& playback, int turn, int seat, const std::optional<Move>& tried) {
    return with_engine([&](Engine& engine) { return weigh_moves(engine, playback, turn + 1, seat, tried); });
}

void Adviser::analyse_game(const Playback& playback) {
    if (analysis_of(playback)) return;
    const auto analysis =
        std::make_shared<Analysis>(with_engine([&](Engine& engine) { return analyse(playback, engine); }));
    const std::scoped_lock lock(analyses_mutex_);
    if (analyses_.size() == kMostAnalysesKept) analyses_.erase(analyses_.begin());
    analyses_[edition_of(playback)] = analysis;
}

std::shared_ptr<const Analysis> Adviser::analysis_of(const Playback& playback) const {
    const std::string edition = edition_of(playback);
    const std::scoped_lock lock(analyses_mutex_);
    const auto known = analyses_.find(edition);
    return known == analyses_.end() ? nullptr : known->second;
}

}  // namespace petri
