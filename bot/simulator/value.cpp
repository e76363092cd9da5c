#include "bot/simulator/value.h"

#include "bot/evaluation/packed_weights.h"
#include "bot/evaluation/packing.h"
#include "bot/evaluation/value_network.h"

namespace petri::sim {

float value(const State& state, int player) {
    static const ValueNetwork network(*unpack_weights(kPackedWeights));
    return sign_of(player) * network.evaluate(state.model_);
}

}  // namespace petri::sim
