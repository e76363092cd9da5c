#include "referee/training/weights_file.h"

#include <algorithm>
#include <numeric>

#include "bot/evaluation/packing.h"
#include "referee/support/error.h"
#include "referee/support/text_file.h"
#include "referee/training/earlier_weights.h"

namespace petri {
namespace {

constexpr std::string_view kFormatLabel = "petri-weights ";  // version 1 has none
constexpr std::string_view kFormatVersion = "2";
constexpr std::string_view kLiteralOpening = "kPackedWeights = u\"";
constexpr std::size_t kLargestWeightsFile = kMegabyte;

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

// Every digit takes three bytes of UTF-8.
std::u16string literal_in(const std::string& text, const std::string& path) {
    std::size_t at = text.find(kLiteralOpening);
    if (at == std::string::npos) throw error_at(path, 0, 0, "not a file of weights: it has no kPackedWeights");
    std::u16string packed;
    for (at += kLiteralOpening.size(); at + 2 < text.size() && text[at] != '"'; at += 3) {
        const int character = (text[at] & 15) << 12 | (text[at + 1] & 63) << 6 | (text[at + 2] & 63);
        if ((text[at] & 0xF0) != 0xE0 || character < kZeroDigit || character >= kZeroDigit + kBase) {
            throw error_at(path, 0, 0, "the weights are damaged: they hold a character that packing never writes");
        }
        packed += char16_t(character);
    }
    return packed;
}

}  // namespace

std::u16string pack_weights(const Weights& weights) {
    const auto* bytes = reinterpret_cast<const std::int8_t*>(&weights);
    return pack_bytes({bytes, bytes + sizeof(Weights)});
}

std::string weights_header(const Weights& weights) {
    std::string text = "#pragma once\n\n// " + std::string(kFormatLabel) + std::string(kFormatVersion) +
                       ", written by petri-train: see docs/training.md.\n\n#include <string_view>\n\n"
                       "namespace petri {\n\n// clang-format off\nconstexpr std::u16string_view ";
    text += kLiteralOpening;
    for (const char16_t character : pack_weights(weights)) {
        text += {char(0xE0 | character >> 12), char(0x80 | (character >> 6 & 63)), char(0x80 | (character & 63))};
    }
    return text + "\";\n// clang-format on\n\n}  // namespace petri\n";
}

std::unique_ptr<Weights> read_weights(const std::string& path) {
    const std::string text = read_text(path, kLargestWeightsFile);
    const std::u16string packed = literal_in(text, path);
    const std::size_t label = text.find(kFormatLabel);
    const bool is_version_1 = label == std::string::npos;
    if (!is_version_1 && text.substr(label + kFormatLabel.size(), 2) != std::string(kFormatVersion) + ',') {
        throw error_at(path, 0, 0, "written by a newer petri-train");
    }
    try {
        const std::vector<std::int8_t> bytes = is_version_1 ? unpack_version_1(packed) : unpack_bytes(packed);
        auto weights = widened_weights(bytes);
        if (weights && (is_version_1 || pack_bytes(bytes) == packed)) return weights;
    } catch (const std::out_of_range&) {  // NOLINT(bugprone-empty-catch): the same fault as the one below
    }
    throw error_at(path, 0, 0, "the weights are damaged or cut short, or are for networks of another shape");
}

}  // namespace petri
