#include "referee/training/checkpoint.h"

#include <algorithm>
#include <cmath>

#include "bot/workbench/network_shape.h"
#include "bot/workbench/weights_file.h"
#include "referee/support/output.h"
#include "referee/support/text_file.h"
#include "referee/training/stored.h"

namespace petri {
namespace {

struct CheckpointHeader {
    std::array<char, 16> format{"petri-train"};
    std::uint32_t version = 3;
    std::uint32_t size_of_weights = sizeof(Weights);
    std::array<std::uint32_t, 2> unused{};
};

constexpr std::size_t kLargestCheckpoint = 16 * kMegabyte;
constexpr float kLargestFloat = 1e6F;

auto lists_of(Stored<Parameters> auto& network) {
    return std::array{&network.values, &network.average, &network.gradient_mean, &network.gradient_square};
}

void each_field(auto& file, Stored<Learner> auto& learner, std::uint32_t version) {
    file(learner.seed, learner.games);
    for (auto* network : {&learner.value, &learner.policy}) {
        file(network->steps);
        for (auto* floats : lists_of(*network)) file.items(*floats);
    }
    file(learner.head_start);
    if (version > 2) file(learner.core_seconds);
}

// The value's tables and the policy's, counted in floats: a bias takes two bytes.
std::array<Shape, 2> shapes_in_floats(Shape shape) {
    shape.resize(shape_of_weights().size());
    for (const int biases : {0, 1}) shape[biases].columns /= 2;
    Shape value;
    for (const std::size_t table : kValueTables) value.push_back(shape[table]);
    return {value, {shape[kPolicyTable]}};
}

bool is_sound(const Learner& learner) {
    const auto is_count = [](std::int64_t number) { return number >= 0 && number < kMostCounted; };
    const auto is_modest = [](float number) { return std::abs(number) < kLargestFloat; };
    bool sound = is_count(learner.games) && is_count(learner.head_start) && is_count(learner.core_seconds);
    for (const Parameters* network : {&learner.value, &learner.policy}) {
        sound = sound && is_count(network->steps) && std::ranges::min(network->gradient_square) >= 0;
        for (const FloatList* floats : lists_of(*network)) sound = sound && std::ranges::all_of(*floats, is_modest);
    }
    return sound;
}

}  // namespace

void save_checkpoint(const Learner& learner, const std::string& path) {
    const CheckpointHeader header;
    FieldWriter writer;
    writer(header, shape_of_weights());
    each_field(writer, learner, header.version);
    write_file(path, writer.bytes);
}

Learner load_checkpoint(const std::string& path) {
    const std::string bytes = read_bytes(path, kLargestCheckpoint);
    FieldReader reader(bytes, path);
    const CheckpointHeader newest;
    CheckpointHeader header;
    reader(header);
    if (header.format != newest.format || header.version < 2)
        throw error_at(path, 0, 0, "not a checkpoint of petri-train");
    if (header.version > newest.version) throw error_at(path, 0, 0, "written by a newer petri-train");
    Shape shape = shape_of_version_2();
    if (header.version > 2) reader(shape);
    if (size_of(shape) != header.size_of_weights || !can_grow(shape, shape_of_weights())) {
        throw error_at(path, 0, 0, "it is for networks of another shape");
    }

    Learner learner(0);
    const auto [value_shape, policy_shape] = shapes_in_floats(shape);
    for (FloatList* floats : lists_of(learner.value)) floats->resize(size_of(value_shape));
    for (FloatList* floats : lists_of(learner.policy)) floats->resize(size_of(policy_shape));
    each_field(reader, learner, header.version);
    const auto [full_value, full_policy] = shapes_in_floats(shape_of_weights());
    for (FloatList* floats : lists_of(learner.value)) *floats = grown(*floats, value_shape, full_value);
    for (FloatList* floats : lists_of(learner.policy)) *floats = grown(*floats, policy_shape, full_policy);
    if (!is_sound(learner)) throw error_at(path, 0, 0, "it is damaged; start a new run --from its full_weights.txt");
    return learner;
}

}  // namespace petri
