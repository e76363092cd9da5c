#include "bot/evaluation/packing.h"

namespace petri {
namespace {

// The text is one long number. Each answer narrows the range that it lies in, by that answer's odds.
struct Decoder {
    std::u16string_view text;
    std::size_t next = 0;
    std::uint64_t offset = 0;
    std::uint64_t range = 1;

    bool answer(const Odds& odds, bool /*truth*/) {
        for (; range < kLeastRange; range *= kBase) offset = offset * kBase + text.at(next++) - kZeroDigit;
        const std::uint64_t no = odds.share_of_no(range);
        const bool yes = offset >= no;
        offset -= yes ? no : 0;
        range = yes ? range - no : no;
        return yes;
    }
};

}  // namespace

std::vector<std::int8_t> unpack_bytes(std::u16string_view text) {
    WeightModel<Decoder> model;
    model.coder.text = text;
    std::vector<std::int8_t> bytes(sizeof(Weights) + kGroup);
    std::size_t size = 0;
    while (model.code_group(&bytes.at(size), 0)) size += kGroup;
    bytes.resize(size);
    return bytes;
}

std::unique_ptr<Weights> unpack_weights(std::u16string_view text) {
    const std::vector<std::int8_t> bytes = unpack_bytes(text);
    auto weights = std::make_unique<Weights>();
    std::copy(bytes.begin(), bytes.end(), reinterpret_cast<std::int8_t*>(weights.get()));
    return weights;
}

}  // namespace petri
