#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace petri {

// What a bot writes to stderr in one turn, in bounded memory.
class KeptStderr {
public:
    // Of more than both together, the start and the end are kept. So are the lines between them that a program will
    // read: the arena tools' tags, and what the bot tells the replay.
    static constexpr std::size_t kStart = 12'000;
    static constexpr std::size_t kEnd = 4'000;
    static constexpr std::size_t kMostRescued = 32'000;  // bytes of marks, and as many again of the other such lines

    void add(std::string_view bytes);
    std::string take();

private:
    struct Line {
        std::size_t start = 0;
        std::string text;
    };

    void end_line();

    std::size_t size_ = 0;
    std::string start_;
    std::string end_;
    Line line_;  // that is being written
    std::vector<Line> rescued_;
    std::size_t room_for_marks_ = kMostRescued;
    std::size_t room_for_others_ = kMostRescued;
};

}  // namespace petri
