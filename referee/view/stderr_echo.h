#pragma once

#include <array>
#include <string>
#include <string_view>

namespace petri {

// Shows both bots' stderr as it comes, a line at a time, each marked with its seat.
class StderrEcho {
public:
    StderrEcho() = default;
    StderrEcho(const StderrEcho&) = delete;
    ~StderrEcho() { flush(); }

    void add(int seat, std::string_view bytes);
    void flush();  // shows unfinished lines too

private:
    std::array<std::string, 2> unfinished_;
};

}  // namespace petri
