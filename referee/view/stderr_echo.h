#pragma once

#include <map>
#include <string>
#include <string_view>

namespace petri {

// Shows the bots' stderr as it comes, a line at a time, each marked with its seat.
class StderrEcho {
public:
    StderrEcho() = default;
    StderrEcho(const StderrEcho&) = delete;
    ~StderrEcho() { flush(); }

    void add(int seat, std::string_view bytes);
    void flush();  // shows unfinished lines too

private:
    std::map<int, std::string> unfinished_;
};

}  // namespace petri
