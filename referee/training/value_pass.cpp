#include "referee/training/value_pass.h"

namespace petri {
namespace {

constexpr int kNoCell = -1;
constexpr float kInputPerPooled = float(kWeightUnit) / (kPooledPerInput * kFeatureUnit);
constexpr float kMostInput = float(kMostOfAFeature) / kFeatureUnit;

constexpr auto kRowOf = [] {
    std::array<int, kLiveFeatures> rows{};
    for (int row = 0, live = 0; row < kFeatures; ++row) {
        if (!is_retired(row)) rows[live++] = row;
    }
    return rows;
}();

// A unit that is at 0 passes nothing back.
void keep_where_active(Matrix& slopes, const Matrix& units) {
    float* slope = slopes.data();
    const float* unit = units.data();
    for (Eigen::Index i = 0; i < slopes.size(); ++i) slope[i] = unit[i] > 0 ? slope[i] : 0;
}

}  // namespace

std::array<PatternUnits, 2> ValuePass::pool(const float* rows, const ValueSample& sample) {
    const auto row_at = [&](std::ptrdiff_t row) { return Eigen::Map<const PatternUnits>(rows + row * kPatternLayer); };
    std::array<PatternUnits, 2> totals{PatternUnits::Zero(), PatternUnits::Zero()};
    first_organisms.push_back(best_cells.size());
    const Pattern* pattern = sample.patterns.data();
    for (const ValueSample::Organism& organism : sample.organisms) {
        PatternUnits best = PatternUnits::Zero();
        std::array<std::int32_t, kPatternLayer> cells;
        cells.fill(kNoCell);
        for (int cell = 0; cell < organism.cells; ++cell) {
            PatternUnits units = row_at(organism.row);
            for (const int row : *pattern++) units += row_at(row);
            for (int i = 0; i < kPatternLayer; ++i) cells[i] = units[i] > best[i] ? cell : cells[i];
            best = best.max(units);
        }
        best_cells.push_back(cells);
        totals[organism.side] += best;
    }
    for (PatternUnits& total : totals) total = (kInputPerPooled * total).min(kMostInput);
    return totals;
}

ValuePass::ValuePass(const FloatList& floats, const std::vector<ValueSample>& batch)
    : net(floats.data()),
      sums(Matrix::Zero(kInputs, std::ssize(batch))),
      differences(sums),
      first(kFirstLayer, 2 * batch.size()) {
    const Eigen::Index size = sums.cols();
    for (Eigen::Index column = 0; column < size; ++column) {
        const auto [own, other] = batch[column].features;
        float* sum = &sums(0, column);
        float* difference = &differences(0, column);
        for (int i = 0; i < kLiveFeatures; ++i) {
            sum[kRowOf[i]] = float(own[i] + other[i]) / kFeatureUnit;
            difference[kRowOf[i]] = float(own[i] - other[i]) / kFeatureUnit;
        }
        const std::array<PatternUnits, 2> pooled = pool(&floats[kPatternsAt], batch[column]);
        sums.col(column).tail<kPatternLayer>() = pooled[0] + pooled[1];
        differences.col(column).tail<kPatternLayer>() = pooled[0] - pooled[1];
    }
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

    const Matrix by_sums = net.of_sums.rightCols<kPatternLayer>().transpose() * d_shared;
    const Matrix by_differences = net.of_differences.rightCols<kPatternLayer>().transpose() * d_opposed;
    for (const int side : {0, 1}) {
        const float sign = sign_of(side);
        d_pooled[side] = kInputPerPooled * (by_sums + sign * by_differences);
        // Nor does one that is at its most.
        const Matrix twice = sums.bottomRows<kPatternLayer>() + sign * differences.bottomRows<kPatternLayer>();
        keep_where_active(d_pooled[side], 2 * kMostInput - 1e-4F - twice.array());
    }
}

void ValuePass::add_pattern_slopes(const std::vector<ValueSample>& batch, std::size_t from, std::size_t to,
                                   float* table) const {
    const auto row_at = [&](std::ptrdiff_t row) { return Eigen::Map<PatternUnits>(table + row * kPatternLayer); };
    for (std::size_t column = from; column < to; ++column) {
        const Pattern* pattern = batch[column].patterns.data();
        const auto* cells = best_cells.data() + first_organisms[column];
        for (const ValueSample::Organism& organism : batch[column].organisms) {
            const PatternUnits slopes = d_pooled[organism.side].col(Eigen::Index(column));
            PatternUnits of_all = PatternUnits::Zero();
            for (int cell = 0; cell < organism.cells; ++cell) {
                PatternUnits own;
                for (int i = 0; i < kPatternLayer; ++i) own[i] = (*cells)[i] == cell ? slopes[i] : 0;
                for (const int row : *pattern++) row_at(row) += own;
                of_all += own;
            }
            row_at(organism.row) += of_all;
            ++cells;
        }
    }
}

}  // namespace petri
