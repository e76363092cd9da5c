#include "referee/training/value_pass.h"

namespace petri {
namespace {

// Player 0's features, plus `sign` times player 1's.
Matrix inputs_of(const std::vector<ValueSample>& batch, int sign) {
    Matrix inputs(int{kFeatures}, batch.size());
    float* next = inputs.data();
    for (const ValueSample& sample : batch) {
        const auto [first, second] = sample.features;
        for (int i = 0; i < kFeatures; ++i) *next++ = float(first[i] + sign * second[i]) / kFeatureUnit;
    }
    return inputs;
}

// A unit that is at 0 passes nothing back.
void keep_where_active(Matrix& slopes, const Matrix& units) {
    float* slope = slopes.data();
    const float* unit = units.data();
    for (Eigen::Index i = 0; i < slopes.size(); ++i) slope[i] = unit[i] > 0 ? slope[i] : 0;
}

}  // namespace

ValuePass::ValuePass(const FloatList& floats, const std::vector<ValueSample>& batch)
    : net(floats.data()),
      sums(inputs_of(batch, 1)),
      differences(inputs_of(batch, -1)),
      first(kFirstLayer, 2 * sums.cols()) {
    const Eigen::Index size = sums.cols();
    const Matrix shared = (net.of_sums * sums).colwise() + net.first_bias;
    const Matrix opposed = net.of_differences * differences;
    first.leftCols(size) = (shared + opposed).cwiseMax(0.0F);
    first.rightCols(size) = (shared - opposed).cwiseMax(0.0F);
    second = ((net.second * first).colwise() + net.second_bias).cwiseMax(0.0F);
    const Vector scores = second.transpose() * net.output;
    leads = scores.head(size) - scores.tail(size);
}

void ValuePass::go_back(const Vector& d_leads) {
    const Eigen::Index size = sums.cols();
    d_scores.resize(2 * size);
    d_scores.head(size) = d_leads;
    d_scores.tail(size) = -d_leads;
    d_second.noalias() = net.output * d_scores.transpose();
    keep_where_active(d_second, second);
    Matrix d_first = net.second.transpose() * d_second;
    keep_where_active(d_first, first);
    d_shared = d_first.leftCols(size) + d_first.rightCols(size);
    d_opposed = d_first.leftCols(size) - d_first.rightCols(size);
}

}  // namespace petri
