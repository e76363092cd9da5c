#include "bot/training/checkpoint.h"

#include <filesystem>
#include <fstream>

#include "referee/support/error.h"

namespace petri {
namespace {

struct CheckpointHeader {
    std::array<char, 16> format{"petri-train"};
    std::uint32_t version = 1;
    std::array<std::uint32_t, 3> shape{sizeof(Weights), sizeof(ValueSample), sizeof(PolicySample)};
};

// The fields of the file, in order. `transfer` reads or writes so many bytes; `resize` makes room for samples.
template <typename SomeLearner, typename Transfer, typename Resize>
void each_field(SomeLearner& learner, Transfer transfer, Resize resize) {
    const auto number = [&](auto& field) { transfer(&field, sizeof field); };
    const auto items = [&](auto& vector) { transfer(vector.data(), vector.size() * sizeof vector[0]); };
    const auto replay = [&](auto& samples) {
        number(samples.added);
        resize(samples);
        items(samples.ring);
    };
    number(learner.seed);
    number(learner.games);
    for (auto* network : {&learner.value, &learner.policy}) {
        number(network->steps);
        for (auto* floats : {&network->values, &network->average, &network->gradient_mean, &network->gradient_square}) {
            items(*floats);
        }
    }
    replay(learner.value_replay);
    replay(learner.policy_replay);
}

bool stays_in_its_tables(const PolicySample& sample) {
    const auto are_rows = [](const auto& rows) { return *std::max_element(rows.begin(), rows.end()) < kPolicyRows; };
    return sample.size > 0 && sample.size <= kShortlist && are_rows(sample.shared_rows) &&
           std::all_of(sample.candidates.begin(), sample.candidates.end(), [&](const auto& candidate) {
               return candidate.head < kPolicyHeads && are_rows(candidate.rows);
           });
}

}  // namespace

void save_checkpoint(const Learner& learner, const std::string& path) {
    const std::string draft = path + ".part";
    std::ofstream file(draft, std::ios::binary);
    const auto write = [&](const void* data, std::size_t size) {
        file.write(static_cast<const char*>(data), std::streamsize(size));
    };
    const CheckpointHeader header;
    write(&header, sizeof header);
    each_field(learner, write, [](const auto& /*samples*/) {});
    file.close();
    if (!file) throw errno_error("cannot write " + draft);
    std::filesystem::rename(draft, path);
}

Learner load_checkpoint(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw errno_error("cannot read " + path);
    const auto read = [&](void* data, std::size_t size) {
        if (!file.read(static_cast<char*>(data), std::streamsize(size))) throw error_at(path, 0, 0, "it is cut short");
    };
    const CheckpointHeader expected;
    CheckpointHeader header;
    read(&header, sizeof header);
    if (header.format != expected.format) throw error_at(path, 0, 0, "not a checkpoint of petri-train");
    if (header.version != expected.version) throw error_at(path, 0, 0, "written by a newer petri-train");
    if (header.shape != expected.shape) throw error_at(path, 0, 0, "it is for networks of another shape");
    Learner learner(0);
    each_field(learner, read, [](auto& samples) {
        samples.ring.reserve(samples.capacity);
        samples.ring.resize(std::min<std::uint64_t>(samples.added, samples.capacity));
    });
    const auto& samples = learner.policy_replay.ring;
    if (!std::all_of(samples.begin(), samples.end(), stays_in_its_tables)) throw error_at(path, 0, 0, "it is damaged");
    return learner;
}

}  // namespace petri
