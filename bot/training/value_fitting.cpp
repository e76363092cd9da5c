#include <Eigen/Core>
#include <cmath>

#include "bot/training/fitting.h"

namespace petri {
namespace {

using Matrix = Eigen::MatrixXf;
using Vector = Eigen::VectorXf;

// The tables of the value network within its floats, a column for each input.
template <typename M, typename V>
struct Tables {
    Eigen::Map<V> first_bias;
    Eigen::Map<V> second_bias;
    Eigen::Map<M> of_sums;
    Eigen::Map<M> of_differences;
    Eigen::Map<M> second;
    Eigen::Map<V> output;

    template <typename Float>
    explicit Tables(Float* floats)
        : first_bias(floats + kFirstBiasAt, kFirstLayer),
          second_bias(floats + kSecondBiasAt, kSecondLayer),
          of_sums(floats + kOfSumsAt, kFirstLayer, kFeatures),
          of_differences(floats + kOfDifferencesAt, kFirstLayer, kFeatures),
          second(floats + kSecondAt, kSecondLayer, kFirstLayer),
          output(floats + kOutputAt, kSecondLayer) {}
};

// A column for each sample: player 0's features, plus `sign` times player 1's.
Matrix inputs_of(const std::vector<ValueSample>& batch, int sign) {
    Matrix inputs(int{kFeatures}, batch.size());
    float* next = inputs.data();
    for (const ValueSample& sample : batch) {
        const auto [first, second] = sample.features;
        for (int i = 0; i < kFeatures; ++i) *next++ = float(first[i] + sign * second[i]) / kFeatureUnit;
    }
    return inputs;
}

Vector mean_of_sums(const std::vector<ValueSample>& batch) {
    Eigen::Array<int, kFeatures, 1> totals = Eigen::Array<int, kFeatures, 1>::Zero();
    for (const ValueSample& sample : batch) {
        for (int i = 0; i < kFeatures; ++i) totals[i] += sample.features[0][i] + sample.features[1][i];
    }
    return totals.cast<float>() / float(kFeatureUnit * batch.size());
}

// Rounds one input's weights at a time. Features overlap a great deal, so most of the error can be handed on to those
// not yet rounded, in the proportions that best predict this input from them.
void round_table(Eigen::Map<Matrix>& table, const Matrix& inputs, int step) {
    constexpr float kDamping = 0.004F;
    Matrix covariance = inputs * inputs.transpose() / float(inputs.cols());
    covariance.diagonal().array() += kDamping;
    // Gaussian elimination from the last input leaves, above the diagonal, each input's share of the errors before it.
    for (int i = kFeatures - 1; i >= 0; --i) {
        covariance.col(i).head(i) /= covariance(i, i);
        for (int j = 0; j < i; ++j) covariance.col(j).head(i) -= covariance.col(i).head(i) * covariance(i, j);
    }
    Matrix errors = Matrix::Zero(kFirstLayer, kFeatures);
    for (int i = 0; i < kFeatures; ++i) {
        const Vector wanted = table.col(i) + errors.leftCols(i) * covariance.col(i).head(i);
        errors.col(i) = table.col(i);
        for (int unit = 0; unit < kFirstLayer; ++unit) table(unit, i) = rounded(wanted[unit], step);
        errors.col(i) -= table.col(i);
    }
}

}  // namespace

Fit fit_value(const std::vector<float>& floats, const std::vector<ValueSample>& batch) {
    const Tables<const Matrix, const Vector> net(floats.data());
    const auto size = Eigen::Index(batch.size());
    const Matrix sums = inputs_of(batch, 1);
    const Matrix differences = inputs_of(batch, -1);

    // The left half of each layer is from player 0's side, and the right half from player 1's.
    const Matrix shared = (net.of_sums * sums).colwise() + net.first_bias;
    const Matrix opposed = net.of_differences * differences;
    Matrix first(kFirstLayer, 2 * size);
    first.leftCols(size) = (shared + opposed).cwiseMax(0.0F);
    first.rightCols(size) = (shared - opposed).cwiseMax(0.0F);
    const Matrix second = ((net.second * first).colwise() + net.second_bias).cwiseMax(0.0F);
    const Vector scores = second.transpose() * net.output;

    Fit fit{0, 0, std::vector<float>(kValueSize), {}};
    Vector d_scores(2 * size);
    for (Eigen::Index i = 0; i < size; ++i) {
        const float lead = scores[i] - scores[size + i];
        const float value = std::tanh(lead);
        const float miss = value - batch[i].target;
        fit.outputs.push_back(value);
        fit.loss += (std::log(std::cosh(lead)) - batch[i].target * lead) / double(size);
        fit.error += miss * miss / double(size);
        d_scores[i] = miss / float(size);
        d_scores[size + i] = -d_scores[i];
    }

    Tables<Matrix, Vector> gradient(fit.gradient.data());
    gradient.output = second * d_scores;
    const Matrix d_second =
        (net.output * d_scores.transpose()).cwiseProduct((second.array() > 0).cast<float>().matrix());
    gradient.second_bias = d_second.rowwise().sum();
    gradient.second.noalias() = d_second * first.transpose();
    const Matrix d_first = (net.second.transpose() * d_second).cwiseProduct((first.array() > 0).cast<float>().matrix());
    const Matrix d_shared = d_first.leftCols(size) + d_first.rightCols(size);
    const Matrix d_opposed = d_first.leftCols(size) - d_first.rightCols(size);
    gradient.first_bias = d_shared.rowwise().sum();
    gradient.of_sums.noalias() = d_shared * sums.transpose();
    gradient.of_differences.noalias() = d_opposed * differences.transpose();
    return fit;
}

void round_first_layer(std::vector<float>& floats, const std::vector<ValueSample>& batch, int step) {
    Tables<Matrix, Vector> net(floats.data());
    const Vector centre = mean_of_sums(batch);
    net.first_bias += net.of_sums * centre;
    round_table(net.of_sums, inputs_of(batch, 1).colwise() - centre, step);
    net.first_bias -= net.of_sums * centre;
    round_table(net.of_differences, inputs_of(batch, -1), step);
}

// The sums are all positive, so a plain step would move a unit's weights together, and soon switch it off for good.
// The step is taken as if they had been centred on their mean, and the biases then take up the difference.
double learn_value(Parameters& parameters, const std::vector<ValueSample>& batch, float rate) {
    Fit fit = fit_value(parameters.values, batch);
    const Vector centre = mean_of_sums(batch);
    Tables<Matrix, Vector> gradient(fit.gradient.data());
    Tables<Matrix, Vector> net(parameters.values.data());
    gradient.of_sums.noalias() -= gradient.first_bias * centre.transpose();
    net.first_bias += net.of_sums * centre;
    parameters.step(fit.gradient, rate, kOfSumsAt);
    net.first_bias -= net.of_sums * centre;
    parameters.update_average();
    return fit.error;
}

}  // namespace petri
