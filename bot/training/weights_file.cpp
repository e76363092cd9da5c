#include "bot/training/weights_file.h"

#include <algorithm>
#include <numeric>
#include <span>

#include "referee/support/error.h"
#include "referee/support/text_file.h"

namespace petri {
namespace {

constexpr std::string_view kLiteralOpening = "kPackedWeights = u\"";
constexpr std::size_t kLargestWeightsFile = kMegabyte;

class BitWriter {
public:
    void write(int number, int bits) {
        for (; bits > 0; --bits, ++position_) {
            if (position_ % kBitsPerCharacter == 0) text_ += kFirstCharacter;
            text_.back() += (number >> (bits - 1) & 1) << position_ % kBitsPerCharacter;
        }
    }

    void write_run(std::span<const std::int8_t> bytes) {
        const int step = std::clamp(std::accumulate(bytes.begin(), bytes.end(), 0, std::gcd<int, int>) % 128, 1, 127);
        write(int(bytes.size()), kCountBits);
        write(step, kStepBits);
        for (const std::int8_t byte : bytes) {
            const int code = byte < 0 ? -2 * (byte / step) - 1 : 2 * (byte / step);
            for (int high = code >> model_.low_bits(); high > 0; --high) write(1, 1);
            write(0, 1);
            write(code, model_.low_bits());
            model_.learn(code);
        }
    }

    const std::u16string& text() const { return text_; }

private:
    std::u16string text_;
    std::size_t position_ = 0;
    RiceModel model_;
};

}  // namespace

std::u16string pack_weights(const Weights& weights) {
    const auto* bytes = reinterpret_cast<const std::int8_t*>(&weights);
    BitWriter writer;
    std::size_t start = 0;
    for (const std::size_t end :
         {offsetof(Weights, of_sums), offsetof(Weights, of_differences), offsetof(Weights, second),
          offsetof(Weights, rows), offsetof(Weights, heads), sizeof(Weights)}) {
        writer.write_run({bytes + start, bytes + end});
        start = end;
    }
    return writer.text();
}

std::string weights_header(const Weights& weights) {
    std::string text =
        "#pragma once\n\n// Written by petri-train: see docs/training.md.\n\n#include <string_view>\n\n"
        "namespace petri {\n\n// clang-format off\nconstexpr std::u16string_view ";
    text += kLiteralOpening;
    for (const char16_t character : pack_weights(weights)) {
        text += {char(0xE0 | character >> 12), char(0x80 | (character >> 6 & 63)), char(0x80 | (character & 63))};
    }
    return text + "\";\n// clang-format on\n\n}  // namespace petri\n";
}

std::unique_ptr<Weights> read_weights(const std::string& path) {
    const std::string text = read_text(path, kLargestWeightsFile);
    std::size_t at = text.find(kLiteralOpening);
    if (at == std::string::npos) throw error_at(path, 0, 0, "not a file of weights: it has no kPackedWeights");
    std::u16string packed;
    for (at += kLiteralOpening.size(); at + 2 < text.size() && text[at] != '"'; at += 3) {
        const int character = (text[at] & 15) << 12 | (text[at + 1] & 63) << 6 | (text[at + 2] & 63);
        if ((text[at] & 0xF0) != 0xE0 || (character - kFirstCharacter) >> kBitsPerCharacter != 0) {
            throw error_at(path, 0, 0, "the weights are damaged: they hold a character that packing never writes");
        }
        packed += char16_t(character);
    }
    try {
        auto weights = unpack_weights(packed);
        if (pack_weights(*weights) == packed) return weights;
    } catch (const std::out_of_range&) {  // NOLINT(bugprone-empty-catch): the same fault as the one below
    }
    throw error_at(path, 0, 0, "the weights are cut short, or are for networks of another shape");
}

}  // namespace petri
