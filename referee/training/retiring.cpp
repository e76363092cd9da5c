#include "referee/training/retiring.h"

#include <Eigen/Cholesky>

#include "bot/workbench/network_shape.h"
#include "referee/support/diagnostics.h"
#include "referee/training/value_pass.h"

namespace petri {
namespace {

constexpr float kRidge = 1e-3F;  // keeps a feature that hardly varies from getting large weights

bool listens_to_retired_rows(const FloatList& floats) {
    const Tables<const Matrix, const Vector> net(floats.data());
    for (int row = 0; row < kFeatures; ++row) {
        if (is_retired(row) && !net.of_differences.col(row).isZero(0.1F / kWeightUnit)) return true;
    }
    return false;
}

std::vector<State> positions_in(const Round& games) {
    std::vector<State> positions;
    for (const SelfPlayGame& game : games) {
        State state = start_of_game(game.map_seed, game.league);
        for (const SearchedTurn& turn : game.turns) {
            positions.push_back(state);
            play_as_recorded(state, turn);
        }
    }
    return positions;
}

// A player's inputs, with a column for each position. The pooled units stay at 0.
Matrix inputs_in(const std::vector<State>& positions, int side) {
    Matrix inputs = Matrix::Zero(kInputs, std::ssize(positions));
    for (int column = 0; const State& state : positions) {
        const auto features = features_by_row(state, Territory(state), side);
        for (int row = 0; row < kFeatures; ++row) inputs(row, column) = float(features[row]) / kFeatureUnit;
        ++column;
    }
    return inputs;
}

// Least squares: the matrix that best makes the retired rows of `inputs` from the live ones, and keeps the live ones.
Matrix stand_ins_for_retired(const Matrix& inputs) {
    Matrix live = inputs;
    Matrix kept = Matrix::Identity(kInputs, kInputs);
    for (int row = 0; row < kFeatures; ++row) {
        if (!is_retired(row)) continue;
        live.row(row).setZero();
        kept(row, row) = 0;
    }
    Matrix moments = live * live.transpose();
    moments.diagonal().array() += kRidge * float(inputs.cols() + 1);
    return kept + Matrix(moments.ldlt().solve(live * (inputs - live).transpose())).transpose();
}

}  // namespace

void retire_features(Parameters& value, const Round& games) {
    if (!listens_to_retired_rows(value.values)) return;
    log_warning("these weights use retired features; they go on without them, and lose some strength by it");
    const std::vector<State> positions = positions_in(games);
    const Matrix first = inputs_in(positions, 0);
    const Matrix second = inputs_in(positions, 1);
    const Vector centre = (first + second).rowwise().mean();
    const Matrix for_sums = stand_ins_for_retired((first + second).colwise() - centre);
    const Matrix for_differences = stand_ins_for_retired(first - second);
    for (FloatList* floats : {&value.values, &value.average}) {
        Tables<Matrix, Vector> net(floats->data());
        net.first_bias += net.of_sums * centre;
        net.of_sums = (net.of_sums * for_sums).cwiseMin(kLargestWeight).cwiseMax(-kLargestWeight);
        net.first_bias -= net.of_sums * centre;
        net.of_differences = (net.of_differences * for_differences).cwiseMin(kLargestWeight).cwiseMax(-kLargestWeight);
    }
    clear_retired_rows(value.gradient_mean);
}

}  // namespace petri
