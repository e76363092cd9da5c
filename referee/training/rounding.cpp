#include "referee/training/rounding.h"

#include <algorithm>
#include <cmath>

#include "referee/training/fitting.h"
#include "referee/training/value_pass.h"

namespace petri {
namespace {

constexpr float kUsualSlope = 0.01F;  // weights that move the value by this much have `coarseness` for their step
constexpr float kWorthOfThePolicy = 0.023F;  // turns its squared gradients into the value's squared slopes
constexpr float kRoundsUpFrom = 0.55F;       // the smaller multiple costs fewer bits
constexpr float kNearlyWhole = 0.005F;
constexpr float kDamping = 0.005F;
constexpr float kRowDamping = 0.15F;  // more, since a rare row is seen in few samples
constexpr int kRowUnits = kPolicyLayer;
constexpr std::size_t kRowSquare = std::size_t{kRowUnits} * kRowUnits;
static_assert(kPatternLayer == kRowUnits);
constexpr std::size_t kSamplesTogether =
    8;  // their slopes are unrelated, so the sum's square is the sum of the squares
constexpr float kLeastScale = 0.25F;
constexpr float kMostScale = 2;

int step_for(float squared_slope, float coarseness) {
    const float step = coarseness * kUsualSlope / std::sqrt(squared_slope + 1e-20F);
    return int(std::lround(std::clamp(step, 1.0F, 127.0F)));
}

float rounded_to(float weight, int step) {
    const float steps = std::abs(weight) * kWeightUnit / float(step);
    const int multiple = std::min(int(steps + 1 - kRoundsUpFrom), 127 / step);
    return std::copysign(float(multiple * step), weight) / kWeightUnit;
}

// How rows of numbers stand in for each other. Gaussian elimination of their second moments, from the last row, leaves
// above the diagonal each row's share in predicting the ones before it, and on it what the later ones cannot predict.
Matrix eliminated(Matrix moments, float damping) {
    moments.diagonal().array() += damping * moments.diagonal().mean() + 1e-12F;
    for (Eigen::Index i = moments.rows() - 1; i >= 0; --i) {
        moments.col(i).head(i) /= moments(i, i);
        for (Eigen::Index j = 0; j < i; ++j) moments.col(j).head(i) -= moments.col(i).head(i) * moments(i, j);
    }
    return moments;
}

Matrix stand_ins(const Matrix& rows) { return eliminated(rows * rows.transpose() / float(rows.cols()), kDamping); }

// One input's weights. Each takes up what it can of the errors before it.
Vector rounded_column(const Vector& wanted, const Matrix& of_units, int step) {
    Vector result = wanted;
    Vector errors = wanted;
    for (Eigen::Index unit = 0; unit < wanted.size(); ++unit) {
        result[unit] = rounded_to(wanted[unit] + errors.head(unit).dot(of_units.col(unit).head(unit)), step);
        errors[unit] -= result[unit];
    }
    return result;
}

// Rounds one weight at a time. Inputs overlap a great deal, and so do the effects of units, so most of each error can
// be handed on to the weights that are not yet rounded. `slopes` tells how each unit moves the value.
void round_table(Eigen::Map<Matrix>& table, const Matrix& inputs, const Matrix& slopes, float coarseness) {
    const Matrix of_inputs = stand_ins(inputs);
    const Matrix of_units = stand_ins(slopes);
    Matrix errors = table;
    for (Eigen::Index input = 0; input < table.cols(); ++input) {
        const int step = step_for(of_inputs(input, input) * of_units.diagonal().mean(), coarseness);
        const Vector wanted = table.col(input) + errors.leftCols(input) * of_inputs.col(input).head(input);
        table.col(input) = rounded_column(wanted, of_units, step);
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

RowRounder::RowRounder(const FloatList& value, const std::vector<ValueSample>& samples)
    : start_(kPatternsAt), moments_(kPatternRows * kRowSquare) {
    const ValuePass pass = pass_with_slopes(value, samples);
    for (std::size_t from = 0; from < samples.size(); from += kSamplesTogether) {
        FloatList slopes(kValueSize - kPatternsAt);
        pass.add_pattern_slopes(samples, from, std::min(from + kSamplesTogether, samples.size()), slopes.data());
        observe(slopes.data(), 1 / float(samples.size()));
    }
    find_stand_ins();
}

RowRounder::RowRounder(const FloatList& policy, const std::vector<PolicySample>& samples)
    : start_(kRowsAt), moments_(kPolicyRows * kRowSquare) {
    for (auto from = samples.begin(); from != samples.end();) {
        const std::ptrdiff_t count = std::min<std::ptrdiff_t>(kSamplesTogether, samples.end() - from);
        const Fit mean = fit_policy(policy, {from, from + count});
        observe(mean.gradient.data(), kWorthOfThePolicy * float(count * count) / float(samples.size()));
        from += count;
    }
    find_stand_ins();
}

void RowRounder::observe(const float* slopes, float weight) {
    for (std::size_t at = 0; at < moments_.size(); at += kRowSquare, slopes += kRowUnits) {
        const Eigen::Map<const Eigen::Vector<float, kRowUnits>> row(slopes);
        if (row.isZero(0)) continue;
        Eigen::Map<Eigen::Matrix<float, kRowUnits, kRowUnits>>(&moments_[at]).noalias() +=
            (weight * row) * row.transpose();
    }
}

void RowRounder::find_stand_ins() {
    for (std::size_t at = 0; at < moments_.size(); at += kRowSquare) {
        Eigen::Map<Matrix> square(&moments_[at], kRowUnits, kRowUnits);
        square = eliminated(square, kRowDamping);
    }
}

FloatList RowRounder::rounded(FloatList floats, float coarseness) const {
    for (std::size_t row = 0; row < moments_.size() / kRowSquare; ++row) {
        const Matrix of_units = Eigen::Map<const Matrix>(&moments_[row * kRowSquare], kRowUnits, kRowUnits);
        Eigen::Map<Vector> weights(&floats[start_ + row * kRowUnits], kRowUnits);
        weights = rounded_column(weights, of_units, step_for(of_units.diagonal().mean(), coarseness));
    }
    return floats;
}

}  // namespace petri
