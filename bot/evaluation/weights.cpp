#include "bot/evaluation/weights.h"

#include <stdexcept>

namespace petri {

std::unique_ptr<Weights> unpack_weights(std::u16string_view text) {
    std::size_t position = 0;
    const auto read = [&](int bits) {
        int number = 0;
        for (; bits > 0; --bits, ++position) {
            const int character = text.at(position / kBitsPerCharacter) - kFirstCharacter;
            number = 2 * number + (character >> position % kBitsPerCharacter & 1);
        }
        return number;
    };
    auto weights = std::make_unique<Weights>();
    auto* next = reinterpret_cast<std::int8_t*>(weights.get());
    const std::int8_t* end = next + sizeof(Weights);
    RiceModel model;
    while (next < end) {
        int count = read(kCountBits);
        const int step = read(kStepBits);
        if (count > end - next) throw std::out_of_range("too many weights");
        for (; count > 0; --count) {
            int code = 0;
            while (read(1) == 1) ++code;
            code = (code & 255) << model.low_bits() | read(model.low_bits());
            model.learn(code);
            *next++ = step * (code % 2 == 0 ? code / 2 : ~(code / 2));
        }
    }
    return weights;
}

}  // namespace petri
