#include <Eigen/Core>
#include <cmath>

#include "referee/training/fitting.h"

namespace petri {
namespace {

using Layer = Eigen::Array<float, kPolicyLayer, 1>;

Eigen::Map<const Layer> layer_at(const FloatList& floats, std::size_t table, std::size_t row) {
    return Eigen::Map<const Layer>(&floats[table + row * kPolicyLayer]);
}

void add_to_layer(FloatList& floats, std::size_t table, std::size_t row, const Layer& change) {
    Eigen::Map<Layer>(&floats[table + row * kPolicyLayer]) += change;
}

// The softmax runs over the shortlist alone. An action outside it that is rated too highly gets in, and is corrected.
void add_sample(const FloatList& floats, const PolicySample& sample, float share, Fit& fit) {
    Layer shared = Layer::Zero();
    for (const int row : sample.shared_rows) shared += layer_at(floats, kRowsAt, row);
    std::array<Layer, kShortlist> hidden;
    std::array<float, kShortlist> logits{};
    for (int i = 0; i < sample.size; ++i) {
        Layer sum = shared;
        for (const int row : sample.candidates[i].rows) sum += layer_at(floats, kRowsAt, row);
        hidden[i] = sum.max(0.0F);
        logits[i] = (hidden[i] * layer_at(floats, kHeadsAt, sample.candidates[i].head)).sum();
        fit.outputs.push_back(logits[i]);
    }
    const float highest = *std::max_element(logits.begin(), logits.begin() + sample.size);
    float total = 0;
    for (int i = 0; i < sample.size; ++i) total += std::exp(logits[i] - highest);
    const float log_total = highest + std::log(total);

    Layer d_shared = Layer::Zero();
    for (int i = 0; i < sample.size; ++i) {
        const PolicySample::Candidate& candidate = sample.candidates[i];
        const float log_chance = logits[i] - log_total;
        fit.loss -= share * candidate.target * log_chance;
        fit.error += share * candidate.target * (std::log(candidate.target + 1e-9F) - log_chance);
        const float d_logit = share * (std::exp(std::max(log_chance, -30.0F)) - candidate.target);
        const Layer d_hidden = (hidden[i] > 0).cast<float>() * layer_at(floats, kHeadsAt, candidate.head) * d_logit;
        add_to_layer(fit.gradient, kHeadsAt, candidate.head, hidden[i] * d_logit);
        for (const int row : candidate.rows) add_to_layer(fit.gradient, kRowsAt, row, d_hidden);
        d_shared += d_hidden;
    }
    for (const int row : sample.shared_rows) add_to_layer(fit.gradient, kRowsAt, row, d_shared);
}

}  // namespace

Fit fit_policy(const FloatList& floats, const std::vector<PolicySample>& batch) {
    Fit fit{0, 0, FloatList(kPolicySize), {}};
    for (const PolicySample& sample : batch) add_sample(floats, sample, 1 / float(batch.size()), fit);
    return fit;
}

double learn_policy(Parameters& parameters, const std::vector<PolicySample>& batch, float rate) {
    const Fit fit = fit_policy(parameters.values, batch);
    parameters.step(fit.gradient, rate, kRowsAt, kPolicySize);
    // This row only pads the lists of rows, so it must add nothing.
    std::fill_n(&parameters.values[kRowsAt + std::size_t{kNoRow} * kPolicyLayer], kPolicyLayer, 0.0F);
    parameters.update_average();
    return fit.error;
}

}  // namespace petri
