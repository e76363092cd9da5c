#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace petri {

// What a bot writes to stderr in one turn, in bounded memory.
class KeptStderr {
public:
    // Of more than both together, the start and the end are kept, and the arena tools' tags between them.
    static constexpr std::size_t kStart = 12'000;
    static constexpr std::size_t kEnd = 4'000;

    void add(std::string_view bytes);
    std::string take();

private:
    static constexpr std::size_t kSearchedForTags = 256'000;
    static constexpr std::size_t kMostOfTags = 32'000;

    std::string text_;
    std::size_t dropped_ = 0;  // after the part that is searched
};

}  // namespace petri
