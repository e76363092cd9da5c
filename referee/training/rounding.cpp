#include "referee/training/rounding.h"

#include <algorithm>
#include <cmath>

#include "referee/training/value_pass.h"

namespace petri {
namespace {

constexpr float kUsualSlope = 0.01F;     // weights that move the value by this much have `coarseness` for their step
constexpr float kWorthOfThePolicy = 12;  // turns its squared gradients into the value's squared slopes
constexpr float kRoundsUpFrom = 0.55F;   // the smaller multiple costs fewer bits
constexpr float kNearlyWhole = 0.005F;
constexpr float kDamping = 0.005F;
constexpr float kLeastScale = 0.25F;
constexpr float kMostScale = 2;

int step_for(float squared_slope, float coarseness) {
    const float step = coarseness * kUsualSlope / std::sqrt(squared_slope + 1e-20F);
    return int(std::lround(std::clamp(step, 1.0F, 127.0F)));
}

float rounded(float weight, int step) {
    const float steps = std::abs(weight) * kWeightUnit / float(step);
    const int multiple = std::min(int(steps + 1 - kRoundsUpFrom), 127 / step);
    return std::copysign(float(multiple * step), weight) / kWeightUnit;
}

// How rows of numbers stand in for each other. Gaussian elimination of their second moments, from the last row, leaves
// above the diagonal each row's share in predicting the ones before it, and on it what the later ones cannot predict.
Matrix stand_ins(const Matrix& rows) {
    Matrix moments = rows * rows.transpose() / float(rows.cols());
    moments.diagonal().array() += kDamping * moments.diagonal().mean() + 1e-12F;
    for (Eigen::Index i = moments.rows() - 1; i >= 0; --i) {
        moments.col(i).head(i) /= moments(i, i);
        for (Eigen::Index j = 0; j < i; ++j) moments.col(j).head(i) -= moments.col(i).head(i) * moments(i, j);
    }
    return moments;
}

// Rounds one weight at a time. Inputs overlap a great deal, and so do the effects of units, so most of each error can
// be handed on to the weights that are not yet rounded. `slopes` tells how each unit moves the value.
void round_table(Eigen::Map<Matrix>& table, const Matrix& inputs, const Matrix& slopes, float coarseness) {
    const Matrix of_inputs = stand_ins(inputs);
    const Matrix of_units = stand_ins(slopes);
    Matrix errors = table;
    for (Eigen::Index input = 0; input < table.cols(); ++input) {
        const int step = step_for(of_inputs(input, input) * of_units.diagonal().mean(), coarseness);
        Vector wanted = table.col(input) + errors.leftCols(input) * of_inputs.col(input).head(input);
        for (Eigen::Index unit = 0; unit < table.rows(); ++unit) {
            table(unit, input) = rounded(wanted[unit] + wanted.head(unit).dot(of_units.col(unit).head(unit)), step);
            wanted[unit] -= table(unit, input);  // from here on, what it fell short by
        }
        errors.col(input) -= table.col(input);
    }
}

ValuePass pass_with_slopes(const FloatList& floats, const std::vector<ValueSample>& samples) {
    ValuePass pass(floats, samples);
    pass.go_back(1 - pass.leads.array().tanh().square());
    return pass;
}

// A unit's weights can be scaled up and its output's down with no effect. That gives more bits to those that need them.
void level_units(FloatList& floats, const std::vector<ValueSample>& samples) {
    const ValuePass pass = pass_with_slopes(floats, samples);
    const Matrix of_shared = stand_ins(pass.d_shared);
    const Matrix of_opposed = stand_ins(pass.d_opposed);
    const Vector needs = of_shared.diagonal().cwiseProduct(of_opposed.diagonal()).cwiseSqrt().cwiseSqrt();
    Tables<Matrix, Vector> net(floats.data());
    for (int unit = 0; unit < kFirstLayer; ++unit) {
        const float largest_in =
            std::max(net.of_sums.row(unit).cwiseAbs().maxCoeff(), net.of_differences.row(unit).cwiseAbs().maxCoeff());
        const float least = std::max(kLeastScale, net.second.col(unit).cwiseAbs().maxCoeff() / kLargestWeight);
        const float most = std::min(kMostScale, kLargestWeight / (largest_in + 1e-6F));
        const float scale = std::min(std::max(needs[unit] / needs.mean(), least), most);
        net.first_bias[unit] *= scale;
        net.of_sums.row(unit) *= scale;
        net.of_differences.row(unit) *= scale;
        net.second.col(unit) /= scale;
    }
}

// The output's weights are small integers, and nothing comes after them to take up an error. So each is moved out to
// the next integer, and its unit is scaled down to match.
void make_outputs_whole(FloatList& floats) {
    Tables<Matrix, Vector> net(floats.data());
    for (int unit = 0; unit < kSecondLayer; ++unit) {
        const float size = std::abs(net.output[unit]) * kWeightUnit;
        const float whole = std::clamp(std::ceil(size - kNearlyWhole), 1.0F, 127.0F);
        net.output[unit] = std::copysign(whole / kWeightUnit, net.output[unit]);
        net.second.row(unit) *= size / whole;
        net.second_bias[unit] *= size / whole;
    }
}

}  // namespace

FloatList rounded_value(FloatList floats, const std::vector<ValueSample>& samples, float coarseness) {
    make_outputs_whole(floats);
    level_units(floats, samples);
    const ValuePass pass = pass_with_slopes(floats, samples);
    Tables<Matrix, Vector> net(floats.data());
    // The biases take up what rounding does to the mean.
    const Vector centre = pass.sums.rowwise().mean();
    net.first_bias += net.of_sums * centre;
    round_table(net.of_sums, pass.sums.colwise() - centre, pass.d_shared, coarseness);
    net.first_bias -= net.of_sums * centre;
    round_table(net.of_differences, pass.differences, pass.d_opposed, coarseness);
    round_table(net.second, pass.first, pass.d_second, coarseness);
    return floats;
}

FloatList rounded_policy(const Parameters& parameters, float coarseness) {
    FloatList floats = parameters.average;
    Eigen::Map<Matrix> rows(&floats[kRowsAt], kPolicyLayer, kPolicyRows);
    const Eigen::Map<const Matrix> squared_gradients(&parameters.gradient_square[kRowsAt], kPolicyLayer, kPolicyRows);
    for (Eigen::Index row = 0; row < kHeadRows; ++row) {
        const int step = step_for(kWorthOfThePolicy * squared_gradients.col(row).mean(), coarseness);
        for (float& weight : rows.col(row)) weight = rounded(weight, step);
    }
    return floats;
}

}  // namespace petri
