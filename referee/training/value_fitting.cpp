#include <cmath>

#include "referee/training/fitting.h"
#include "referee/training/value_pass.h"

namespace petri {
namespace {

Fit fit_of(ValuePass& pass, const std::vector<ValueSample>& batch) {
    const Eigen::Index size = pass.leads.size();
    Fit fit{0, 0, FloatList(kValueSize), {}};
    Vector d_leads(size);
    for (Eigen::Index i = 0; i < size; ++i) {
        const float lead = pass.leads[i];
        const float value = std::tanh(lead);
        const float miss = value - batch[i].target;
        fit.outputs.push_back(value);
        fit.loss += (std::log(std::cosh(lead)) - batch[i].target * lead) / double(size);
        fit.error += miss * miss / double(size);
        d_leads[i] = miss / float(size);
    }
    pass.go_back(d_leads);

    Tables<Matrix, Vector> gradient(fit.gradient.data());
    gradient.output = pass.second * pass.d_scores;
    gradient.second_bias = pass.d_second.rowwise().sum();
    gradient.second.noalias() = pass.d_second * pass.first.transpose();
    gradient.first_bias = pass.d_shared.rowwise().sum();
    gradient.of_sums.noalias() = pass.d_shared * pass.sums.transpose();
    gradient.of_differences.noalias() = pass.d_opposed * pass.differences.transpose();
    pass.add_pattern_slopes(batch, 0, batch.size(), &fit.gradient[kPatternsAt]);
    return fit;
}

}  // namespace

Fit fit_value(const FloatList& floats, const std::vector<ValueSample>& batch) {
    ValuePass pass(floats, batch);
    return fit_of(pass, batch);
}

double value_error(const FloatList& floats, const std::vector<ValueSample>& batch) {
    const ValuePass pass(floats, batch);
    double total = 0;
    for (Eigen::Index i = 0; i < pass.leads.size(); ++i)
        total += std::pow(std::tanh(pass.leads[i]) - batch[i].target, 2);
    return total / double(batch.size());
}

// The sums are all positive, so a plain step would move a unit's weights together, and soon switch it off for good.
// The step is taken as if they had been centred on their mean, and the biases then take up the difference.
double learn_value(Parameters& parameters, const std::vector<ValueSample>& batch, float rate) {
    ValuePass pass(parameters.values, batch);
    Fit fit = fit_of(pass, batch);
    const Vector centre = pass.sums.rowwise().mean();
    Tables<Matrix, Vector> gradient(fit.gradient.data());
    Tables<Matrix, Vector> net(parameters.values.data());
    gradient.of_sums.noalias() -= gradient.first_bias * centre.transpose();
    net.first_bias += net.of_sums * centre;
    parameters.step(fit.gradient, rate, kOfSumsAt, kPatternsAt);
    net.first_bias -= net.of_sums * centre;
    parameters.update_average();
    return fit.error;
}

}  // namespace petri
