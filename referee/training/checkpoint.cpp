#include "referee/training/checkpoint.h"

#include <algorithm>
#include <cmath>
#include <fstream>

#include "referee/support/output.h"
#include "referee/support/text_file.h"
#include "referee/training/earlier_weights.h"
#include "referee/training/stored.h"

namespace petri {
namespace {

// Version 1 has no head start, and goes on past the floats with samples of its own features.
struct CheckpointHeader {
    std::array<char, 16> format{"petri-train"};
    std::uint32_t version = 2;
    std::uint32_t size_of_weights = sizeof(Weights);
    std::array<std::uint32_t, 2> unused{};
};

constexpr std::size_t kMostBytesRead = 16 * kMegabyte;
constexpr float kLargestFloat = 1e6F;
constexpr std::int64_t kMostCounted = 1'000'000'000'000;

auto lists_of(Stored<Parameters> auto& network) {
    return std::array{&network.values, &network.average, &network.gradient_mean, &network.gradient_square};
}

void each_field(auto& file, Stored<Learner> auto& learner, std::uint32_t version) {
    file(learner.seed, learner.games);
    for (auto* network : {&learner.value, &learner.policy}) {
        file(network->steps);
        for (auto* floats : lists_of(*network)) file.items(*floats);
    }
    if (version > 1) file(learner.head_start);
}

bool is_sound(const Learner& learner) {
    const auto is_count = [](std::int64_t number) { return number >= 0 && number < kMostCounted; };
    const auto is_modest = [](float number) { return std::abs(number) < kLargestFloat; };
    bool sound = is_count(learner.games) && is_count(learner.head_start);
    for (const Parameters* network : {&learner.value, &learner.policy}) {
        sound = sound && is_count(network->steps) && std::ranges::min(network->gradient_square) >= 0;
        for (const FloatList* floats : lists_of(*network)) sound = sound && std::ranges::all_of(*floats, is_modest);
    }
    return sound;
}

std::string start_of_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw errno_error("cannot read " + path);
    std::string bytes(kMostBytesRead, '\0');
    bytes.resize(file.read(bytes.data(), kMostBytesRead).gcount());
    return bytes;
}

}  // namespace

void save_checkpoint(const Learner& learner, const std::string& path) {
    const CheckpointHeader header;
    FieldWriter writer;
    writer(header);
    each_field(writer, learner, header.version);
    write_file(path, writer.bytes);
}

Learner load_checkpoint(const std::string& path) {
    const std::string bytes = start_of_file(path);
    FieldReader reader(bytes, path);
    const CheckpointHeader newest;
    CheckpointHeader header;
    reader(header);
    if (header.format != newest.format) throw error_at(path, 0, 0, "not a checkpoint of petri-train");
    if (header.version > newest.version) throw error_at(path, 0, 0, "written by a newer petri-train");
    const int features = features_in(header.size_of_weights);
    if (features == 0) throw error_at(path, 0, 0, "it is for networks of another shape");

    Learner learner(0);
    for (FloatList* floats : lists_of(learner.value))
        floats->resize(kValueSize - (sizeof(Weights) - header.size_of_weights));
    each_field(reader, learner, header.version);
    for (FloatList* floats : lists_of(learner.value)) widen_first_layer(*floats, kOfSumsAt, features);
    if (!is_sound(learner)) throw error_at(path, 0, 0, "it is damaged; start a new run --from its packed_weights.h");
    return learner;
}

}  // namespace petri
