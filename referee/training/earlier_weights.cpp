#include "referee/training/earlier_weights.h"

#include <bit>
#include <cstring>

namespace petri {
namespace {

constexpr std::size_t kBytesOfAFeature = std::size_t{2} * kFirstLayer;
constexpr int kFeaturesOfVersion1 = 162;
constexpr int kRunsOfVersion1 = 6;

}  // namespace

// Version 1 has 15 bits to a character, in runs: a count, a step that all are multiples of, and each multiple. Those
// are numbered 0, -1, 1, -2 and so on, and Rice coded: the high part as so many ones and a zero, then as many low bits
// as suit the latest numbers.
std::vector<std::int8_t> unpack_version_1(std::u16string_view text) {
    std::size_t position = 0;
    const auto read = [&](int bits) {
        int number = 0;
        for (; bits > 0; --bits, ++position) {
            number = 2 * number + ((text.at(position / 15) - 0x4E00) >> position % 15 & 1);
        }
        return number;
    };
    std::vector<std::int8_t> bytes;
    unsigned latest = 0;
    for (int run = 0; run < kRunsOfVersion1; ++run) {
        int count = read(17);
        const int step = read(7);
        for (; count > 0; --count) {
            const int low_bits = int(std::bit_width(latest / 15 % 256 | 1)) - 1;
            int code = 0;
            while (read(1) == 1) ++code;
            code = (code & 255) << low_bits | read(low_bits);
            latest += code - latest / 16;
            bytes.push_back(std::int8_t(step * (code % 2 == 0 ? code / 2 : ~(code / 2))));
        }
    }
    return bytes;
}

int features_in(std::size_t size_of_weights) {
    for (int features = kFeaturesOfVersion1; features <= kFeatures; ++features) {
        if (size_of_weights + (kFeatures - features) * kBytesOfAFeature == sizeof(Weights)) return features;
    }
    return 0;
}

std::unique_ptr<Weights> widened_weights(std::vector<std::int8_t> bytes) {
    const int features = features_in(bytes.size());
    if (features == 0) return nullptr;
    widen_first_layer(bytes, offsetof(Weights, of_sums), features);
    auto weights = std::make_unique<Weights>();
    std::memcpy(weights.get(), bytes.data(), sizeof(Weights));
    return weights;
}

}  // namespace petri
