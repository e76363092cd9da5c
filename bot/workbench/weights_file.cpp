#include "bot/workbench/weights_file.h"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <sstream>

#include "bot/evaluation/packing.h"
#include "bot/evaluation/value_network.h"
#include "bot/workbench/network_shape.h"

namespace petri {
namespace {

constexpr std::string_view kLiteralOpening = "kPackedWeights = u\"";
constexpr const char* kDamagedWeights = "the weights are damaged or cut short";

// The mirror of packing.cpp's Decoder: `digits` is the lowest number in the range.
struct Encoder {
    std::u16string digits;
    std::uint64_t range = 1;

    bool answer(const Odds& odds, bool truth) {
        for (; range < kLeastRange; range *= kBase) digits += char16_t{0};
        const std::uint64_t no = odds.share_of_no(range);
        range = truth ? range - no : no;
        auto digit = digits.rbegin();
        for (std::uint64_t carry = truth ? no : 0; carry != 0; carry /= kBase, ++digit) {
            carry += *digit;
            *digit = char16_t(carry % kBase);
        }
        return truth;
    }
};

std::u16string pack_bytes(std::vector<std::int8_t> bytes) {
    WeightModel<Encoder> model;
    for (auto group = bytes.begin(); group != bytes.end(); group += kGroup) {
        model.code_group(&*group, std::accumulate(group, group + kGroup, 0, std::gcd<int, int>));
    }
    model.code_group(nullptr, -1);
    for (char16_t& digit : model.coder.digits) digit += kZeroDigit;
    return model.coder.digits;
}

// The rest of the line that begins "// NAME ", or nothing.
std::istringstream labelled(const std::string& text, const std::string& name) {
    const std::string label = "// " + name + ' ';
    const std::size_t at = text.find(label);
    if (at == std::string::npos) return {};
    return std::istringstream(text.substr(at + label.size(), text.find_first_of("\r\n", at) - at - label.size()));
}

template <typename Value>
Value labelled_value(const std::string& text, const std::string& name) {
    Value value{};
    labelled(text, name) >> value;
    return value;
}

Shape shape_in(const std::string& text) {
    Shape shape;
    std::istringstream line = labelled(text, "shape");
    Table table;
    for (char times = 0; line >> table.rows >> times >> table.columns;) shape.push_back(table);
    return shape;
}

// Packing them again shows that no character was changed. (A path is the standard library's way from UTF-8 and back.)
std::vector<std::int8_t> bytes_in(const std::string& text) {
    const std::size_t start = text.find(kLiteralOpening) + kLiteralOpening.size();
    try {
        const std::u16string packed =
            std::filesystem::path(text.substr(start, text.find('"', start) - start)).u16string();
        std::vector<std::int8_t> bytes = unpack_bytes(packed);
        return pack_bytes(bytes) == packed ? bytes : std::vector<std::int8_t>();
    } catch (const std::exception&) {
        return {};
    }
}

}  // namespace

std::u16string pack_weights(const Weights& weights) {
    const auto* bytes = reinterpret_cast<const std::int8_t*>(&weights);
    return pack_bytes({bytes, bytes + sizeof(Weights)});
}

std::string weights_text(const Weights& weights, const Experience& experience) {
    std::ostringstream text;
    text << "#pragma once\n\n// petri-weights 3, written by petri-train: see docs/training.md.\n// network "
         << network_hash() << "\n// shape";
    for (const Table& table : shape_of_weights()) text << ' ' << table.rows << 'x' << table.columns;
    text << "\n// games " << experience.games << "\n// core-seconds " << experience.core_seconds;
    if (!std::make_unique<ValueNetwork>(weights)->uses_retired_features()) text << "\n// uses no retired features";
    text << "\n\n#include <string_view>\n\nnamespace petri {\n\n// clang-format off\nconstexpr std::u16string_view "
         << kLiteralOpening << std::filesystem::path(pack_weights(weights)).string()
         << "\";\n// clang-format on\n\n}  // namespace petri\n";
    return text.str();
}

WeightsFile parse_weights(const std::string& text, const std::string& path) {
    const auto refused = [&](const std::string& cause) { return std::runtime_error(path + ": " + cause); };
    const int version = labelled_value<int>(text, "petri-weights");
    if (version < 2 || text.find(kLiteralOpening) == std::string::npos) {
        throw refused("not a file of weights as petri-train writes them, in UTF-8 and with their comments");
    }
    if (version > 3) throw refused("written by a newer petri-train");
    const Shape shape = version == 2 ? shape_of_version_2() : shape_in(text);
    if (!can_grow(shape, shape_of_weights())) throw refused("the weights are for networks of another shape");

    WeightsFile file{std::make_unique<Weights>(),
                     {labelled_value<std::int64_t>(text, "games"), labelled_value<std::int64_t>(text, "core-seconds")},
                     version > 2 && labelled_value<std::string>(text, "network") != network_hash()};
    const std::vector<std::int8_t> bytes = bytes_in(text);
    const auto is_count = [](std::int64_t number) { return number >= 0 && number < kMostCounted; };
    if (bytes.empty() || bytes.size() != size_of(shape) || !is_count(file.experience.games) ||
        !is_count(file.experience.core_seconds)) {
        throw refused(kDamagedWeights);
    }
    std::memcpy(file.weights.get(), grown(bytes, shape, shape_of_weights()).data(), sizeof(Weights));
    return file;
}

WeightsFile read_weights(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    std::string text(kLargestWeightsFile + 1, '\0');
    text.resize(file.read(text.data(), std::streamsize(text.size())).gcount());
    if (!file.is_open() || file.bad()) throw std::runtime_error("cannot read " + path + ": " + std::strerror(errno));
    if (text.size() > kLargestWeightsFile) throw std::runtime_error(path + ": larger than the limit of 1 MB");
    return parse_weights(text, path);
}

WeightsFile read_weights_to_play(const std::string& path) {
    WeightsFile file = read_weights(path);
    if (!file.is_for_other_features) return file;
    throw std::runtime_error(path + ": the weights were trained on other features than those of this build, network " +
                             network_hash() + "; to train them on these, use petri-train run --from");
}

}  // namespace petri
